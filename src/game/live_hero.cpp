#include "game/live_hero.hpp"

#include "formats/paths.hpp"

#include <algorithm>

namespace hangtime {

LiveHero::LiveHero(std::filesystem::path file, Sprites& sprites, Notices& notices)
    : file_(std::move(file)), sprites_(sprites), notices_(notices) {
  load();
}

void LiveHero::load() {
  std::vector<std::filesystem::path> used;
  const auto watch_used = [&] {
    for (const std::filesystem::path& path : used) {
      if (std::none_of(watched_.begin(), watched_.end(), [&](const WatchedFile& file) { return file.path() == path; }))
        watched_.emplace_back(path);
    }
  };
  try {
    sprites_.own_hero = OwnHero::load(file_, used);
  } catch (const FileError&) {
    watch_used();
    throw;
  }
  watch_used();
}

void LiveHero::poll(double seconds) {
  now_ += seconds;
  bool changed = false;
  for (WatchedFile& file : watched_) changed = file.changed(now_) || changed;
  if (changed) {
    try {
      load();
      complaint_.reset();
      notices_.say(utf8_of(file_.filename()) + " reloaded");
    } catch (const FileError& error) {
      complaint_ = {now_ + 0.5, error.problems().back().text()};
    }
  }
  if (!complaint_ || now_ < complaint_->first) return;
  notices_.warn(complaint_->second);
  complaint_.reset();
}

} // namespace hangtime
