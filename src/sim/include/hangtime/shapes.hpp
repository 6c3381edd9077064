// Measuring the things in a level.
#pragma once

#include "hangtime/level.hpp"
#include "hangtime/math.hpp"

namespace hangtime {

constexpr bool is_slope(const Solid& solid) { return solid.left_drop + solid.right_drop > 0; }

/// The height of a solid's top at `x`, or at its nearer end if `x` is beside it.
inline double top_at(const Solid& solid, double x) {
  const double drop = solid.left_drop + solid.right_drop;
  if (drop == 0) return solid.box.top;
  const double from_peak = solid.left_drop > 0 ? solid.box.right - x : x - solid.box.left;
  return solid.box.top + to_grain(drop * std::clamp(from_peak / solid.box.width(), 0.0, 1.0));
}

/// The highest point of a solid's top under `body`: where the body rests on it.
inline double top_under(const Solid& solid, const Box& body) {
  return top_at(solid, solid.left_drop > 0 ? body.right : body.left);
}

/// Everywhere that an object ever is.
Box reach_of(const Object& object);

} // namespace hangtime
