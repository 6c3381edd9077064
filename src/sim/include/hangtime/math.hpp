// The arithmetic that the simulation is made of, for code that must agree with it.
#pragma once

#include "hangtime/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace hangtime {

/// Every position is a multiple of this. Sums of such numbers are exact, so left and right, and the
/// near and far ends of a level, behave alike.
inline constexpr double grain = 1.0 / 65536;

/// Quicker than `rint`: `huge` has no digits finer than the grain, so adding it does the rounding.
constexpr double to_grain(double distance) {
  constexpr double huge = 0x1.8p52 * grain;
  return distance + huge - huge;
}
constexpr Vec2 to_grain(Vec2 point) { return {to_grain(point.x), to_grain(point.y)}; }
constexpr Box to_grain(const Box& box) {
  return {to_grain(box.left), to_grain(box.top), to_grain(box.right), to_grain(box.bottom)};
}

/// Moves `value` towards `target` by `amount`, and never past it.
constexpr double approach(double value, double target, double amount) {
  return value < target ? std::min(value + amount, target) : std::max(value - amount, target);
}

constexpr int sign(double value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

/// The smallest box that holds both.
constexpr Box around(const Box& a, const Box& b) {
  return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

constexpr Box point_box(Vec2 point) { return {point.x, point.y, point.x, point.y}; }

/// Which of `count` cells in a line holds a position measured in cells; the nearest if none does.
constexpr int cell_at(double position, int count) {
  return static_cast<int>(std::min(std::max(position, 0.0), count - 1.0));
}

/// A rectangle of cells, ends included.
struct CellRange {
  int left, top, right, bottom;

  [[nodiscard]] double count() const { return (right - left + 1.0) * (bottom - top + 1.0); }
  template <class Visit> void for_each(Visit visit) const {
    for (int row = top; row <= bottom; ++row) {
      for (int column = left; column <= right; ++column) visit(column, row);
    }
  }
};

/// The cells of a grid that a box touches, or the nearest. In whole numbers, which is twice as quick.
inline CellRange cells_at(const Box& box, double cells_per_pixel, int columns, int rows) {
  const auto cell = [&](double position, std::int64_t count) {
    return static_cast<int>(
        std::clamp<std::int64_t>(static_cast<std::int64_t>(position * cells_per_pixel), 0, count - 1));
  };
  return {cell(box.left, columns), cell(box.top, rows), cell(box.right, columns), cell(box.bottom, rows)};
}

} // namespace hangtime
