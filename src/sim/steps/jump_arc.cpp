// Four ways to shape a jump by changing its gravity. All are off by default.
//
//   the hold             no gravity at first, for as long as the button stays down
//   the apex hang        lighter gravity near the top, while the button is down
//   release by gravity   heavier gravity for the rest of the rise, once the button is up
//   the run bonus        every speed and gravity scaled alike, so the jump is higher but takes as long
#include "sim/physics/arc.hpp"
#include "sim/tick.hpp"

namespace hangtime {

void start_hold_timers(Player& player, Tick& tick) {
  player.timers.jump_hold = static_cast<Timers::Count>(tick.physics.hold_ticks());
  // With `jump.least_hold`, the button counts as down for that long however short the tap. `read_buttons` keeps it up.
  player.timers.least_hold = tick.ticks_in(tick.tuning.jump_least_hold);
  if (player.timers.least_hold > 0) tick.intent.jump_held = true;
}

static double rising_gravity(const Player& player, const Tick& tick, double gravity, double vy) {
  const Tuning& tuning = tick.tuning;
  if (player.flight == Flight::jump && player.timers.jump_hold > 0) return 0;
  if (tick.intent.jump_held || tuning.jump_release == JumpRelease::none) return with_hang(gravity, vy, tick.dt, tuning);
  if (tuning.jump_release == JumpRelease::gravity) return gravity * tuning.jump_release_gravity_scale;
  return gravity;
}

static double falling_gravity(const Tick& tick, double gravity, double vy) {
  const bool hangs = tick.intent.jump_held && vy < tick.tuning.jump_apex_speed;
  return hangs ? gravity * tick.tuning.jump_apex_gravity_scale : gravity;
}

double gravity_in_jump(Player& player, const Tick& tick, double gravity) {
  const double standing_vy = player.velocity.y / player.jump_scale;
  if (standing_vy >= 0) return falling_gravity(tick, gravity, standing_vy) * player.jump_scale;
  const double shaped = rising_gravity(player, tick, gravity, standing_vy) * player.jump_scale;
  return keep_impulse_under_gravity(player, tick, shaped);
}

} // namespace hangtime
