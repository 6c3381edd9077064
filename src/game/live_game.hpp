// The game that is open, kept up to date as its game.json is saved. A bad save leaves the last good one in place.
#pragma once

#include "game/game_file.hpp"
#include "game/notices.hpp"
#include "platform/watched_file.hpp"

#include <map>

namespace hangtime {

class LiveGame {
public:
  struct Loaded {
    /// Null if it is missing or broken.
    SharedLevel level;
    std::string error;
    /// Of the files that it was read from.
    std::vector<std::pair<std::filesystem::path, std::optional<FileStamp>>> stamps;
  };

  /// `path` is a folder or its game.json, or is empty for the game that the program comes with.
  LiveGame(const Catalogue& catalogue, Notices& notices, std::filesystem::path path);

  /// Goes over to another game, and gives its first level. Throws `FileError`, and then changes nothing.
  GameLevel open(const std::filesystem::path& path);
  /// Returns whether it was read again. `now` is any steady time.
  bool poll(double now);
  void reload();

  [[nodiscard]] const GameFile& file() const { return file_; }
  [[nodiscard]] bool is_shipped() const { return path_.empty(); }
  [[nodiscard]] const Problems& problems() const { return problems_; }
  /// Goes up whenever `file` changes.
  [[nodiscard]] int revision() const { return revision_; }
  /// Reads a level only if its files have changed since the last time, and then warns if it is broken.
  const Loaded& load(const GameLevel& level) const;

private:
  [[nodiscard]] GameFile read(const std::filesystem::path& path) const;
  [[nodiscard]] std::filesystem::file_time_type time_of_folder() const;

  const Catalogue& catalogue_;
  Notices& notices_;
  std::filesystem::path path_;
  GameFile file_;
  Problems problems_;
  WatchedFile watched_;
  std::filesystem::file_time_type folder_time_;
  /// A file that is being written is broken for an instant, so it is read a moment after it changes.
  std::optional<double> read_at_;
  int revision_ = 0;
  mutable std::map<std::string, Loaded> loaded_;
};

} // namespace hangtime
