#include "game/saves.hpp"

#include "formats/disk.hpp"

#include <fmt/format.h>

#include <system_error>
#include <utility>

namespace hangtime {
namespace {

constexpr const char* preferences_name = "settings.json";
constexpr const char* progress_name = "progress.json";

} // namespace

Saves::Saves(std::filesystem::path folder, Notices& notices) : folder_(std::move(folder)), notices_(notices) {
  load(preferences_name, preferences, read_preferences);
  load(progress_name, progress, read_progress);
  saved_preferences_ = preferences;
  saved_progress_ = progress;
}

template <class Value> void Saves::load(const char* name, Value& value, Value (*read)(Source)) {
  std::error_code error;
  if (folder_.empty() || !std::filesystem::exists(folder_ / name, error)) return;
  try {
    value = read(Source::read(folder_ / name));
  } catch (const FileError& why) {
    set_aside(folder_ / name, why);
  }
}

void Saves::set_aside(const std::filesystem::path& file, const FileError& why) {
  std::error_code error;
  std::filesystem::path aside;
  for (int number = 1; aside.empty() || std::filesystem::exists(aside, error); ++number) {
    aside = folder_ / fmt::format("{}.unread-{}.json", utf8_of(file.stem()), number);
  }
  std::filesystem::rename(file, aside, error);
  if (error) untouchable_.insert(file);
  notices_.warn(fmt::format("{}. Going on without it; the file is {}.", why.problems().back().text(),
                            error ? "left as it is" : "kept as " + utf8_of(aside.filename())));
}

bool Saves::save(const char* name, const std::string& text) {
  try {
    if (folder_.empty()) throw FileError(name, "there is no folder for it that can be written to");
    if (untouchable_.contains(folder_ / name)) throw FileError(name, "an unreadable file is in its place");
    write_atomically(folder_ / name, text);
    return true;
  } catch (const FileError& why) {
    notices_.warn(std::string("Not saved. ") + why.what());
    return false;
  }
}

void Saves::save_preferences() {
  const FolderLock lock{folder_};
  Preferences on_disk = saved_preferences_;
  load(preferences_name, on_disk, read_preferences);
  // The other game's changes stay in the file, but are not taken up: this window must not go full screen with it.
  if (save(preferences_name, preferences_text(merged(saved_preferences_, preferences, on_disk))))
    saved_preferences_ = preferences;
}

void Saves::save_progress() {
  const FolderLock lock{folder_};
  Progress on_disk;
  load(progress_name, on_disk, read_progress);
  progress = merged(saved_progress_, std::move(progress), on_disk);
  if (save(progress_name, progress_text(progress))) saved_progress_ = progress;
}

std::vector<std::filesystem::path> Saves::files_in(const std::filesystem::path& folder) {
  return {folder / preferences_name, folder / progress_name};
}

} // namespace hangtime
