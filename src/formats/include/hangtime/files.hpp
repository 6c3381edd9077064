// Reading the game's own physics and level files. Each function throws `FileError`.
#pragma once

#include "hangtime/level.hpp"
#include "hangtime/physics.hpp"
#include "hangtime/problem.hpp"

#include <filesystem>

namespace hangtime {

struct LoadedTuning {
  Tuning tuning;
  /// Unknown keys and the like, which did not stop the reading.
  Problems warnings;
};

/// Lays a physics file or a preset over `under`.
LoadedTuning load_tuning(const std::filesystem::path& file, const Tuning& under = {});

struct Sign {
  Vec2 feet;
  std::string text;
  friend bool operator==(const Sign&, const Sign&) = default;
};

struct LoadedLevel {
  Level level;
  /// `under`, with whatever the level sets for itself.
  Tuning tuning;
  std::string name;
  std::vector<Sign> signs;
  Problems warnings;
};

LoadedLevel load_level(const std::filesystem::path& file, const Tuning& under = {});

} // namespace hangtime
