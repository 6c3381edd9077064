#include "tuner/range_watch.hpp"

#include <algorithm>
#include <utility>

namespace hangtime {

static bool asks_the_same(const RangeProblem& a, const RangeProblem& b) {
  const auto same_level = [](const auto& one, const auto& other) {
    return &one.first.plan() == &other.first.plan() && one.second == other.second;
  };
  return a.key == b.key && std::equal(a.levels.begin(), a.levels.end(), b.levels.begin(), b.levels.end(), same_level);
}

bool RangeWatch::update(const Tunable* key) {
  if (key == nullptr) return false;
  const LevelWatch::Entry& current = levels_.entries()[levels_.current()];
  const bool is_broken = current.answer && !current.answer->found();
  std::vector<SharedLevel> files;
  if (key != problem_.key || files_.empty() || files_.front() != current.file) only_this_level_ = false;
  only_this_level_ = only_this_level_ || is_broken || current.is_other;
  for (const LevelWatch::Entry& entry : levels_.entries()) {
    if (entry.file && (&entry == &current || !(only_this_level_ || entry.is_other)))
      files.insert(&entry == &current ? files.begin() : files.end(), entry.file);
  }
  const bool same_files = std::exchange(files_, files) == files;
  const int revision = gameplay_.files().revision();
  if (std::exchange(revision_, revision) == revision && same_files && key == problem_.key) return take_news();

  // The saved value is the likeliest to work.
  RangeProblem problem{key, gameplay_.files().layers().value(*key, Layer::command_line)};
  problem.most_states = BackgroundSolver::usual_states;
  problem.mends_routes = true;
  problem.avoids_hits = true;
  problem.first_level_fails = is_broken && key->get(gameplay_.playthrough().physics().tuning()) == problem.value;
  std::vector<std::string> names;
  for (const SharedLevel& file : files_) {
    Tuning tuning = gameplay_.physics_for(*file).tuning();
    key->set(tuning, key->built_in);
    problem.levels.emplace_back(file->level, tuning);
    names.push_back(file->name);
  }
  if (!asks_the_same(problem, problem_)) begin(std::move(problem), std::move(names));
  take_news();
  return true;
}

void RangeWatch::begin(RangeProblem problem, std::vector<std::string> names) {
  problem_ = std::move(problem);
  shown_ = {.names = std::move(names)};
  mailbox_ = std::make_shared<Mailbox>();
  worker_.start([asked = problem_, levels = shown_.names, mailbox = mailbox_](const ShouldStop& should_stop) {
    const auto tell = [&](const std::optional<SafeRange>& range, bool is_final) {
      const std::scoped_lock lock{mailbox->mutex};
      mailbox->news = {range, is_final, levels};
    };
    tell(safe_range(asked, should_stop, [&](const SafeRange& range) { tell(range, false); }), true);
  });
}

bool RangeWatch::take_news() {
  const std::scoped_lock lock{mailbox_->mutex};
  if (!mailbox_->news) return false;
  shown_ = *std::exchange(mailbox_->news, std::nullopt);
  std::map<SharedLevel, std::vector<Route>> hints;
  for (std::size_t index = 0; shown_.range && index < files_.size(); ++index)
    hints[files_[index]] = {shown_.range->least.routes[index], shown_.range->most.routes[index]};
  levels_.set_hints(std::move(hints));
  return true;
}

} // namespace hangtime
