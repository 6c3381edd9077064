#include "tuner/level_watch.hpp"

#include "formats/disk.hpp"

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

LevelWatch::LevelWatch(const Catalogue& catalogue, const Gameplay& gameplay, std::size_t most_states_a_level)
    : gameplay_(gameplay), solver_(most_states_a_level) {
  for (const std::filesystem::path& path : catalogue.levels_to_tune_for())
    entries_.push_back({WatchedFile{path}, try_to_open(path)});
}

std::size_t LevelWatch::index_of(const std::filesystem::path& path, const LevelChoice& choice) {
  const std::filesystem::path wanted = identity_of(path);
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    const Entry& entry = entries_[index];
    if ((entry.is_other || !choice.start) && identity_of(entry.watched.path()) == wanted) return index;
  }
  entries_.push_back({.watched = WatchedFile{path}, .file = nullptr, .is_other = true});
  return entries_.size() - 1;
}

void LevelWatch::take_open_levels() {
  const LiveFiles& files = gameplay_.files();
  const std::filesystem::path path = files.path_of(Layer::level);
  if (entries_[index_of(path, files.level_choice())].is_other) last_other_ = identity_of(path);
  std::erase_if(entries_, [&](const Entry& entry) {
    if (!entry.is_other) return false;
    const std::filesystem::path file = identity_of(entry.watched.path());
    return file != last_other_ && !files.drafts().contains(file);
  });
  for (Entry& entry : entries_) {
    if (std::exchange(entry.is_unsaved, false) && !files.drafts().contains(identity_of(entry.watched.path())))
      entry.file = try_to_open(entry.watched.path(), entry.choice);
  }
  for (const auto& [file, draft] : files.drafts()) {
    Entry& entry = entries_[index_of(file, {})];
    entry.file = draft;
    entry.is_unsaved = true;
  }
  current_ = index_of(path, files.level_choice());
  entries_[current_].file = files.level();
  entries_[current_].choice = files.level_choice();
}

void LevelWatch::request() {
  take_open_levels();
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
  for (std::size_t index = 0; index < entries_.size() && seconds > 0; ++index) {
    Entry& entry = entries_[index];
    if (!entry.watched.changed(now_) || index == current_ || entry.is_unsaved) continue;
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
  const bool had_slack = std::exchange(slack_, solver_.slack()).has_value();
  return changed || had_slack != slack_.has_value();
}

} // namespace hangtime
