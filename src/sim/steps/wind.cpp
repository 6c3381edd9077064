// Wind and currents.
#include "sim/tick.hpp"

namespace hangtime {

void feel_wind(Player& player, Tick& tick) {
  const Vec2 middle = middle_of(player, tick.collider);
  tick.terrain.for_each<Wind>(point_box(middle), [&](const Wind& wind, int) {
    if (wind.box.contains(middle)) tick.wind = tick.wind + wind.acceleration;
  });

  // Drag alone never quite stops, and a player on a ladder or a ledge is holding on.
  constexpr double unnoticeable_speed = 2;
  if (player.climbing || player.hanging || (tick.wind.x == 0 && std::abs(player.wind_speed) < unnoticeable_speed)) {
    player.wind_speed = 0;
    return;
  }
  // Running would cancel a headwind that entered the velocity, so the wind has its own.
  const Tuning& tuning = tick.tuning;
  const double drag =
      (player.grounded ? tuning.wind_ground_drag : tuning.wind_drag) + (player.swimming ? tuning.water_drag : 0);
  player.wind_speed = (player.wind_speed + tick.wind.x * tick.dt) / (1 + drag * tick.dt);
}

/// An updraught lifts no faster than the terminal velocity, but never slows a faster rise.
void add_vertical_wind(Player& player, const Tick& tick) {
  double& vy = player.velocity.y;
  const double fastest_rise = std::min(vy, -tick.tuning.fall_max_speed);
  vy = std::max(vy + tick.wind.y * tick.dt, fastest_rise);
}

} // namespace hangtime
