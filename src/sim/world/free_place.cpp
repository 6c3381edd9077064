// Getting out of a solid that an edit, a start, a respawn or a crusher left the player inside.
#include "sim/world/collider.hpp"

#include <array>
#include <limits>

namespace hangtime {
namespace {

enum class Way { up, left, right, down };
constexpr std::array ways{Way::up, Way::left, Way::right, Way::down};

Vec2 hop_out(Vec2 feet, const Box& body, const Box& obstruction, Way way) {
  if (way == Way::up) return {feet.x, obstruction.top};
  if (way == Way::down) return {feet.x, feet.y + obstruction.bottom - body.top};
  return {feet.x + (way == Way::left ? obstruction.left - body.right : obstruction.right - body.left), feet.y};
}

/// Going up counts for half, so that a buried player comes out on top rather than underneath.
double effort(Vec2 move) { return std::abs(move.x) + (move.y < 0 ? -move.y / 2 : move.y); }

} // namespace

bool Collider::is_inside_only_movers(Vec2 feet) const {
  bool only_movers = true;
  solids_.for_each(body(feet), [&](const Solid& solid, PartId id) {
    if (id < 0 && is_inside(body(feet), solid)) only_movers = false;
  });
  return only_movers;
}

/// Whether the straight way meets a solid that the body at `start` is not inside.
bool Collider::crosses_another_solid(Vec2 start, Vec2 from, Vec2 to) const {
  const Box way = around(body(from), body(to));
  bool crosses = false;
  solids_.for_each(way, [&](const Solid& solid, PartId) {
    if (is_inside(way, solid) && !is_inside(body(start), solid)) crosses = true;
  });
  return crosses;
}

Vec2 Collider::find_free_place(Vec2 feet, bool through_anything) const {
  const Box& level = solids_.terrain().limits;
  const double margin = std::min(shape_.right, level.width() / 2);
  feet.x = std::clamp(feet.x, level.left + margin, level.right - margin);
  if (fits(feet)) return feet;

  Vec2 best = feet;
  double least_effort = std::numeric_limits<double>::infinity();
  const auto keep_going = [&](Vec2 place, Way way) {
    const auto in_level = [&] {
      return place.x >= level.left + margin && place.x <= level.right - margin &&
             place.y <= std::max(level.bottom, feet.y);
    };
    const Vec2 corner = place;
    const auto is_open = [&] {
      return through_anything ||
             !(crosses_another_solid(feet, feet, corner) || crosses_another_solid(feet, corner, place));
    };
    while (in_level() && effort(place - feet) < least_effort && is_open()) {
      if (const auto inside = obstruction(place)) {
        place = hop_out(place, body(place), *inside, way);
      } else {
        best = place;
        least_effort = effort(place - feet);
      }
    }
  };
  // The top is open, so going up always ends.
  for (const Way way : ways) keep_going(feet, way);
  // Out of a corner, the way is sideways from one solid and then up or down from the other.
  const Box box = body(feet);
  solids_.for_each(box, [&](const Solid& solid, PartId) {
    if (solid.one_way || !overlap(solid.box, box)) return;
    for (const Way side : {Way::left, Way::right}) {
      for (const Way way : {Way::up, Way::down}) keep_going(hop_out(feet, box, solid.box, side), way);
    }
  });
  return best;
}

} // namespace hangtime
