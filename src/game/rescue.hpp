// A copy of the unsaved work on disk, for when the game ends and nobody can be asked.
#pragma once

#include "formats/json.hpp"
#include "game/notices.hpp"
#include "game/unsaved_work.hpp"

#include <future>
#include <utility>

namespace hangtime {

/// Each running game has a file of its own. Trouble with it is a notice; the game goes on.
class Rescue {
public:
  /// What a game that has ended left behind.
  struct Copy {
    std::filesystem::path path;
    /// In seconds since 1970.
    std::int64_t written;
    std::vector<std::string> descriptions;
  };

  Rescue(const std::filesystem::path& user_folder, const UnsavedWork& work, Notices& notices);
  ~Rescue();
  Rescue(const Rescue&) = delete;
  Rescue& operator=(const Rescue&) = delete;

  /// Call once a frame. The copy follows the work within a second, and no frame waits for the disk.
  void keep_up(double seconds);
  /// Returns whether there is a copy now, with all of the work in it.
  bool write_now();
  /// For work that the user has chosen to leave unsaved.
  void discard();

  /// The oldest first. One that cannot be read is named in a notice, and left alone.
  [[nodiscard]] std::vector<Copy> left_behind() const;
  /// Calls `restore_work` for each entry. The old copy goes only once this game's own holds all that it did.
  void restore(const Copy& copy, const std::function<void(const Json&)>& restore_work);
  static void remove(const std::filesystem::path& copy);

private:
  void begin_writing();
  void finish_writing();

  std::filesystem::path path_;
  const UnsavedWork& work_;
  Notices& notices_;
  /// Tells other games that this one is still running.
  std::optional<FolderLock> lock_;
  /// The description and revision of each entry of the copy.
  std::vector<std::pair<std::string, int>> written_;
  std::future<void> writing_;
  double seconds_since_look_ = 0;
  bool has_failed_ = false;
};

} // namespace hangtime
