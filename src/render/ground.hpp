// Plain ground, joined up with its neighbours, and what grows on it.
#pragma once

#include "hangtime/level.hpp"
#include "render/brush.hpp"

namespace hangtime {

/// Trees and the like, which go behind everything else in the level.
void draw_props(const Brush& brush, const Place& place, const Level& level);
void draw_ground(const Brush& brush, const Place& place, const Level& level);
/// Ground of any size or tilt, as the same rock.
void draw_solid(const Brush& brush, const Place& place, const Solid& solid);

} // namespace hangtime
