// Each question is asked of the whole stretch to be crossed, so no speed can tunnel. Only faces that
// lie across the way count, so the seam between two tiles is never met.
#include "sim/world/collider.hpp"

#include <limits>
#include <tuple>

namespace hangtime {

/// Negative if `x` is over the solid.
static double gap_to(const Solid& solid, double x) { return std::max(solid.box.left - x, x - solid.box.right); }

/// A box whose corner is past a slope's peak stands level.
static double slope_under(const Solid& solid, const Box& box) {
  if (!is_slope(solid)) return 0;
  const bool past_peak = solid.left_drop > 0 ? box.right > solid.box.right : box.left < solid.box.left;
  return past_peak ? 0 : (solid.right_drop - solid.left_drop) / solid.box.width();
}

std::optional<Box> Collider::obstruction(Vec2 feet) const {
  const Box box = body(feet);
  std::optional<Box> found;
  solids_.for_each(box, [&](const Solid& solid, PartId) {
    if (!is_inside(box, solid)) return;
    Box filled = solid.box;
    filled.top = top_under(solid, box);
    found = around(found.value_or(filled), filled);
  });
  return found;
}

std::optional<Wall> Collider::nearest_wall(const Box& box, const Box& ahead, int direction, double reach) const {
  const double front = direction > 0 ? box.right : box.left;
  const double edge = direction > 0 ? solids_.terrain().limits.right : solids_.terrain().limits.left;
  constexpr double endless = -std::numeric_limits<double>::infinity();
  Wall nearest{std::max((edge - front) * direction, 0.0), endless, level_edge};
  solids_.for_each(ahead, [&](const Solid& solid, PartId id) {
    const double face = direction > 0 ? solid.box.left : solid.box.right;
    const Wall wall{(face - front) * direction, top_at(solid, face), id};
    const bool in_the_way = !solid.one_way && wall.distance >= 0 && wall.top < box.bottom && box.top < solid.box.bottom;
    if (in_the_way && std::tie(wall.distance, wall.top) < std::tie(nearest.distance, nearest.top)) nearest = wall;
  });
  return nearest.distance <= reach ? std::optional{nearest} : std::nullopt;
}

std::optional<Floor> Collider::highest_floor(Vec2 feet, const Box& below) const {
  const Box box = body(feet);
  std::optional<Floor> highest;
  std::tuple<double, double, Surface, PartId> best_rank;
  solids_.for_each(below, [&](const Solid& solid, PartId id) {
    const double y = top_under(solid, box);
    // A top above the feet does not count, which is all that a one-way tile needs.
    if (y < feet.y || y > below.bottom || !overlap_in_x(solid.box, box)) return;
    // Of two at one height, the one more under the middle decides how the ground feels.
    const std::tuple rank(y, gap_to(solid, feet.x), solid.surface, std::max(id, no_object));
    if (!highest || rank < best_rank) {
      highest = Floor{y, solid.surface, id, slope_under(solid, box)};
      best_rank = rank;
    } else if (rank == best_rank && highest->slope != slope_under(solid, box)) {
      highest->slope = 0; // Squarely astride a kink.
    }
  });
  return highest;
}

std::optional<Ceiling> Collider::lowest_ceiling(Vec2 feet, const Box& above, double reach) const {
  const Box box = body(feet);
  std::optional<Ceiling> lowest;
  double best_gap = 0;
  solids_.for_each(above, [&](const Solid& solid, PartId id) {
    const double distance = box.top - solid.box.bottom;
    if (solid.one_way || distance < 0 || distance > reach || !overlap_in_x(solid.box, box)) return;
    if (!lowest || distance < lowest->distance) lowest = Ceiling{distance, solid.box.left, solid.box.right, no_object};
    if (distance > lowest->distance) return;
    if (lowest->id == no_object || gap_to(solid, feet.x) < best_gap) {
      lowest->id = id;
      best_gap = gap_to(solid, feet.x);
    }
    lowest->left = std::min(lowest->left, solid.box.left);
    lowest->right = std::max(lowest->right, solid.box.right);
  });
  return lowest;
}

/// The height of the feet once the slopes met in one stride have lifted them.
double Collider::height_after_stride(Vec2 feet, double dx) const {
  const Box from = body(feet);
  const Box to = from.moved({dx, 0});
  double y = feet.y;
  const Box underfoot{to.left, feet.y - longest_stride, to.right, feet.y};

  // One slope may lift the feet to where the next begins, so look again after each lift.
  for (double before = y + grain; y < before;) {
    before = y;
    solids_.for_each(underfoot, [&](const Solid& solid, PartId) {
      const double arriving_at = overlap_in_x(solid.box, from) ? feet.y : before;
      if (overlap_in_x(solid.box, to) && arriving_at <= top_under(solid, from)) y = std::min(y, top_under(solid, to));
    });
  }
  return y;
}

/// Lifts the feet onto a wall's top if that is within `allowance`, which it uses up.
bool Collider::step_onto(Vec2& feet, const Wall& wall, double& allowance) const {
  const double step = feet.y - wall.top;
  if (step > allowance || ceiling_above(feet, step - grain)) return false;
  allowance -= step;
  feet.y = wall.top;
  return true;
}

/// No slope is steeper than 1:1, so ground further down than the stride is a drop.
bool Collider::follow_ground(Vec2& feet, double stride) const {
  const auto floor = floor_below(feet, stride + grain);
  if (floor) feet.y = floor->y;
  return floor.has_value();
}

/// A slope leads under a ceiling somewhere short of `too_far`. Close in on the very place by halves, so that pushing on
/// does not creep.
void Collider::go_while_headroom(Vec2& feet, int direction, double too_far, bool hug_ground) const {
  double longest = to_grain(too_far / 2);
  for (double left_to_go = too_far - grain; left_to_go > 0;) {
    const auto wall = wall_ahead(feet, direction, std::min(left_to_go, longest));
    const double stride = wall ? wall->distance : std::min(left_to_go, longest);
    if (stride == 0) return;
    if (take_stride(feet, direction * stride, hug_ground)) {
      left_to_go -= stride;
    } else {
      left_to_go = stride - grain;
      longest = to_grain(stride / 2);
    }
  }
}

/// Goes a little way that has no wall in it, unless a slope would lift the head into a ceiling.
bool Collider::take_stride(Vec2& feet, double dx, bool& hug_ground) const {
  const Box to = body(feet).moved({dx, 0});
  const bool may_climb =
      solids_.may_have_slopes() && solids_.may_be_at({to.left, feet.y - longest_stride, to.right, feet.y});
  const Vec2 next{feet.x + dx, may_climb ? height_after_stride(feet, dx) : feet.y};
  if (next.y < feet.y && !fits(next)) return false;
  feet = next;
  hug_ground = hug_ground && follow_ground(feet, std::abs(dx));
  return true;
}

bool Collider::go_sideways(Vec2& feet, double dx, bool hug_ground, double ledge_nudge) const {
  const int direction = sign(dx);
  const double longest = std::clamp(shape_.width(), 1.0, longest_stride);
  for (double left_to_go = std::abs(dx); left_to_go > 0;) {
    const auto wall = wall_ahead(feet, direction, std::min(left_to_go, longest));
    const double stride = wall ? wall->distance : std::min(left_to_go, longest);
    if (stride == 0) {
      if (!step_onto(feet, *wall, ledge_nudge)) return false;
    } else if (!take_stride(feet, direction * stride, hug_ground)) {
      go_while_headroom(feet, direction, stride, hug_ground);
      return false;
    }
    left_to_go -= stride;
  }
  return true;
}

bool Collider::go_vertically(Vec2& feet, double dy) const {
  const double aim = feet.y + dy;
  if (dy < 0) {
    const auto ceiling = ceiling_above(feet, -dy);
    feet.y = ceiling ? feet.y - ceiling->distance : aim;
  } else {
    const auto floor = floor_below(feet, dy);
    feet.y = floor ? floor->y : aim;
  }
  return feet.y == aim;
}

} // namespace hangtime
