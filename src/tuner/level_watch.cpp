#include "tuner/level_watch.hpp"

#include "formats/paths.hpp"

#include <system_error>
#include <utility>

namespace hangtime {
namespace {

SharedLevel try_to_open(const std::filesystem::path& path) {
  try {
    return open_level(Source::read(path));
  } catch (const FileError&) {
    return nullptr;
  }
}

} // namespace

LevelWatch::LevelWatch(const Catalogue& catalogue, const Gameplay& gameplay, std::size_t most_states_a_level)
    : gameplay_(gameplay), solver_(most_states_a_level) {
  for (const std::filesystem::path& path : catalogue.levels_to_tune_for())
    entries_.push_back({WatchedFile{path}, try_to_open(path)});
  shipped_count_ = entries_.size();
}

void LevelWatch::take_current_level() {
  const LiveFiles& files = gameplay_.files();
  const std::filesystem::path path = files.path_of(Layer::level);
  entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(shipped_count_), entries_.end());
  std::error_code error;
  const bool as_shipped = !files.level_choice().start;
  for (current_ = 0; current_ < entries_.size(); ++current_) {
    if (as_shipped && std::filesystem::equivalent(entries_[current_].watched.path(), path, error)) break;
  }
  if (current_ == entries_.size()) entries_.push_back({WatchedFile{path}, nullptr, nullptr, true});
  entries_[current_].file = files.level();
}

void LevelWatch::request() {
  take_current_level();
  std::vector<BackgroundSolver::Job> jobs;
  std::size_t most_urgent = 0;
  for (const Entry& entry : entries_) {
    if (&entry == &entries_[current_]) most_urgent = jobs.size();
    if (!entry.file) continue;
    jobs.push_back({utf8_of(entry.watched.path()), entry.file->level, gameplay_.physics_for(*entry.file)});
    if (const auto found = hints_.find(entry.file); found != hints_.end()) jobs.back().hints = found->second;
  }
  solver_.request(std::move(jobs), most_urgent);
}

bool LevelWatch::update(double seconds) {
  now_ += seconds;
  // The playthrough's tuning is there for the assists, which are no part of the files.
  const std::pair wanted{gameplay_.files().revision(), gameplay_.playthrough().physics().tuning()};
  bool changed = std::exchange(requested_, wanted) != wanted;
  for (std::size_t index = 0; index < shipped_count_ && seconds > 0; ++index) {
    Entry& entry = entries_[index];
    if (!entry.watched.changed(now_) || index == current_) continue;
    entry.file = try_to_open(entry.watched.path());
    changed = true;
  }
  if (changed) request();

  const BackgroundSolver::Answers answers = solver_.answers();
  auto answer = answers.begin();
  for (Entry& entry : entries_) {
    const auto latest = entry.file ? *answer++ : nullptr;
    changed = std::exchange(entry.answer, latest) != latest || changed;
  }
  const bool had_slack = std::exchange(slack_, solver_.slack()).has_value();
  return changed || had_slack != slack_.has_value();
}

} // namespace hangtime
