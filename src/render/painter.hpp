// Draws a picture that is no level, such as the map. Places are in pixels of the art.
#pragma once

#include "render/draw_context.hpp"

namespace hangtime {

struct Painter {
  Canvas& canvas;
  Sprites& sprites;
  /// Seconds, for animation.
  double time = 0;
  /// Where the picture's top left is on the screen.
  SDL_Point origin{};
  int zoom = canvas.zoom();

  /// The part of the picture that is on the screen.
  [[nodiscard]] SDL_Rect visible() const {
    return {-origin.x / zoom, -origin.y / zoom, (canvas.area().w + zoom - 1) / zoom,
            (canvas.area().h + zoom - 1) / zoom};
  }
  [[nodiscard]] SDL_Rect to_screen(const SDL_Rect& area) const {
    return {origin.x + area.x * zoom, origin.y + area.y * zoom, area.w * zoom, area.h * zoom};
  }
  void fill(const SDL_Rect& area, SDL_Color colour) const { canvas.fill(to_screen(area), colour); }
  /// Draws a cell with the middle of its bottom edge at `foot`.
  void stand(const SpriteSheet& sheet, int column, int row, SDL_Point foot, DrawStyle style = {}) const {
    const SDL_Rect cell = sheet.cell(column, row);
    canvas.draw(sheet, column, row, to_screen({foot.x - cell.w / 2, foot.y - cell.h, cell.w, cell.h}), style);
  }
  void thing(Thing which, int column, SDL_Point feet, DrawStyle style = {}) const {
    stand(sprites.things, column, static_cast<int>(which), feet, style);
  }
};

} // namespace hangtime
