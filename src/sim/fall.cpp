// Gravity, on the way up and on the way down.
#include "arc.hpp"
#include "tick.hpp"

namespace hangtime {
namespace {

bool in_a_jump(const Player& player) { return player.flight == Flight::jump || player.flight == Flight::released_jump; }

double speed_after_rising(const Player& player, const Tick& tick, double dt) {
  const double vy = player.velocity.y;
  // A bounce that rose under less gravity than it fell would come back faster every time.
  if (player.flight == Flight::bounce) return vy + tick.physics.fall_gravity() * dt;

  const double gravity = tick.physics.gravity();
  if (!in_a_jump(player)) return vy + gravity * dt;
  if (tick.intent.jump_held || tick.tuning.jump_release == JumpRelease::none) {
    return rise_with_hang(vy, gravity, dt, tick.tuning);
  }
  const bool heavier = tick.tuning.jump_release == JumpRelease::gravity;
  return vy + gravity * (heavier ? tick.tuning.jump_release_gravity_scale : 1) * dt;
}

double speed_after_falling(const Player& player, const Tick& tick, double dt) {
  const double vy = player.velocity.y;
  const bool hangs = in_a_jump(player) && tick.intent.jump_held && vy < tick.tuning.jump_apex_speed;
  return vy + tick.physics.fall_gravity() * (hangs ? tick.tuning.jump_apex_gravity_scale : 1) * dt;
}

} // namespace

void fall(Player& player, const Tick& tick) {
  const Tuning& tuning = tick.tuning;
  // Less gravity for a whole tick is the same as full gravity for part of it.
  const double dt = tick.dt * (player.swimming ? tuning.water_gravity_scale : 1);
  const double hurry = tick.intent.y > 0 ? tuning.fall_fast_scale : 1;
  const double pulled =
      player.velocity.y < 0 ? speed_after_rising(player, tick, dt) : speed_after_falling(player, tick, dt * hurry);

  // The terminal velocity bounds a fall, and also what an updraught can add to a rise.
  const double fastest_rise = std::min(pulled, -tuning.fall_max_speed);
  const double fastest_fall = tuning.fall_max_speed * hurry;
  player.velocity.y = std::clamp(pulled + tick.wind.y * tick.dt, fastest_rise, fastest_fall);
}

} // namespace hangtime
