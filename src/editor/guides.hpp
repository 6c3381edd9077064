// What the editor draws over the level.
#pragma once

#include "editor/editor.hpp"

namespace hangtime {

/// The tiles' edges, with every eighth stronger, and the level's own.
void draw_grid(const DrawContext& context, const Box& level);
/// The objects' boxes and handles, and the tiles that a click at `pointer` would paint.
void draw_tool(const DrawContext& context, const Editor& editor, const std::optional<Vec2>& pointer);
/// A held jump at top speed, either way from `feet`, and on down past where it began.
void draw_jump_from(const DrawContext& context, const Physics& physics, Vec2 feet);

} // namespace hangtime
