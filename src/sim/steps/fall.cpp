// Gravity, on the way up and on the way down.
#include "sim/physics/arc.hpp"
#include "sim/tick.hpp"

#include <utility>

namespace hangtime {

static double gravity_for(const Player& player, const Tick& tick) {
  const Tuning& tuning = tick.tuning;
  const double vy = player.velocity.y / player.jump_scale;
  const bool jumping = player.is_jumping();

  if (vy >= 0) {
    const bool hangs = jumping && tick.intent.jump_held && vy < tuning.jump_apex_speed;
    return tick.physics.fall_gravity() * (hangs ? tuning.jump_apex_gravity_scale : 1);
  }
  // A bounce that rose under less gravity than it fell would come back faster every time.
  if (player.flight == Flight::bounce) return tick.physics.fall_gravity();
  const double gravity = tick.physics.gravity();
  if (!jumping) return gravity;
  if (player.flight == Flight::jump && player.timers.jump_hold > 0) return 0;
  if (tick.intent.jump_held || tuning.jump_release == JumpRelease::none) return with_hang(gravity, vy, tick.dt, tuning);
  return gravity * (tuning.jump_release == JumpRelease::gravity ? tuning.jump_release_gravity_scale : 1);
}

/// As with a cut, the extra gravity of a release may take back only what the jump gave.
static double sparing_a_throw(Player& player, const Tick& tick, double gravity) {
  const double plain = tick.physics.gravity() * player.jump_scale;
  const double extra = (gravity - plain) * tick.dt;
  if (player.flight != Flight::released_jump || player.velocity.y >= 0 || extra <= 0) return gravity;
  const double gain = std::exchange(player.jump_gain, std::max(player.jump_gain - extra, 0.0));
  return extra <= gain ? gravity : plain + gain / tick.dt;
}

static double scale_of_fields(const Player& player, const Tick& tick) {
  const Vec2 feet{leaning_x(player), player.position.y};
  double scale = 1;
  tick.terrain.for_each<GravityField>(point_box(feet), [&](const GravityField& field, int) {
    if (field.box.contains(feet))
      scale = field.top + (field.bottom - field.top) * (feet.y - field.box.top) / field.box.height();
  });
  return scale;
}

void fall(Player& player, const Tick& tick) {
  const Tuning& tuning = tick.tuning;
  double& vy = player.velocity.y;
  const double fast_fall = tick.intent.y > 0 && vy >= 0 ? tuning.fall_fast_scale : 1;
  const double water_scale = player.swimming ? tuning.water_gravity_scale : 1;
  const double gravity = sparing_a_throw(player, tick, gravity_for(player, tick) * player.jump_scale);
  follow_plain_fall(player, tick, fast_fall * player.jump_scale > 1);
  vy += gravity * fast_fall * water_scale * scale_of_fields(player, tick) * tick.dt;

  // An updraught lifts no faster than the terminal velocity, but never slows a faster rise.
  vy = std::max(vy + tick.wind.y * tick.dt, std::min(vy, -tuning.fall_max_speed));
  // The terminal velocity.
  vy = std::min(vy, tuning.fall_max_speed * fast_fall);
}

/// The upward speed that would go as high under plain gravity as the player is going now; negative in a fall.
double plain_rise(const Player& player, const Tick& tick) {
  const Physics& physics = tick.physics;
  const double heavier =
      player.flight == Flight::bounce ? physics.fall_gravity() / physics.gravity() : player.jump_scale;
  return -player.velocity.y / (player.velocity.y < 0 ? std::sqrt(heavier) : 1);
}

} // namespace hangtime
