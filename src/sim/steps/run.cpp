#include "sim/tick.hpp"

namespace hangtime {

/// What the buttons can do, before the ground or the air has had its say.
struct Gait {
  double top_speed;
  double acceleration;
  double friction;
};

/// The run button counts on the ground. In the air, a sprint lasts for as long as it is faster than a walk.
static void take_up_sprint(Player& player, const Tick& tick, Gait& gait) {
  const Tuning& tuning = tick.tuning;
  const bool pressing_on = player.grounded && tick.intent.run_held && player.velocity.x * tick.intent.x >= 0;
  const bool is_fast = std::abs(player.velocity.x) > tuning.run_max_speed;
  player.sprinting = tuning.sprint_enabled && is_fast && (player.grounded ? tick.intent.run_held : player.sprinting);
  if (!player.sprinting && !(tuning.sprint_enabled && pressing_on)) return;
  gait.top_speed = tick.physics.top_speed();
  gait.acceleration = tuning.sprint_acceleration;
}

static Gait gait_of(Player& player, const Tick& tick) {
  const Tuning& tuning = tick.tuning;
  Gait gait{tuning.run_max_speed, tuning.run_acceleration, tuning.run_friction};
  if (player.crouching && player.grounded) {
    player.sprinting = false;
    gait.top_speed *= tuning.crouch_speed_scale;
    if (std::abs(player.velocity.x) > gait.top_speed) gait.friction = tuning.crouch_slide_friction;
  } else {
    take_up_sprint(player, tick, gait);
  }
  if (player.swimming) gait.top_speed *= tuning.water_speed_scale;
  gait.top_speed *= 1 + tuning.slope_speed_change * downhill_sine(player) * tick.intent.x;
  return gait;
}

/// What friction slows the player to. In a jump from moving ground, that may be the speed which it lent.
static double resting_speed(const Player& player, const Tuning& tuning) {
  if (!tuning.jump_keep_carry || !player.is_jumping()) return 0;
  return std::clamp(player.carry.x, std::min(player.velocity.x, 0.0), std::max(player.velocity.x, 0.0));
}

static void drag_in_air(Player& player, const Tick& tick) {
  const Tuning& tuning = tick.tuning;
  const double rise = -player.velocity.y;
  if (player.grounded || tuning.run_air_drag == 0) return;
  if (tuning.run_air_drag_rise == 0 || (rise > 0 && rise < tuning.run_air_drag_rise))
    player.velocity.x /= 1 + tuning.run_air_drag * tick.dt;
}

void run(Player& player, const Tick& tick) {
  // Steering straight back would undo a wall jump.
  if (player.timers.wall_lock > 0) return;

  const Tuning& tuning = tick.tuning;
  const Gait gait = gait_of(player, tick);
  const double grip = player.surface == Surface::ice || player.surface == Surface::thin_ice ? tuning.ice_grip : 1;
  const double acceleration = gait.acceleration * (player.grounded ? grip : tuning.run_air_control);
  const double friction = player.grounded ? gait.friction * grip : tuning.run_air_friction;
  const bool own_turn = !player.grounded && tuning.run_air_turn_scale > 0;

  // Speed above the top speed fades by friction. Clamping it would erase every impulse.
  const double speed_ahead = player.velocity.x * tick.intent.x;
  double rate = acceleration;
  if (tick.intent.x == 0) rate = friction;
  if (speed_ahead > gait.top_speed)
    rate = friction * (player.crouching && player.grounded ? 1 : tuning.run_overspeed_scale);
  if (speed_ahead < 0) rate *= own_turn ? tuning.run_air_turn_scale : tuning.run_turn_scale;
  const double target = tick.intent.x == 0 ? resting_speed(player, tuning) : tick.intent.x * gait.top_speed;
  player.velocity.x = approach(player.velocity.x, target, rate * tick.dt);

  // A player who has come to rest stays put, however steep the ground.
  if (player.velocity.x != 0) player.velocity.x += tuning.slope_pull * downhill_sine(player) * tick.dt;
  drag_in_air(player, tick);
}

} // namespace hangtime
