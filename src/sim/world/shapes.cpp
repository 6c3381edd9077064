#include "hangtime/shapes.hpp"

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
