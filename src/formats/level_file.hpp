// Our own level format.
#pragma once

#include "formats/art.hpp"
#include "formats/dials.hpp"
#include "formats/map_report.hpp"
#include "formats/notation.hpp"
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

  // For a map from another editor.
  std::optional<MapReport> map{};
  /// Its tilesets, images and so on, whether they were found or not.
  std::vector<std::filesystem::path> files_used{};
  /// Where the overrides are written down, if not in the level itself.
  std::filesystem::path overrides_file{};
  /// The level of the same file that the goal leads to.
  std::string next_level{};

  /// Of the overrides.
  Notation notation{};
  /// A key that the preset sets is then not overridden.
  bool presets_win = false;
  /// The overrides then have every key, so that no physics file or preset changes the level.
  bool fixed_physics = false;
  Dials dials{};

  void lay_over(Layers& layers) const {
    layers[Layer::level] = overrides;
    layers.preset_hides_level = presets_win;
  }
};

/// Each throws `FileError`. A level with no name takes its file's.
LevelFile read_level(Source source);
LevelFile read_level(const Json& root);

/// JSON that reads back as the same level, bit for bit. Overrides are left out.
std::string level_text(const LevelFile& file);

} // namespace hangtime
