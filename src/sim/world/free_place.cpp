// Getting out of a solid that an edit, a start or a respawn left the player inside.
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

Vec2 Collider::nearest_free_place(Vec2 feet) const {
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
    while (in_level() && effort(place - feet) < least_effort) {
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
