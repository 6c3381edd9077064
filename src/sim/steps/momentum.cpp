// What a jump from the ground takes with it.
//
// A run makes it higher (`jump.run_bonus`) and pushes it on (`jump.boost`). A platform or a conveyor adds its own
// velocity, though a sinking lift takes none away.
#include "sim/tick.hpp"

namespace hangtime {

static double run_bonus_scale(const Player& player, const Tick& tick) {
  const double pace = std::min(std::abs(player.velocity.x) / std::max(tick.physics.top_speed(), 1.0), 1.0);
  return 1 + tick.tuning.jump_run_bonus * pace * pace;
}

/// It does not pile up from one hop to the next.
static double boost_of(const Player& player, const Tick& tick) {
  const double boost = tick.tuning.jump_boost;
  const double room = tick.physics.top_speed() + boost - player.velocity.x * tick.intent.x;
  return tick.intent.x * std::clamp(room, 0.0, boost);
}

/// For a jump that has just started from `before`.
void add_momentum(Player& player, const Tick& tick, const Player& before) {
  const double lift = std::max(-player.carry.y, 0.0);
  if (before.flight == Flight::bounce || before.flight == Flight::off_ramp) {
    shorten_late_jump(player, tick, before);
    player.velocity.y -= lift;
  } else {
    player.jump_scale = run_bonus_scale(player, tick);
    player.velocity.y = player.velocity.y * player.jump_scale - lift;
    keep_impulse(player, tick, before);
  }
  player.velocity.x += boost_of(player, tick) + player.carry.x;
}

/// What friction slows the player to. With `jump.keep_carry`, a jump keeps the speed of the floor that it left.
double resting_speed(const Player& player, const Tick& tick) {
  if (!tick.tuning.jump_keep_carry || !player.is_jumping()) return 0;
  return std::clamp(player.carry.x, std::min(player.velocity.x, 0.0), std::max(player.velocity.x, 0.0));
}

} // namespace hangtime
