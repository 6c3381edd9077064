// What a slope does to speed. Following it is the collider's work.
#include "sim/tick.hpp"

namespace hangtime {

/// Positive if the ground goes down to the right; 0 in the air.
double downhill_sine(const Player& player) {
  return player.grounded && player.slope != 0 ? player.slope / std::sqrt(1 + player.slope * player.slope) : 0;
}

/// A player who has come to rest stays put, however steep the ground.
void pull_downhill(Player& player, const Tick& tick) {
  if (player.velocity.x != 0) player.velocity.x += tick.tuning.slope_pull * downhill_sine(player) * tick.dt;
}

/// The ramp was lifting the player. Where it stops doing so, a fast one keeps that upward speed.
bool fly_off_ramp(Player& player, Tick& tick, const std::optional<Floor>& floor) {
  const double least_speed = tick.tuning.slope_throw_speed;
  const double vx = player.velocity.x;
  if (least_speed == 0 || !player.grounded || player.dashing || std::abs(vx) < least_speed) return false;
  const double vy = vx * player.slope;
  // The kinks between the pieces of a curve launch nobody.
  constexpr double least_kink = 0.1;
  if (vy >= 0 || (floor && (floor->slope - player.slope) * sign(vx) < least_kink)) return false;

  launch(player, vy, Flight::off_ramp);
  stand_on(player, std::nullopt);
  player.launched_from_y = player.position.y;
  player.timers.coyote = tick.window_of(tick.tuning.jump_coyote_time + tick.dt);
  tick.events.add(Event::ramp);
  return true;
}

} // namespace hangtime
