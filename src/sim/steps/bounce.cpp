// Bounce pads and bouncy ground give back a share of the landing speed.
#include "sim/tick.hpp"

namespace hangtime {

/// What a bounce will rise against, wind included.
static double gravity_of_bounce(const Player& player, const Tick& tick) {
  const double water_scale = player.swimming ? tick.tuning.water_gravity_scale : 1;
  return tick.physics.fall_gravity() * water_scale * gravity_field_scale(player, tick) + tick.wind.y;
}

/// A fast fall or a running jump lands harder than its height accounts for, and giving that back would pump the bounce
/// up. So from the moment that gravity is heavier, add up what the plain kind would have given over the same way.
/// `vy` is the speed before this tick's gravity.
void track_fall_energy(Player& player, const Tick& tick, double vy) {
  if (vy < 0 || player.grounded) {
    player.fall_energy.reset();
    // The tick that turns a rise into a fall still has the rise's gravity, which may be far heavier.
    const bool turned = vy < 0 && player.velocity.y > 0;
    if (turned && player.velocity.y > 2 * gravity_of_bounce(player, tick) * tick.dt) player.fall_energy = 0;
    return;
  }
  const bool heavier = (tick.intent.y > 0 && tick.tuning.fall_fast_scale > 1) || player.jump_scale > 1;
  if (!player.fall_energy && !heavier) return;
  const double gained = 2 * gravity_of_bounce(player, tick) * vy * tick.dt;
  const double terminal = tick.tuning.fall_max_speed;
  const double squared = player.fall_energy ? *player.fall_energy + gained : vy * vy;
  player.fall_energy = static_cast<float>(std::clamp(squared, 0.0, terminal * terminal));
}

static double landing_speed(const Player& player) {
  return player.fall_energy ? std::min<double>(player.velocity.y, std::sqrt(*player.fall_energy)) : player.velocity.y;
}

bool bounce(Player& player, Tick& tick, const Floor& floor) {
  const Tuning& tuning = tick.tuning;
  const double share = floor.surface == Surface::bounce_pad ? tuning.bounce_pad : tuning.bounce_ground;
  const double rebound = landing_speed(player) * share;
  const double height = rebound * rebound / (2 * tick.physics.fall_gravity());
  // Ever smaller bounces would go on for ever, so one too small to see is a landing.
  constexpr double least_height = 2;
  // So is one that a single tick's pull would undo: that pull alone would feed the next.
  const double pull = gravity_of_bounce(player, tick) * tick.dt;
  if (height < least_height || rebound <= pull || player.climbing || player.hanging) return false;

  launch(player, -rebound, Flight::bounce);
  player.launched_from_y = floor.y;
  refill_abilities(player);
  player.carry = velocity_of(floor, tick);
  // Bouncy ground is still ground: a jump works, where it would go higher than the bounce.
  if (height < tuning.jump_height) player.timers.coyote = tick.window_of(tuning.jump_coyote_time + tick.dt);
  tick.events.add(Event::bounce);
  return true;
}

} // namespace hangtime
