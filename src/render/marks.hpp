// Routes and places, drawn over a level.
#pragma once

#include "render/brush.hpp"

#include <span>

namespace hangtime {

/// `path` is of the feet; the line runs at the height of the chest.
void draw_path(const Brush& brush, std::span<const Vec2> path, SDL_Color colour);
/// `tiles` is in reading order, so that only the rows in view are looked at.
void draw_reached(const Brush& brush, std::span<const Box> tiles);
/// A ring round a player's place, with a label above it.
void draw_label(const Brush& brush, Vec2 feet, std::string_view text, SDL_Color colour);

} // namespace hangtime
