#pragma once

#include "hangtime/geometry.hpp"

#include <algorithm>
#include <cmath>

namespace hangtime {

/// Every position is a multiple of this. Sums of such numbers are exact, so left and right, and the
/// near and far ends of a level, behave alike.
inline constexpr double grain = 1.0 / 65536;

/// A number as large as `huge` has no digits finer than the grain, so adding it does the rounding.
constexpr double to_grain(double distance) {
  constexpr double huge = 0x1.8p52 * grain;
  return distance + huge - huge;
}
inline Vec2 to_grain(Vec2 point) { return {to_grain(point.x), to_grain(point.y)}; }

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

} // namespace hangtime
