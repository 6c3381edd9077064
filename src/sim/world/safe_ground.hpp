// Where a player can be put without dying of it.
#pragma once

#include "sim/world/collider.hpp"

namespace hangtime {

bool has_hazard(const Terrain& terrain, const Box& area);
/// As `respawn_place`. Of two places as near, it takes the one behind a player who is `facing` that way.
Vec2 safe_respawn(const Collider& collider, Vec2 respawn_point, int facing);

} // namespace hangtime
