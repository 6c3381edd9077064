// A dash holds one velocity, free of gravity and steering. A jump ends it early (see `launch`), and
// so skips the slowing down: that is how the jump keeps the dash's speed.
#include "sim/tick.hpp"

#include <numbers>

namespace hangtime {

static void begin_dash(Player& player, Tick& tick) {
  const Tuning& tuning = tick.tuning;
  const int y = player.grounded ? std::min(tick.intent.y, 0) : tick.intent.y;
  const int x = tick.intent.x == 0 && y == 0 ? player.facing : tick.intent.x;
  const double speed = tuning.dash_speed / (x != 0 && y != 0 ? std::numbers::sqrt2 : 1);
  if (y < 0) launch(player, 0, Flight::not_a_jump); // Upwards leaves the ground, and its coyote time.
  player.velocity = {x * speed, y * speed};
  set_flight(player, Flight::not_a_jump);
  player.dashing = player.dash_used = true;
  player.climbing = false;
  player.timers.dash = tick.ticks_in(tuning.dash_time);
  player.timers.dash_cooldown = tick.ticks_in(tuning.dash_time + tuning.dash_cooldown);
  player.timers.dash_buffer = player.timers.wall_lock = 0;
  tick.events.add(Event::dash);
}

static void end_dash(Player& player, const Tuning& tuning) {
  player.dashing = false;
  Vec2& velocity = player.velocity;
  const double speed = std::sqrt(velocity.x * velocity.x + velocity.y * velocity.y);
  if (speed > tuning.dash_end_speed) velocity = velocity * (tuning.dash_end_speed / speed);
}

void dash(Player& player, Tick& tick) {
  const Timers& timers = player.timers;
  if (player.dashing && timers.dash == 0) end_dash(player, tick.tuning);
  const bool ready = tick.has_dash() && !player.dash_used && timers.dash_cooldown == 0 && !player.is_stunned();
  if (ready && timers.dash_buffer > 0) begin_dash(player, tick);
}

} // namespace hangtime
