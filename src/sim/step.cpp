// One tick, in order. Start reading here; each step is a short function in steps/.
//
// A plain platformer needs five of them: release_jump, jump, run, fall and move. The others do nothing until a setting
// switches them on or the level has the thing. Distances are pixels, times are seconds, and y grows downwards.
//
// The steps share a `Tick` (tick.hpp). `tick.intent` is the buttons (buttons.cpp). `tick.tuning` is the settings as a
// file gives them, so `jump.height` is `jump_height`; physics/tunables.cpp lists them with their defaults.
// `tick.physics` is what follows from the settings, such as gravity. docs/architecture.md says how to add a setting.
#include "sim/tick.hpp"

#include <utility>

namespace hangtime {

static void play_tick(State& state, Tick& tick) {
  Player& player = state.player;

  // 1. The world acts first: platforms carry the player, and the caller of `step` may have pushed them.
  const Vec2 carried_from = player.position;
  ride_platforms(player, tick);
  if (player.dead) return;
  take_impulse(player, tick);

  // 2. Buttons set the velocity.
  climb(player, tick);
  crouch(player, tick);
  grab_ledge(player, tick);
  dash(player, tick);
  release_jump(player, tick); // Of an earlier jump, so that none is cut on the tick that it starts.
  // A press of jump can mean four things. The first that is possible uses it up.
  drop_through(player, tick);
  jump_in_water(player, tick);
  jump(player, tick);
  jump_in_air(player, tick);

  // 3. Accelerations change the velocity.
  swim(player, tick);
  feel_wind(player, tick);
  if (!player.dashing && !player.climbing && !player.hanging) {
    run(player, tick);
    fall(player, tick);
  }
  slide_down_wall(player, tick);

  // 4. The new velocity moves the player's box. Velocity first and position second is semi-implicit Euler; the other
  // order would gain energy on every bounce. A floor that stops the box sets `grounded`, and ends the jump.
  const Path path = move(player, tick);

  // 5. The level answers: spikes, springs, enemies, gems and the goal.
  touch_objects(state, tick, carried_from, path);
  crack_ice(state, tick);
  move_chaser(state, tick);
}

/// With `respawn.restart_movers`, platforms and enemies wait for the player's first button.
static double time_after_tick(const Level& level, const Physics& physics, const State& state, Buttons buttons) {
  const bool waiting = physics.tuning().respawn_restart_movers && state.time == 0 && buttons.empty();
  return waiting && Terrain::of(level).has_movers() ? state.time : state.time + physics.dt();
}

/// The game loop calls this at a fixed rate, 120 times a second by default. `state` is all that lasts from one call to
/// the next.
Events step(const Level& level, const Physics& physics, State& state, Buttons buttons, MovingSolids solids,
            Contacts* contacts) {
  Tick tick{level, physics, state, time_after_tick(level, physics, state, buttons), solids};
  state.time = tick.end_time;
  tick.events = std::exchange(state.pending, {}); // Take over the events of what the caller did between ticks.
  if (!state.finished) {
    state.player.timers.count_down();   // Each counts ticks, and stops at 0.
    read_buttons(state, tick, buttons); // Fills in `tick.intent`, and starts the jump buffer on a new press.
    if (state.player.dead) {
      await_respawn(state, tick);
    } else {
      play_tick(state, tick);
    }
  }

  // So that the next tick can tell if the caller has pushed or killed the player in between.
  state.player.last_vy = state.player.velocity.y;
  state.player.awaits_respawn = state.player.dead;
  if (contacts != nullptr) *contacts = contacts_of(state.player, tick);
  return tick.events;
}

Events step(const Level& level, const Physics& physics, State& state, Buttons buttons) {
  return step(level, physics, state, buttons, {});
}

} // namespace hangtime
