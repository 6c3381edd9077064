// Everything in a level that is not plain ground.
#pragma once

#include "hangtime/state.hpp"
#include "render/brush.hpp"

namespace hangtime {

void draw_water(const Brush& brush, const Level& level);
void draw_wind(const Brush& brush, const Level& level);
void draw_special_tiles(const Brush& brush, const Level& level, const State& state);
/// Ground, hazards, ladders and water that are off the grid.
void draw_shapes(const Brush& brush, const Place& place, const Level& level);
/// What moves or can be taken, and the goal and checkpoints that are off the grid.
void draw_objects(const Brush& brush, const Level& level, const State& state);

} // namespace hangtime
