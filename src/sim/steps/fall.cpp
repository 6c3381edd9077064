// Gravity, on the way up and on the way down.
#include "sim/physics/arc.hpp"
#include "sim/tick.hpp"

namespace hangtime {

static double gravity_for(const Player& player, const Tick& tick) {
  const Tuning& tuning = tick.tuning;
  const double vy = player.velocity.y;
  const bool jumping = player.flight == Flight::jump || player.flight == Flight::released_jump;

  if (vy >= 0) {
    const bool hangs = jumping && tick.intent.jump_held && vy < tuning.jump_apex_speed;
    return tick.physics.fall_gravity() * (hangs ? tuning.jump_apex_gravity_scale : 1);
  }
  // A bounce that rose under less gravity than it fell would come back faster every time.
  if (player.flight == Flight::bounce) return tick.physics.fall_gravity();
  const double gravity = tick.physics.gravity();
  if (!jumping) return gravity;
  if (tick.intent.jump_held || tuning.jump_release == JumpRelease::none) return with_hang(gravity, vy, tick.dt, tuning);
  return gravity * (tuning.jump_release == JumpRelease::gravity ? tuning.jump_release_gravity_scale : 1);
}

void fall(Player& player, const Tick& tick) {
  const Tuning& tuning = tick.tuning;
  double& vy = player.velocity.y;
  const double fast_fall = tick.intent.y > 0 && vy >= 0 ? tuning.fall_fast_scale : 1;
  const double water_scale = player.swimming ? tuning.water_gravity_scale : 1;
  vy += gravity_for(player, tick) * fast_fall * water_scale * tick.dt;

  // An updraught lifts no faster than the terminal velocity, but never slows a faster rise.
  vy = std::max(vy + tick.wind.y * tick.dt, std::min(vy, -tuning.fall_max_speed));
  // The terminal velocity.
  vy = std::min(vy, tuning.fall_max_speed * fast_fall);
}

} // namespace hangtime
