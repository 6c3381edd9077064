// Routes and places, drawn over a level.
#pragma once

#include "hangtime/physics.hpp"
#include "hangtime/state.hpp"
#include "render/draw_context.hpp"

#include <span>

namespace hangtime {

/// `path` is of the feet; the line runs at the height of the chest.
void draw_path(const DrawContext& context, std::span<const Vec2> path, SDL_Color colour, int thickness = 1);
/// The player's shape in each of these states, but for those that would crowd the one before, or the feet at `from`.
void draw_poses(const DrawContext& context, const Level& level, const Tuning& tuning, std::span<const State> states,
                Vec2 from, SDL_Color colour);
/// A tick or a cross where a path ends, kept in view.
void draw_verdict(const DrawContext& context, Vec2 feet, bool is_good);
/// `tiles` is in reading order, so that only the rows in view are looked at.
void draw_reached(const DrawContext& context, std::span<const Box> tiles);
/// A ring round a player's place, with a label above it.
void draw_label(const DrawContext& context, Vec2 feet, std::string_view text, SDL_Color colour);

} // namespace hangtime
