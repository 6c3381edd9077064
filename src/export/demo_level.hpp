// The level of an exported project, in the few shapes that its demo knows.
#pragma once

#include "export/template.hpp"
#include "formats/level_file.hpp"

namespace hangtime {

inline constexpr int max_exported_tiles = 1'000'000;
inline constexpr int max_exported_side = 32'000;
inline constexpr std::size_t max_exported_things = 5'000;

/// For an export that names no level.
LevelFile small_demo_level(bool slopes, bool platforms);

struct DemoLevel {
  bool has_slopes = false;
  bool has_platforms = false;
  /// The top of the first solid under the start, or else the level's bottom.
  double floor_y = 0;
  /// What the level has and no export does, such as "water".
  std::vector<std::string_view> left_out{};
};

/// Gives the templates the title, the start, and the lists "rows", "shapes" and "things". Throws
/// `std::invalid_argument` for a level that is past a limit.
DemoLevel add_demo_level(const LevelFile& file, const Physics& physics, double their_tile, TemplateValues& values);

} // namespace hangtime
