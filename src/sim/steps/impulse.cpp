// When a jump meets an impulse: the upward speed from a spring, a bounce, a ramp, a hit or the caller of `step`.
//
// Neither may spoil the other. A jump made while an impulse is still lifting the player leaves at the faster of the two
// speeds, not at their sum. Letting go then takes back only what the jump added, so the player always gets at least as
// high as with no jump at all. A ramp that is about to launch the player counts as if it had. A jump pressed just after
// a bounce or a ramp has had part of its rise already, and gets only the rest.
#include "sim/tick.hpp"

namespace hangtime {

/// Whoever owns the state may add to the velocity between ticks. If that sends the player up, it is a spring in all
/// but name. What gravity undoes in a tick is only a force, and must not keep the player from standing or jumping.
void take_impulse(Player& player, const Tick& tick) {
  const double gained = std::min(player.last_vy, 0.0) - player.velocity.y;
  if (gained > std::max(tick.physics.gravity(), tick.physics.fall_gravity()) * tick.dt)
    launch(player, player.velocity.y, Flight::not_a_jump);
}

/// The upward speed; negative in a fall. A bounce or a running jump rises under more gravity than a plain jump, so its
/// speed is converted to the one that would get as high under plain gravity.
double rise_speed(const Player& player, const Tick& tick) {
  if (player.velocity.y >= 0) return -player.velocity.y;
  const Physics& physics = tick.physics;
  const bool bounced = player.flight == Flight::bounce;
  const double gravity_ratio = bounced ? physics.fall_gravity() / physics.gravity() : player.jump_scale;
  return -player.velocity.y / std::sqrt(gravity_ratio);
}

/// How much of an upward speed is owed to an impulse, and not to a jump or a dash.
static double impulse_in(const Player& player, double rise) {
  if (player.dashing) return 0;
  if (!player.is_jumping()) return rise;
  return player.jump_gain ? rise - *player.jump_gain : 0;
}

/// For a jump that has just started from `before`, and has had `ticks_held` of its hold already.
void keep_impulse(Player& player, const Tick& tick, const Player& before, double ticks_held) {
  const bool supported = before.grounded || before.climbing || before.hanging;
  const double rise = supported ? rise_from_ramp(before, tick) : rise_speed(before, tick);
  const double jump_speed = -player.velocity.y;
  const double speed = std::max(jump_speed, rise);
  player.velocity.y = -speed;
  if (const double impulse = impulse_in(before, rise); impulse > 0) player.jump_gain = speed - impulse;

  // The hold makes up only the height that the faster start does not give.
  const double height_of_hold = jump_speed * (tick.physics.hold_ticks() - ticks_held) * tick.dt;
  const double height_gained = (speed * speed - jump_speed * jump_speed) / (2 * tick.physics.gravity());
  player.timers.jump_hold = tick.ticks_in(std::max(height_of_hold - height_gained, 0.0) / speed);
}

void start_midair_jump(Player& player, Tick& tick) {
  const Player before = player;
  start_jump(player, tick);
  keep_impulse(player, tick, before);
}

/// For a jump that has just started in the coyote time of a bounce or a ramp.
void shorten_late_jump(Player& player, const Tick& tick, const Player& before) {
  const Physics& physics = tick.physics;
  const double risen = std::max(before.launched_from_y - player.position.y, 0.0);
  const double ticks_held = std::min(risen / (physics.launch_speed() * tick.dt), 1.0 * physics.hold_ticks());
  const double risen_after_hold = risen - physics.hold_ticks() * physics.launch_speed() * tick.dt;
  if (risen_after_hold > 0) {
    // v² falls by 2·g for each pixel risen. The half step is as in `exact_arc`.
    const double half_step = physics.gravity() * tick.dt / 2;
    const double speed = physics.launch_speed() - half_step;
    const double speed_squared = speed * speed - 2 * physics.gravity() * risen_after_hold;
    player.velocity.y = -(half_step + std::sqrt(std::max(speed_squared, 0.0)));
  }
  keep_impulse(player, tick, before, ticks_held);
}

void keep_impulse_after_cut(Player& player, double vy_before_cut) {
  if (!player.jump_gain) return;
  const double vy_without_jump = vy_before_cut + *player.jump_gain;
  player.velocity.y = std::min(player.velocity.y, vy_without_jump);
  player.jump_gain = vy_without_jump - player.velocity.y;
}

/// The same for the extra gravity of a release, which takes the jump's gain back a little on each tick.
double keep_impulse_under_gravity(Player& player, const Tick& tick, double gravity) {
  if (!player.jump_gain || player.flight != Flight::released_jump) return gravity;
  const double plain_gravity = tick.physics.gravity() * player.jump_scale;
  const double extra_loss = (gravity - plain_gravity) * tick.dt;
  if (extra_loss <= 0) return gravity;
  const double gain = *player.jump_gain;
  player.jump_gain = std::max(gain - extra_loss, 0.0);
  return extra_loss <= gain ? gravity : plain_gravity + gain / tick.dt;
}

} // namespace hangtime
