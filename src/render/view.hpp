// Which part of the level is shown, and where.
#pragma once

#include "hangtime/math.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>

namespace hangtime {

struct View {
  /// The point of the level at the top left of `area`.
  Vec2 origin;
  /// Pixels of the screen to one of the level.
  double scale = 1;
  SDL_Rect area{};

  [[nodiscard]] Box visible() const {
    return {origin.x, origin.y, origin.x + area.w / scale, origin.y + area.h / scale};
  }

  /// Point and origin are rounded apart, so the level moves as one piece and no gap opens in it.
  [[nodiscard]] SDL_Point to_screen(Vec2 point) const {
    const auto along = [&](double at, double from) {
      constexpr double far_off = 1e7;
      return static_cast<int>(
          std::clamp(std::floor(at * scale + 0.5) - std::floor(from * scale + 0.5), -far_off, far_off));
    };
    return {area.x + along(point.x, origin.x), area.y + along(point.y, origin.y)};
  }
  [[nodiscard]] SDL_Rect to_screen(const Box& box) const {
    const SDL_Point from = to_screen(Vec2{box.left, box.top});
    const SDL_Point to = to_screen(Vec2{box.right, box.bottom});
    return {from.x, from.y, to.x - from.x, to.y - from.y};
  }
  [[nodiscard]] Vec2 to_level(SDL_Point point) const {
    return origin + Vec2{(point.x - area.x) / scale, (point.y - area.y) / scale};
  }
};

inline CellRange tiles_touching(const Box& box) {
  const auto tile = [](double at) { return static_cast<int>(std::floor(at / tile_size)); };
  return {tile(box.left), tile(box.top), tile(box.right), tile(box.bottom)};
}

/// Calls `visit(box)` for each stretch of a row whose tiles all pass `test(column, row)`. Every tile is
/// tested once.
template <class Test, class Visit> void for_each_stretch(CellRange tiles, Test test, Visit visit) {
  for (int row = tiles.top; row <= tiles.bottom; ++row) {
    for (int first = tiles.left, column = first; column <= tiles.right + 1; ++column) {
      if (column <= tiles.right && test(column, row)) continue;
      if (first < column) visit(around(tile_box(first, row), tile_box(column - 1, row)));
      first = column + 1;
    }
  }
}

/// A repeatable scatter, so that variety needs no state.
constexpr unsigned scatter(int a, int b, int c = 0) {
  unsigned hash = static_cast<unsigned>(a) * 0x9E3779B1U ^ static_cast<unsigned>(b) * 0x85EBCA77U ^
                  static_cast<unsigned>(c) * 0xC2B2AE3DU;
  hash = (hash ^ hash >> 15U) * 0x2C1B3C6DU;
  return (hash ^ hash >> 13U) >> 4U;
}

} // namespace hangtime
