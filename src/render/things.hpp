// Everything in a level that is not plain ground.
#pragma once

#include "hangtime/state.hpp"
#include "render/brush.hpp"

namespace hangtime {

void draw_water_and_wind(const Brush& brush, const Level& level);
void draw_special_tiles(const Brush& brush, const Level& level, const State& state);
void draw_objects(const Brush& brush, const Place& place, const Level& level, const State& state);

} // namespace hangtime
