// Keeps the profile in the user's folder. Trouble with it is a notice; the game goes on.
#pragma once

#include "game/notices.hpp"
#include "game/profile.hpp"

namespace hangtime {

class Saves {
public:
  Saves(std::filesystem::path folder, Notices& notices);

  Preferences preferences;
  Progress progress;

  /// Each keeps what another running game has saved meanwhile.
  void save_preferences();
  void save_progress();

  /// Empty if the system gives none.
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  static std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);

private:
  template <class Value> void load(const char* name, Value& value, Value (*read)(Source));
  void set_aside(const std::filesystem::path& file, const FileError& why);
  bool save(const char* name, const std::string& text);

  std::filesystem::path folder_;
  Notices& notices_;
  /// As they were when last loaded or saved.
  Preferences saved_preferences_;
  Progress saved_progress_;
  /// Files that could neither be read nor moved away, and so must not be written over.
  std::set<std::filesystem::path> untouchable_;
};

} // namespace hangtime
