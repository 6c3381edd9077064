// The jump. A press launches it, gravity bends it (fall.cpp), and letting go cuts it short. Up is negative.
#include "sim/tick.hpp"

namespace hangtime {

/// A press on the ground jumps. Two assists stretch those words: a press still counts for a moment after it was made
/// (the jump buffer), and the ground for a moment after it was left (coyote time).
void jump(Player& player, Tick& tick) {
  const bool on_ground = player.grounded || player.climbing || player.hanging;
  if (on_ground) player.timers.coyote = tick.window_of(tick.tuning.jump_coyote_time);
  if (!jump_is_pressed(player) || player.timers.coyote == 0) return;

  const Player before = player;
  start_jump(player, tick);
  use_jump_press(player, tick);
  add_momentum(player, tick, before); // Of a run-up or a moving floor. A standing jump has none.
}

/// Every kind of jump leaves through here.
void start_jump(Player& player, Tick& tick) {
  launch(player, -tick.physics.launch_speed(), Flight::jump);

  // Both are 0 unless the physics asks: a time at full speed, and a time that even a tap counts as held.
  player.timers.jump_hold = static_cast<Timers::Count>(tick.physics.hold_ticks());
  player.timers.least_hold = tick.ticks_in(tick.tuning.jump_least_hold);
  if (player.timers.least_hold > 0) tick.intent.jump_held = true;
}

/// Variable height: on the first tick that the button is up, the jump loses some of its upward speed.
void release_jump(Player& player, const Tick& tick) {
  if (player.flight != Flight::jump || tick.intent.jump_held) return;
  player.flight = Flight::released_jump;

  const Tuning& tuning = tick.tuning;
  double& vy = player.velocity.y;
  const double vy_before = vy;
  if (tuning.jump_release == JumpRelease::cut && vy < 0) vy *= tuning.jump_release_cut;
  if (tuning.jump_release == JumpRelease::limit) vy = std::max(vy, -tuning.jump_release_speed);
  // JumpRelease::gravity leaves the speed alone, and makes the rest of the rise heavier instead (jump_arc.cpp).

  spare_impulse_from_cut(player, vy_before); // Only if the jump was made on top of a spring or the like.
}

} // namespace hangtime
