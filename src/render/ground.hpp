// Plain ground, joined up with its neighbours, and what grows on it.
#pragma once

#include "hangtime/level.hpp"
#include "render/brush.hpp"

namespace hangtime {

/// Whether a tile is ground with ground all round, so that nothing behind it shows.
bool is_buried(const Level& level, int column, int row);
/// Trees and the like, which go behind everything else in the level.
void draw_props(const Brush& brush, const Place& place, const Level& level);
void draw_ground(const Brush& brush, const Place& place, const Level& level);
/// Ground of any size or tilt, as the same rock.
void draw_solid(const Brush& brush, const Place& place, const Solid& solid);

} // namespace hangtime
