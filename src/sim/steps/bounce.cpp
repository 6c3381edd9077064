#include "sim/tick.hpp"

namespace hangtime {

bool bounce(Player& player, Tick& tick, const Floor& floor) {
  const Tuning& tuning = tick.tuning;
  const double share = floor.surface == Surface::bounce_pad ? tuning.bounce_pad : tuning.bounce_ground;
  const double rebound = player.velocity.y * share;
  const double height = rebound * rebound / (2 * tick.physics.fall_gravity());
  // Ever smaller bounces would go on for ever, so one too small to see is a landing.
  constexpr double least_height = 2;
  // So is one that a single tick's pull would undo: that pull alone would feed the next.
  const double gravity = tick.physics.fall_gravity() * (player.swimming ? tuning.water_gravity_scale : 1);
  if (height < least_height || rebound <= (gravity + tick.wind.y) * tick.dt || player.climbing) return false;

  launch(player, -rebound, Flight::bounce);
  refill_abilities(player);
  player.carry = velocity_of(floor, tick);
  // Bouncy ground is still ground: a jump works, where it would go higher than the bounce.
  if (height < tuning.jump_height) player.timers.coyote = tick.window_of(tuning.jump_coyote_time + tick.dt);
  tick.events.add(Event::bounce);
  return true;
}

} // namespace hangtime
