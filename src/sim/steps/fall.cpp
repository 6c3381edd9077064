// Gravity, on the way up and on the way down. Up is negative.
#include "sim/tick.hpp"

namespace hangtime {

static double adjust_gravity(Player& player, const Tick& tick, double gravity, bool fast_falling);

/// It runs on the ground too, where `move` finds the floor in the way and sets the speed back to 0.
void fall(Player& player, const Tick& tick) {
  double& vy = player.velocity.y;
  const double vy_before = vy;
  const bool rising = vy < 0;
  const bool fast_falling = !rising && tick.intent.y > 0; // Down is held.

  // The fall has a gravity of its own. A heavier one keeps the jump from feeling floaty.
  const double gravity = rising ? tick.physics.gravity() : tick.physics.fall_gravity();
  vy += adjust_gravity(player, tick, gravity, fast_falling) * tick.dt;
  add_vertical_wind(player, tick);

  // Nothing falls faster than the terminal velocity.
  double terminal_velocity = tick.tuning.fall_max_speed;
  if (fast_falling) terminal_velocity *= tick.tuning.fall_fast_scale;
  vy = std::min(vy, terminal_velocity);

  track_fall_energy(player, tick, vy_before); // Only limits a bounce, should the fall end in one.
}

/// Everything that makes gravity lighter or heavier for a while. With the default settings, in open air, none of it
/// applies.
static double adjust_gravity(Player& player, const Tick& tick, double gravity, bool fast_falling) {
  // A jump, on its way up or down, may be shaped by a hang at the top or the like (jump_arc.cpp).
  if (player.is_jumping()) gravity = gravity_in_jump(player, tick, gravity);
  // A bounce that rose under less gravity than it fell would come back higher every time.
  if (player.flight == Flight::bounce) gravity = tick.physics.fall_gravity();
  if (fast_falling) gravity *= tick.tuning.fall_fast_scale;
  if (player.swimming) gravity *= tick.tuning.water_gravity_scale;
  return gravity * gravity_field_scale(player, tick);
}

} // namespace hangtime
