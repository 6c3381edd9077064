#include "hangtime/files.hpp"

#include "formats/level_file.hpp"
#include "formats/physics_file.hpp"

#include <utility>

namespace hangtime {

LoadedTuning load_tuning(const std::filesystem::path& file, const Tuning& under) {
  PhysicsFile read = read_physics(Source::read(file));
  return {tuning_of(read.settings, under), std::move(read.warnings)};
}

LoadedLevel load_level(const std::filesystem::path& file, const Tuning& under) {
  LevelFile read = read_level(Source::read(file));
  return {read.level, tuning_of(read.overrides, under), std::move(read.name), std::move(read.art.signs),
          std::move(read.warnings)};
}

} // namespace hangtime
