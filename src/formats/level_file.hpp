// Our own level format.
#pragma once

#include "formats/art.hpp"
#include "formats/json.hpp"
#include "formats/layers.hpp"
#include "hangtime/level.hpp"

namespace hangtime {

inline constexpr int level_version = 1;

struct LevelFile {
  Level level;
  std::string name{};
  Art art{};
  Settings overrides{};
  /// The time to beat, in seconds; 0 if there is none.
  double par = 0;
  Problems warnings{};
};

/// Each throws `FileError`. A level with no name takes its file's.
LevelFile read_level(Source source);
LevelFile read_level(const Json& root);

/// JSON that reads back as the same level, bit for bit. Overrides are left out.
std::string level_text(const LevelFile& file);

} // namespace hangtime
