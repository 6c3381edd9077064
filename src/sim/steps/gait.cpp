// Sprinting and crouching speeds, and what the ground does to them.
//
// A walk has the numbers under `run`. The run button raises the top speed and changes the acceleration. It counts only
// on the ground, and in the air a sprint lasts for as long as it is faster than a walk. A crouch lowers the top speed
// to a crawl, and a player who is faster than that slides, with a friction of its own. Water and an uphill slope then
// lower the top speed, and ice lowers the acceleration and the friction.
#include "sim/tick.hpp"

namespace hangtime {

static void crawl_or_slide(Player& player, const Tuning& tuning, Gait& gait) {
  player.sprinting = false;
  gait.top_speed *= tuning.crouch_speed_scale;
  gait.overspeed_scale = 1;
  if (std::abs(player.velocity.x) > gait.top_speed) gait.friction = tuning.crouch_slide_friction;
}

static void sprint(Player& player, const Tick& tick, Gait& gait) {
  const Tuning& tuning = tick.tuning;
  const bool wants_to = player.grounded ? tick.intent.run_held : player.sprinting;
  const bool may = tuning.sprint_enabled && wants_to;
  player.sprinting = may && std::abs(player.velocity.x) > tuning.run_max_speed;
  const bool speeding_up = may && player.grounded && player.velocity.x * tick.intent.x >= 0;
  if (!player.sprinting && !speeding_up) return;
  gait.top_speed = tick.physics.top_speed();
  gait.acceleration = tuning.sprint_acceleration;
}

Gait choose_gait(Player& player, const Tick& tick) {
  const Tuning& tuning = tick.tuning;
  Gait gait{tuning.run_max_speed, tuning.run_acceleration, tuning.run_friction, tuning.run_overspeed_scale};
  if (player.crouching && player.grounded) {
    crawl_or_slide(player, tuning, gait);
  } else {
    sprint(player, tick, gait);
  }

  if (player.swimming) gait.top_speed *= tuning.water_speed_scale;
  gait.top_speed *= 1 + tuning.slope_speed_change * downhill_sine(player) * tick.intent.x;
  if (player.grounded && (player.surface == Surface::ice || player.surface == Surface::thin_ice)) {
    gait.acceleration *= tuning.ice_grip;
    gait.friction *= tuning.ice_grip;
  }
  return gait;
}

} // namespace hangtime
