// Down and jump together drop through a one-way platform.
#include "sim/tick.hpp"

namespace hangtime {

void drop_through(Player& player, const Tick& tick) {
  const bool held_up = player.grounded || (player.climbing && tick.intent.x == 0);
  if (!has_buffered_jump(player) || tick.intent.y <= 0 || !held_up) return;
  // A one-way top holds only feet that are at or above it, so sinking by a hair is enough.
  if (!tick.collider.fits(player.position + Vec2{0, grain})) return;
  player.position.y += grain;
  player.timers.jump_buffer = 0;

  // But a slope falls away from a runner, who has to sink a little faster than it does.
  const double descent_now = player.velocity.x * player.slope;
  const double descent_at_top_speed = tick.intent.x * tick.physics.top_speed() * player.slope;
  const double descent = std::max(std::max(descent_now, descent_at_top_speed), 0.0);
  if (descent > 0) tick.collider.go_vertically(player.position, to_grain(descent * tick.dt + 0.25));
  // And keep ahead of a platform that is sinking too.
  launch(player, descent + std::max(player.carry.y, 0.0), Flight::not_a_jump);
}

} // namespace hangtime
