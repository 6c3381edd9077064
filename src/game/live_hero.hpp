// Keeps the user's own character up to date as it is saved. A bad save leaves the last good one in place.
#pragma once

#include "game/notices.hpp"
#include "platform/watched_file.hpp"
#include "render/sprites.hpp"

#include <utility>

namespace hangtime {

class LiveHero {
public:
  /// Throws `FileError`.
  LiveHero(std::filesystem::path file, Sprites& sprites, Notices& notices);
  void poll(double seconds);

private:
  void load();

  std::filesystem::path file_;
  Sprites& sprites_;
  Notices& notices_;
  std::vector<WatchedFile> watched_;
  double now_ = 0;
  /// An export writes two files, so the first may not fit the second for a moment.
  std::optional<std::pair<double, std::string>> complaint_;
};

} // namespace hangtime
