// Everything in a level that is not plain ground.
#pragma once

#include "hangtime/state.hpp"
#include "render/draw_context.hpp"

namespace hangtime {

void draw_water(const DrawContext& context, const Level& level);
void draw_wind(const DrawContext& context, const Level& level);
/// Motes that drift where gravity is not the usual.
void draw_gravity(const DrawContext& context, const Level& level);
// These three go behind the ground.
void draw_chaser(const DrawContext& context, const Level& level, const State& state, Theme theme);
/// Of the bounce pads, where those are toadstools.
void draw_stalks(const DrawContext& context, const Level& level);
/// Thick platforms that go up and down, with the rods that they hang from.
void draw_presses(const DrawContext& context, const Level& level, const State& state);

void draw_special_tiles(const DrawContext& context, const Level& level, const State& state, Theme theme);
/// Ground, hazards, ladders and water that are off the grid.
void draw_shapes(const DrawContext& context, const ThemeArt& theme_art, const Level& level, const State& state);
/// For a map, whose own pictures cannot break.
void draw_all_thin_ice(const DrawContext& context, const Level& level, const State& state);
/// What moves or can be taken, and the goal and checkpoints that are off the grid.
/// A goal in the `moon` has no flag.
void draw_objects(const DrawContext& context, const Level& level, const State& state, const std::optional<Box>& moon);

} // namespace hangtime
