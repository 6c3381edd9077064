#include "sim/tick.hpp"

namespace hangtime {

/// Variable height: letting go while rising keeps only a share of the speed, once.
static void cut_if_released(Player& player, const Tick& tick) {
  if (player.flight != Flight::jump || tick.intent.jump_held) return;
  player.flight = Flight::released_jump;
  if (tick.tuning.jump_release == JumpRelease::cut && player.velocity.y < 0) {
    player.velocity.y *= tick.tuning.jump_release_cut;
  }
}

/// A one-way top holds only feet that are at or above it, so sinking by a hair is enough.
static bool drop_through(Player& player, const Tick& tick) {
  const Vec2 just_below = player.position + Vec2{0, grain};
  const bool held_up = player.grounded || (player.climbing && tick.intent.x == 0);
  if (!held_up || tick.intent.y <= 0 || !tick.collider.fits(just_below)) return false;
  player.position = just_below;
  // Keep ahead of a platform that is sinking too.
  launch(player, std::max(player.carry.y, 0.0), Flight::not_a_jump);
  return true;
}

static bool jump_off_ground(Player& player, const Tick& tick) {
  if (player.timers.coyote == 0) return false;
  // Moving ground lends its speed, but a sinking lift takes none away.
  player.velocity.x += player.carry.x;
  launch(player, -tick.physics.launch_speed() + std::min(player.carry.y, 0.0), Flight::jump);
  return true;
}

static bool jump_in_air(Player& player, Tick& tick) {
  if (player.air_jumps_used >= tick.tuning.jump_air_jumps) return false;
  ++player.air_jumps_used;
  launch(player, std::min(-tick.physics.launch_speed(), player.velocity.y), Flight::jump);
  tick.events.add(Event::air_jump);
  return true;
}

void jump(Player& player, Tick& tick) {
  cut_if_released(player, tick);

  // Coyote time: the ground still counts for a moment after it is gone.
  Timers& timers = player.timers;
  if (player.grounded || player.climbing) timers.coyote = tick.window_of(tick.tuning.jump_coyote_time);
  // With both assists off, each timer runs for just this tick, and says "on the ground" or "pressed".
  if (timers.jump_buffer == 0 || player.is_stunned()) return;

  if (drop_through(player, tick)) {
    timers.jump_buffer = 0;
  } else if (jump_in_water(player, tick) || jump_off_ground(player, tick) || jump_off_wall(player, tick) ||
             jump_in_air(player, tick)) {
    timers.jump_buffer = 0;
    tick.events.add(Event::jump);
  }
}

} // namespace hangtime
