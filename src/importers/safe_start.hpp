#pragma once

#include "hangtime/level.hpp"

namespace hangtime {

/// Whether a player who starts at `feet` and touches nothing comes to rest unharmed, inside the level.
bool is_safe_start(const Level& level, Vec2 feet);
/// A safe place with room to move, as far left as there is one.
std::optional<Vec2> find_safe_start(const Level& level);

} // namespace hangtime
