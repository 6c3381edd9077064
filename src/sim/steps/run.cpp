#include "sim/tick.hpp"

namespace hangtime {

void run(Player& player, const Tick& tick) {
  // Steering straight back would undo a wall jump.
  if (player.timers.wall_lock > 0) return;

  const Tuning& tuning = tick.tuning;
  const double grip = player.surface == Surface::ice ? tuning.ice_grip : 1;
  const double acceleration = tuning.run_acceleration * (player.grounded ? grip : tuning.run_air_control);
  const double friction = player.grounded ? tuning.run_friction * grip : tuning.run_air_friction;
  const double top_speed = tuning.run_max_speed * (player.swimming ? tuning.water_speed_scale : 1);

  // Speed above the top speed fades by friction. Clamping it would erase every impulse.
  const double speed_ahead = player.velocity.x * tick.intent.x;
  double rate = acceleration;
  if (tick.intent.x == 0 || speed_ahead > top_speed) rate = friction;
  if (speed_ahead < 0) rate *= tuning.run_turn_scale;
  player.velocity.x = approach(player.velocity.x, tick.intent.x * top_speed, rate * tick.dt);
}

} // namespace hangtime
