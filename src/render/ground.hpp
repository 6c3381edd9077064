// Plain ground, joined up with its neighbours, and what grows on it.
#pragma once

#include "hangtime/level.hpp"
#include "render/draw_context.hpp"

namespace hangtime {

/// Trees and the like, which go behind everything else in the level.
void draw_props(const DrawContext& context, const ThemeArt& theme_art, const Level& level);
void draw_ground(const DrawContext& context, const ThemeArt& theme_art, const Level& level);
/// Ground of any size or tilt, as the same rock.
void draw_solid(const DrawContext& context, const ThemeArt& theme_art, const Level& level, const Solid& solid);

} // namespace hangtime
