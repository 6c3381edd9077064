// Everything in a level that is not plain ground.
#pragma once

#include "hangtime/state.hpp"
#include "render/draw_context.hpp"

namespace hangtime {

void draw_water(const DrawContext& context, const Level& level);
void draw_wind(const DrawContext& context, const Level& level);
void draw_special_tiles(const DrawContext& context, const Level& level, const State& state);
/// Ground, hazards, ladders and water that are off the grid.
void draw_shapes(const DrawContext& context, const ThemeArt& theme_art, const Level& level);
/// What moves or can be taken, and the goal and checkpoints that are off the grid.
void draw_objects(const DrawContext& context, const Level& level, const State& state);

} // namespace hangtime
