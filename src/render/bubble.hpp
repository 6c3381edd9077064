// The bubble that holds a sign's words: where it may go, and how it looks.
#pragma once

#include "hangtime/level.hpp"
#include "render/font.hpp"

namespace hangtime {

/// A sign speaks while the player's feet are in here.
constexpr Box reading_area(Vec2 sign_feet) {
  return Box{-4 * tile_size, -3.25 * tile_size, 4 * tile_size, 1.25 * tile_size}.moved(sign_feet);
}

/// The place within `seen` where a bubble of this size hides least. That is in the ground under the sign, where there
/// is ground enough, and otherwise clear of the reader, of landings and of dangers. All is in pixels of the level.
Box place_bubble(const Level& level, Vec2 sign_feet, Vec2 size, const Box& seen);

// These two are in pixels of the art.
SDL_Point bubble_size(const Font& font, std::string_view text, int screen_width);
/// Its tail points towards `sign`.
void draw_bubble(Canvas& canvas, const Font& font, std::string_view text, const SDL_Rect& plate, SDL_Point sign);

} // namespace hangtime
