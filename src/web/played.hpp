// What is being played, as the texts of files: with every stroke and number as it is now, saved or not.
#pragma once

#include "game/gameplay.hpp"

namespace hangtime::web {

/// The physics file `base`, with every number changed to what is being played.
std::string played_physics(const Gameplay& gameplay, const Source& base);

/// The level, with the `physics` that makes it play the same over the file `base`. With no base, it sets every key.
std::string played_level(const Gameplay& gameplay, const std::optional<Source>& base);

/// What a link holds. Its numbers are counted from the built-in values, which no release changes.
struct Link {
  /// A physics file, for any level.
  std::string physics;
  /// A physics file of what this level changes in that.
  std::string level_physics;
  /// The level, with those changes in it.
  std::string level;
};

Link link_to(const Gameplay& gameplay);

/// Makes `launch` play by its physics file and `level_physics`, whatever its level has come to set for itself.
void pin_numbers(Launch& launch, const Source& level_physics);

/// A link that names a preset counts on its level's physics lying over that, even if the level has `presets_win`.
void keep_level_above_preset(Launch& launch);

} // namespace hangtime::web
