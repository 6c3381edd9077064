#include "game/live_game.hpp"

#include "platform/folders.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

namespace hangtime {
namespace {

std::filesystem::path game_file_of(const Catalogue& catalogue, const std::filesystem::path& path) {
  if (path.empty()) return catalogue.game_file();
  std::error_code error;
  return std::filesystem::is_directory(path, error) ? path / game_file_name : path;
}

} // namespace

LiveGame::LiveGame(const Catalogue& catalogue, Notices& notices, std::filesystem::path path)
    : catalogue_(catalogue), notices_(notices), path_(std::move(path)), watched_(game_file_of(catalogue, path_)) {
  reload();
}

GameFile LiveGame::read(const std::filesystem::path& path) const {
  return path.empty() ? read_shipped_game(catalogue_) : read_game(path);
}

GameLevel LiveGame::open(const std::filesystem::path& path) {
  WatchedFile watched{game_file_of(catalogue_, path)};
  GameFile game = read(path);
  GameLevel first = first_playable(game);
  path_ = path;
  watched_ = std::move(watched);
  file_ = std::move(game);
  problems_ = file_.warnings;
  folder_time_ = time_of_folder();
  loaded_.clear();
  ++revision_;
  return first;
}

std::filesystem::file_time_type LiveGame::time_of_folder() const {
  std::error_code error;
  return std::filesystem::last_write_time(file_.searched, error);
}

bool LiveGame::poll(double now) {
  constexpr double wait = 0.04;
  const auto time = time_of_folder();
  const bool files_came_or_went = std::exchange(folder_time_, time) != time;
  if (watched_.changed(now) || files_came_or_went) read_at_ = now + wait;
  if (!read_at_ || now < *read_at_) return false;
  read_at_.reset();
  reload();
  return true;
}

void LiveGame::reload() {
  try {
    GameFile game = read(path_);
    revision_ += game_text(game) != game_text(file_) ? 1 : 0;
    file_ = std::move(game);
    problems_ = file_.warnings;
  } catch (const FileError& error) {
    problems_ = error.problems();
  }
  folder_time_ = time_of_folder();
  // An error names a place in game.json, which may have moved.
  std::erase_if(loaded_, [](const auto& entry) { return !entry.second.level; });
}

const LiveGame::Loaded& LiveGame::load(const GameLevel& level) const {
  Loaded& loaded = loaded_[level.label() + (level.choice.whole_world ? "\nworld" : "")];
  const auto is_unchanged = [](const auto& stamp) { return stamp_of(stamp.first) == stamp.second; };
  const bool is_fresh = !loaded.stamps.empty() && std::all_of(loaded.stamps.begin(), loaded.stamps.end(), is_unchanged);
  // The fault of a broken map may be in any of its files, so it is tried again.
  if (is_fresh && loaded.level) return loaded;
  const std::string old_error = std::exchange(loaded, {nullptr, "", {{level.path, stamp_of(level.path)}}}).error;
  try {
    loaded.level = open_level(level);
    for (const std::filesystem::path& used : loaded.level->files_used) loaded.stamps.emplace_back(used, stamp_of(used));
  } catch (const FileError& error) {
    Problem problem = error.problems().back();
    problem.file = utf8_of(path_from(problem.file).filename());
    loaded.error = without_inner_folders(problem.text());
    if (loaded.error != old_error) notices_.warn(loaded.error);
  }
  return loaded;
}

} // namespace hangtime
