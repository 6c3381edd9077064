// What drawing in a level needs, in one place.
#pragma once

#include "render/sprites.hpp"
#include "render/view.hpp"

namespace hangtime {

struct DrawContext {
  Canvas& canvas;
  Sprites& sprites;
  View view;
  /// Seconds, for animation.
  double time = 0;

  /// Which of `frames` shows now. `phase` sets neighbours apart.
  [[nodiscard]] int frame(int frames, double per_second, int phase = 0) const {
    return static_cast<int>(std::fmod(time * per_second + std::abs(phase), frames));
  }

  /// Draws a thing standing at `feet`.
  void thing(Thing which, int column, Vec2 feet, DrawStyle draw_style = {}) const {
    const Box cell = Box{-tile_size / 2, -2 * tile_size, tile_size / 2, 0}.moved(feet);
    canvas.draw(sprites.things, column, static_cast<int>(which), view.to_screen(cell), draw_style);
  }

  /// Draws the part `source` of a sheet, at its own size, with its top left at `corner`.
  void part(const SpriteSheet& sheet, const SDL_Rect& source, Vec2 corner, DrawStyle draw_style = {}) const {
    constexpr double pixel = tile_size / art_tile;
    canvas.copy(sheet, source, view.to_screen(Box{0, 0, source.w * pixel, source.h * pixel}.moved(corner)), draw_style);
  }

  /// `size` is from 0 to 3.
  void disc(Vec2 middle, int size, SDL_Color colour) const {
    canvas.draw(sprites.discs, size, 0, view.to_screen(point_box(middle).grown(2 * tile_size, 2 * tile_size)),
                {colour});
  }

  void fill(const Box& box, SDL_Color colour) const { canvas.fill(view.to_screen(box), colour); }
  void line(Vec2 from, Vec2 to, SDL_Color colour, int thickness = 1) const {
    canvas.line(view.to_screen(from), view.to_screen(to), thickness * canvas.zoom(), colour);
  }
};

} // namespace hangtime
