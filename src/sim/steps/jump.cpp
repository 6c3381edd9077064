// The jump. A press launches it, gravity bends it (fall.cpp), and letting go cuts it short. Up is negative.
//
// `player.flight` says what sent the player up. It is `jump` from the launch, `released_jump` once the button is up,
// and `not_a_jump` again from the landing.
#include "sim/tick.hpp"

namespace hangtime {

/// A press on the ground jumps. Two assists stretch those words: a press still counts for a moment after it was made
/// (the jump buffer), and the ground for a moment after it was left (coyote time). Each is a timer.
/// `window_of` turns seconds into ticks and adds this one, so with both set to 0 this is the plain rule.
void jump(Player& player, Tick& tick) {
  const bool supported = player.grounded || player.climbing || player.hanging;
  if (supported) player.timers.coyote = tick.window_of(tick.tuning.jump_coyote_time);
  if (!has_buffered_jump(player) || player.timers.coyote == 0) return;

  const Player before = player;
  start_jump(player, tick);
  use_buffered_jump(player, tick);
  add_momentum(player, tick, before); // Of a run-up or a moving floor. A standing jump has none.
}

/// Every kind of jump starts here. The speed is about 2 × height / time to apex (physics/arc.cpp).
void start_jump(Player& player, Tick& tick) {
  launch(player, -tick.physics.launch_speed(), Flight::jump); // Sets vy, and clears `grounded` and the coyote time.
  start_hold_timers(player, tick);                            // For settings that are off by default (jump_arc.cpp).
}

/// Variable height: on the first tick that the button is up, the jump loses some of its upward speed.
void release_jump(Player& player, const Tick& tick) {
  if (player.flight != Flight::jump || tick.intent.jump_held) return;
  player.flight = Flight::released_jump;

  const Tuning& tuning = tick.tuning;
  double& vy = player.velocity.y;
  const double vy_before = vy;
  if (tuning.jump_release == JumpRelease::cut && vy < 0) vy *= tuning.jump_release_cut; // The default.
  if (tuning.jump_release == JumpRelease::limit) vy = std::max(vy, -tuning.jump_release_speed);
  // JumpRelease::gravity leaves the speed alone, and makes the rest of the rise heavier instead (jump_arc.cpp).

  keep_impulse_after_cut(player, vy_before); // Only if the jump was made on top of a spring or the like.
}

} // namespace hangtime
