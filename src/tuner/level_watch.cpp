#include "tuner/level_watch.hpp"

#include "formats/disk.hpp"

#include <algorithm>
#include <utility>

namespace hangtime {
namespace {

SharedLevel try_to_open(const std::filesystem::path& path, const LevelChoice& choice = {}) {
  try {
    return open_level(Source::read(path), choice);
  } catch (const FileError&) {
    return nullptr;
  }
}

} // namespace

LevelWatch::LevelWatch(const Gameplay& gameplay, std::size_t most_states_a_level)
    : gameplay_(gameplay), solver_(most_states_a_level) {
  take_games_levels();
}

void LevelWatch::take_games_levels() {
  const LiveGame& game = gameplay_.files().game();
  game_revision_ = game.revision();
  std::vector<Entry> entries;
  for (const GameLevel& level : game.file().levels) {
    const SharedLevel file = level.is_tuned ? game.load(level).level : nullptr;
    // A dial room is meant to have no route as it stands.
    if (level.is_tuned && (!file || file->dials.empty()))
      entries.push_back(
          {.watched = WatchedFile{level.path}, .identity = level.identity, .file = file, .choice = level.choice});
  }
  for (Entry& entry : entries_) {
    const bool has_joined = !entry.choice.start && game.file().find(entry.identity, entry.choice) != nullptr;
    if (entry.is_other && !has_joined) entries.push_back(std::move(entry));
  }
  entries_ = std::move(entries);
  current_ = 0;
}

std::size_t LevelWatch::index_of(const std::filesystem::path& path, const LevelChoice& choice) {
  const std::filesystem::path wanted = identity_of(path);
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    const Entry& entry = entries_[index];
    const bool is_that_part = !choice.start && choice.whole_world == entry.choice.whole_world &&
                              (choice.name.empty() || choice.name == entry.choice.name);
    if (entry.identity == wanted && (entry.is_other || is_that_part)) return index;
  }
  entries_.push_back({.watched = WatchedFile{path}, .identity = wanted, .file = nullptr, .is_other = true});
  return entries_.size() - 1;
}

void LevelWatch::take_open_levels() {
  const LiveFiles& files = gameplay_.files();
  const std::filesystem::path path = files.path_of(Layer::level);
  if (entries_[index_of(path, files.level_choice())].is_other) last_other_ = identity_of(path);
  std::erase_if(entries_, [&](const Entry& entry) {
    return entry.is_other && entry.identity != last_other_ && !files.drafts().contains(entry.identity);
  });
  for (Entry& entry : entries_) {
    if (std::exchange(entry.is_unsaved, false) && !files.drafts().contains(entry.identity))
      entry.file = try_to_open(entry.watched.path(), entry.choice);
  }
  for (const auto& [file, draft] : files.drafts()) {
    Entry& entry = entries_[index_of(file, {})];
    entry.file = draft;
    entry.is_unsaved = true;
  }
  current_ = index_of(path, files.level_choice());
  entries_[current_].file = files.level();
  if (entries_[current_].is_other) entries_[current_].choice = files.level_choice();
}

void LevelWatch::request() {
  take_open_levels();
  std::vector<BackgroundSolver::Job> jobs;
  std::size_t most_urgent = 0;
  for (const Entry& entry : entries_) {
    if (&entry == &entries_[current_]) most_urgent = jobs.size();
    if (!entry.file) continue;
    // Only the playthrough knows which dial is turned.
    const bool has_dials_in_play = entry.file == gameplay_.playthrough().file() && !entry.file->dials.empty();
    jobs.push_back({utf8_of(entry.identity) + "\n" + entry.choice.name, entry.file->level,
                    has_dials_in_play ? gameplay_.playthrough().physics() : gameplay_.physics_for(*entry.file)});
    if (const auto found = hints_.find(entry.file); found != hints_.end()) jobs.back().hints = found->second;
  }
  solver_.request(std::move(jobs), most_urgent, explores_);
}

bool LevelWatch::update(double seconds) {
  now_ += seconds;
  // The playthrough's tuning is there for the assists, which are no part of the files.
  const std::pair wanted{gameplay_.files().revision(), gameplay_.playthrough().physics().tuning()};
  bool changed = std::exchange(requested_, wanted) != wanted;
  if (game_revision_ != gameplay_.files().game().revision()) {
    take_games_levels();
    changed = true;
  }
  // The files of a large game take turns.
  constexpr std::size_t most_a_frame = 32;
  for (std::size_t turn = 0; turn < std::min(entries_.size(), most_a_frame) && seconds > 0; ++turn) {
    polled_ = (polled_ + 1) % entries_.size();
    Entry& entry = entries_[polled_];
    if (!entry.watched.changed(now_) || polled_ == current_ || entry.is_unsaved) continue;
    entry.file = try_to_open(entry.watched.path(), entry.choice);
    changed = true;
  }
  if (changed) request();

  const BackgroundSolver::Answers answers = solver_.answers();
  auto answer = answers.begin();
  for (Entry& entry : entries_) {
    const auto latest = entry.file ? *answer++ : nullptr;
    changed = std::exchange(entry.answer, latest) != latest || changed;
  }
  const std::shared_ptr<const Solution> reach = solver_.reach();
  changed = std::exchange(reach_, reach) != reach || changed;
  const bool had_slack = std::exchange(slack_, solver_.slack()).has_value();
  return changed || had_slack != slack_.has_value();
}

} // namespace hangtime
