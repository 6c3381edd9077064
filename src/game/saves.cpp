#include "game/saves.hpp"

#include "formats/disk.hpp"

#include <fmt/format.h>

namespace hangtime {
namespace {

constexpr const char* preferences_name = "settings.json";
constexpr const char* progress_name = "progress.json";

} // namespace

Saves::Saves(std::filesystem::path folder, Notices& notices) : folder_(std::move(folder)), notices_(notices) {
  load(preferences_name, preferences, read_preferences);
  load(progress_name, progress, read_progress);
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
    aside = folder_ / fmt::format("{}.unread-{}.json", file.stem().string(), number);
  }
  std::filesystem::rename(file, aside, error);
  if (error) untouchable_.insert(file);
  notices_.warn(fmt::format("{}. Starting afresh; the file is {}.", why.problems().back().text(),
                            error ? "left as it is" : "kept as " + aside.filename().string()));
}

void Saves::save(const char* name, const std::string& text) {
  try {
    if (folder_.empty()) throw FileError(name, "there is no folder for it that can be written to");
    if (untouchable_.contains(folder_ / name)) throw FileError(name, "an unreadable file is in its place");
    write_atomically(folder_ / name, text);
  } catch (const FileError& why) {
    notices_.warn(std::string("Not saved. ") + why.what());
  }
}

void Saves::save_preferences() { save(preferences_name, preferences_text(preferences)); }
void Saves::save_progress() { save(progress_name, progress_text(progress)); }

} // namespace hangtime
