// Each question is asked of the whole stretch to be crossed, so no speed can tunnel. Only faces that
// lie across the way count, so the seam between two tiles is never met.
#include "sim/world/collider.hpp"

#include <limits>
#include <tuple>

namespace hangtime {

std::optional<Box> Collider::obstruction(Vec2 feet) const {
  const Box box = body(feet);
  std::optional<Box> found;
  for_each_solid(box, [&](const Solid& solid, int) {
    Box filled = solid.box;
    filled.top = top_under(solid, box);
    if (!solid.one_way && overlap(filled, box)) found = around(found.value_or(filled), filled);
  });
  return found;
}

std::optional<Wall> Collider::wall_ahead(Vec2 feet, int direction, double reach) const {
  const Box box = body(feet);
  const double front = direction > 0 ? box.right : box.left;
  const double edge = direction > 0 ? terrain_->bounds.right : terrain_->bounds.left;
  constexpr double endless = -std::numeric_limits<double>::infinity();
  Wall nearest{std::max((edge - front) * direction, 0.0), endless, true};

  const double end = front + direction * (reach + grain);
  const Box ahead{std::min(front, end), box.top, std::max(front, end), box.bottom - grain};
  for_each_solid(ahead, [&](const Solid& solid, int) {
    const double face = direction > 0 ? solid.box.left : solid.box.right;
    const Wall wall{(face - front) * direction, top_at(solid, face), false};
    const bool in_the_way = !solid.one_way && wall.distance >= 0 && wall.top < box.bottom && box.top < solid.box.bottom;
    if (in_the_way && std::tie(wall.distance, wall.top) < std::tie(nearest.distance, nearest.top)) nearest = wall;
  });
  return nearest.distance <= reach ? std::optional{nearest} : std::nullopt;
}

std::optional<Floor> Collider::floor_below(Vec2 feet, double reach) const {
  const Box box = body(feet);
  std::optional<Floor> highest;
  double best_gap = 0;
  for_each_solid({box.left, feet.y - grain, box.right, feet.y + reach}, [&](const Solid& solid, int platform) {
    const double y = top_under(solid, box);
    // A top above the feet does not count, which is all that a one-way tile needs.
    if (y < feet.y || y > feet.y + reach || !overlap_in_x(solid.box, box)) return;
    // Of two at one height, the one more under the middle decides how the ground feels.
    const double gap = std::max(solid.box.left - feet.x, feet.x - solid.box.right);
    if (!highest || std::tie(y, gap, solid.surface, platform) <
                        std::tie(highest->y, best_gap, highest->surface, highest->platform)) {
      highest = Floor{y, solid.surface, platform};
      best_gap = gap;
    }
  });
  return highest;
}

std::optional<Ceiling> Collider::ceiling_above(Vec2 feet, double reach) const {
  const Box box = body(feet);
  std::optional<Ceiling> lowest;
  for_each_solid({box.left, box.top - reach - grain, box.right, box.top}, [&](const Solid& solid, int) {
    const double distance = box.top - solid.box.bottom;
    if (solid.one_way || distance < 0 || distance > reach || !overlap_in_x(solid.box, box)) return;
    if (!lowest || distance < lowest->distance) lowest = Ceiling{distance, solid.box.left, solid.box.right};
    if (distance > lowest->distance) return;
    lowest->left = std::min(lowest->left, solid.box.left);
    lowest->right = std::max(lowest->right, solid.box.right);
  });
  return lowest;
}

/// The height of the feet once the slopes met in one stride have lifted them.
double Collider::height_after_stride(Vec2 feet, double dx) const {
  if (!terrain_->has_slopes) return feet.y;
  const Box from = body(feet);
  const Box to = from.moved({dx, 0});
  double y = feet.y;
  const Box underfoot{to.left, feet.y - longest_stride, to.right, feet.y};

  // One slope may lift the feet to where the next begins, so look again after each lift.
  for (double before = y + grain; y < before;) {
    before = y;
    for_each_solid(underfoot, [&](const Solid& solid, int) {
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

bool Collider::go_sideways(Vec2& feet, double dx, bool hug_ground, double ledge_nudge) const {
  const int direction = sign(dx);
  double longest = longest_stride;
  bool short_of_headroom = false;
  for (double left_to_go = std::abs(dx); left_to_go > 0;) {
    const auto wall = wall_ahead(feet, direction, std::min(left_to_go, longest));
    if (wall && wall->distance == 0) {
      if (!step_onto(feet, *wall, ledge_nudge)) return false;
      continue;
    }
    const double stride = wall ? wall->distance : std::min(left_to_go, longest);
    const Vec2 next{feet.x + direction * stride, height_after_stride(feet, direction * stride)};
    if (next.y < feet.y && !fits(next)) {
      // A slope leads under a ceiling. Close in by halves, so that pushing on does not creep.
      short_of_headroom = true;
      left_to_go = stride - grain;
      longest = to_grain(stride / 2);
    } else {
      feet = next;
      left_to_go -= stride;
      hug_ground = hug_ground && follow_ground(feet, stride);
    }
  }
  return !short_of_headroom;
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
