#include "sim/tick.hpp"

#include <limits>

namespace hangtime {

/// Variable height: letting go while rising keeps only a share of the speed, or at most a certain speed, once.
static void cut_if_released(Player& player, const Tick& tick) {
  if (player.flight != Flight::jump || tick.intent.jump_held) return;
  player.flight = Flight::released_jump;
  double& vy = player.velocity.y;
  const double without_the_jump = vy + player.jump_gain;
  if (tick.tuning.jump_release == JumpRelease::cut && vy < 0) vy *= tick.tuning.jump_release_cut;
  if (tick.tuning.jump_release == JumpRelease::limit) vy = std::max(vy, -tick.tuning.jump_release_speed);
  // Cut only what the jump gave.
  vy = std::min(vy, without_the_jump);
  player.jump_gain = without_the_jump - vy;
}

/// Every kind of jump leaves through here. One made on the way up from a throw adds to it, and never takes from it.
void launch_jump(Player& player, Tick& tick, double speed, double hold_spent) {
  const double rise = player.grounded || player.climbing || player.hanging ? 0 : plain_rise(player, tick);
  const double thrown = player.dashing ? 0 : rise - player.jump_gain;
  const double faster = std::max(speed, rise);
  launch(player, -faster, Flight::jump);
  player.jump_gain = thrown > 0 ? faster - thrown : std::numeric_limits<double>::infinity();
  // The hold makes up only the height that a faster throw lacks.
  const double lacking = speed * (tick.physics.hold_ticks() - hold_spent) * tick.dt -
                         (faster * faster - speed * speed) / (2 * tick.physics.gravity());
  player.timers.jump_hold = tick.ticks_in(std::max(lacking, 0.0) / faster);
  player.timers.least_hold = tick.ticks_in(tick.tuning.jump_least_hold);
  tick.intent.jump_held = tick.intent.jump_held || player.timers.least_hold > 0;
}

/// A late jump from a pad or a ramp has had some of its rise already, and gets only the rest.
static void launch_late_jump(Player& player, Tick& tick) {
  const Physics& physics = tick.physics;
  const double risen = std::max(player.thrown_at - player.position.y, 0.0);
  const double held = std::min(risen / (physics.launch_speed() * tick.dt), 1.0 * physics.hold_ticks());
  const double left_over = std::max(risen - physics.hold_ticks() * physics.launch_speed() * tick.dt, 0.0);
  const double half_step = physics.gravity() * tick.dt / 2; // As in `exact_arc`.
  const double smooth = physics.launch_speed() - half_step;
  const double speed = half_step + std::sqrt(std::max(smooth * smooth - 2 * physics.gravity() * left_over, 0.0));
  launch_jump(player, tick, left_over > 0 ? speed : physics.launch_speed(), held);
}

static bool jump_off_ground(Player& player, Tick& tick) {
  if (player.timers.coyote == 0) return false;
  const Tuning& tuning = tick.tuning;
  const double pace = std::min(std::abs(player.velocity.x) / std::max(tick.physics.top_speed(), 1.0), 1.0);
  const double scale = 1 + tuning.jump_run_bonus * pace * pace;
  // Moving ground lends its speed, but a sinking lift takes none away.
  const double lent = std::max(-player.carry.y, 0.0);
  if (player.flight == Flight::bounce || player.flight == Flight::off_ramp) {
    launch_late_jump(player, tick);
    player.velocity.y -= lent;
  } else {
    launch_jump(player, tick, tick.physics.launch_speed() * scale + lent);
    player.jump_scale = scale;
  }
  // The boost does not pile up from one hop to the next.
  const double room = tick.physics.top_speed() + tuning.jump_boost - player.velocity.x * tick.intent.x;
  player.velocity.x += tick.intent.x * std::clamp(room, 0.0, tuning.jump_boost) + player.carry.x;
  return true;
}

static bool jump_in_air(Player& player, Tick& tick) {
  if (player.air_jumps_used >= tick.tuning.jump_air_jumps) return false;
  ++player.air_jumps_used;
  launch_jump(player, tick, tick.physics.launch_speed());
  tick.events.add(Event::air_jump);
  return true;
}

/// A one-way top holds only feet that are at or above it, so sinking by a hair is enough.
static bool drop_through(Player& player, const Tick& tick) {
  const bool held_up = player.grounded || (player.climbing && tick.intent.x == 0);
  if (!held_up || tick.intent.y <= 0) return false;
  // But a slope falls away from a runner, who has to sink a little faster than it does.
  const double downhill =
      std::max(player.velocity.x * player.slope, tick.intent.x * tick.physics.top_speed() * player.slope);
  const double sinking = std::max(downhill, 0.0);
  if (!tick.collider.fits(player.position + Vec2{0, grain})) return false;
  player.position.y += grain;
  if (sinking > 0) tick.collider.go_vertically(player.position, to_grain(sinking * tick.dt + 0.25));
  // And keep ahead of a platform that is sinking too.
  launch(player, sinking + std::max(player.carry.y, 0.0), Flight::not_a_jump);
  return true;
}

void jump(Player& player, Tick& tick) {
  cut_if_released(player, tick);

  // Coyote time: the ground still counts for a moment after it is gone.
  Timers& timers = player.timers;
  if (player.grounded || player.climbing || player.hanging)
    timers.coyote = tick.window_of(tick.tuning.jump_coyote_time);
  // With both assists off, each timer runs for just this tick, and says "on the ground" or "pressed".
  if (timers.jump_buffer == 0 || player.is_stunned()) return;

  if (drop_through(player, tick)) {
    timers.jump_buffer = 0;
  } else if (jump_in_water(player, tick) || jump_off_ground(player, tick) ||
             (!waits_for_floor(player, tick) && (jump_off_wall(player, tick) || jump_in_air(player, tick)))) {
    timers.jump_buffer = 0;
    tick.events.add(Event::jump);
  }
}

} // namespace hangtime
