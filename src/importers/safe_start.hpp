#pragma once

#include "hangtime/level.hpp"

namespace hangtime {

/// Whether a player who starts at `feet` and touches nothing comes to rest unharmed, inside the level.
/// With `may_dodge`, a saw that comes by later does not count.
bool is_safe_start(const Level& level, Vec2 feet, bool may_dodge = false);
/// Safe, in the open, and on ground that leads somewhere.
bool is_good_start(const Level& level, Vec2 feet);
/// A good start in `area`, or failing that a safe one, as far left as there is one.
std::optional<Vec2> find_safe_start(const Level& level, const Box& area);

} // namespace hangtime
