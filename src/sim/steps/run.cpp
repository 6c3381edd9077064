// Running. The sideways speed moves towards a target at a fixed rate; the buttons and the ground choose both.
// `approach(value, target, amount)` is the value moved by that amount towards the target, and never past it.
#include "sim/tick.hpp"

namespace hangtime {

static double turn_scale(const Player& player, const Tuning& tuning);
static void drag_in_air(Player& player, const Tick& tick);

void run(Player& player, const Tick& tick) {
  if (player.timers.wall_lock > 0) return; // Steering straight back would undo a wall jump.

  const Tuning& tuning = tick.tuning;
  const Gait gait =
      choose_gait(player, tick); // The numbers of a walk, unless sprinting, crouching, on ice or the like.
  const double acceleration = player.grounded ? gait.acceleration : gait.acceleration * tuning.run_air_control;
  const double friction = player.grounded ? gait.friction : tuning.run_air_friction;

  double& vx = player.velocity.x;
  const int direction = tick.intent.x;
  const double target = direction * gait.top_speed;
  if (direction == 0) {
    // Brake. The resting speed is 0, except in a jump from a moving floor.
    vx = approach(vx, resting_speed(player, tick), friction * tick.dt);
  } else if (vx * direction < 0) {
    // Turn round.
    vx = approach(vx, target, acceleration * turn_scale(player, tuning) * tick.dt);
  } else if (vx * direction <= gait.top_speed) {
    // Accelerate.
    vx = approach(vx, target, acceleration * tick.dt);
  } else {
    // Too fast, as after a dash or a hit. Friction wears the excess off; clamping it would erase every impulse.
    vx = approach(vx, target, friction * gait.overspeed_scale * tick.dt);
  }

  // Both are off by default.
  pull_downhill(player, tick, gait);
  drag_in_air(player, tick);
}

static double turn_scale(const Player& player, const Tuning& tuning) {
  const bool air_has_its_own = tuning.run_air_turn_scale > 0;
  return !player.grounded && air_has_its_own ? tuning.run_air_turn_scale : tuning.run_turn_scale;
}

/// It acts all the time in the air, or only while the upward speed is below `run_air_drag_rise` if that is set.
static void drag_in_air(Player& player, const Tick& tick) {
  const Tuning& tuning = tick.tuning;
  if (player.grounded || tuning.run_air_drag == 0) return;
  const double rise = -player.velocity.y;
  const bool near_top = rise > 0 && rise < tuning.run_air_drag_rise;
  if (tuning.run_air_drag_rise == 0 || near_top) player.velocity.x /= 1 + tuning.run_air_drag * tick.dt;
}

} // namespace hangtime
