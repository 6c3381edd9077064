#include "hangtime/shapes.hpp"

#include <array>

namespace hangtime {

double Patrol::length() const { return std::sqrt(travel.x * travel.x + travel.y * travel.y); }

double Patrol::round_trips(double time) const {
  const double way_out = length();
  return way_out == 0 ? 0 : speed * time / (2 * way_out);
}

Box Patrol::at(double time) const {
  const double trips = round_trips(time);
  // From 0 at each whole trip to 1 halfway between.
  const double way_out = 2 * std::abs(trips - std::rint(trips));
  return box.moved(to_grain(travel * way_out));
}

double Chaser::progress_of(Vec2 point) const {
  return std::array{point.x - box.left, box.right - point.x, box.bottom - point.y,
                    point.y - box.top}[static_cast<std::size_t>(towards)];
}

double Chaser::length() const {
  return towards == Direction::right || towards == Direction::left ? box.width() : box.height();
}

Box Chaser::filled(double progress) const {
  Box part = box;
  if (towards == Direction::right) part.right = box.left + progress;
  if (towards == Direction::left) part.left = box.right - progress;
  if (towards == Direction::up) part.top = box.bottom - progress;
  if (towards == Direction::down) part.bottom = box.top + progress;
  return part;
}

Box reach_of(const Object& object) {
  const auto reach = [](const auto& it) {
    if constexpr (requires { it.patrol; }) {
      return around(it.patrol.box, it.patrol.box.moved(it.patrol.travel));
    } else {
      return it.box;
    }
  };
  return std::visit(reach, object);
}

} // namespace hangtime
