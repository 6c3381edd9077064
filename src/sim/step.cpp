// One tick, in order. Start reading here; each step is a short function in steps/.
//
// A plain platformer needs five of them: jump, release_jump, run, fall and move. The others do nothing until the
// physics switches them on or the level has the thing. Distances are pixels, times are seconds, and y grows downwards.
#include "sim/tick.hpp"

#include <utility>

namespace hangtime {

static void play_tick(State& state, Tick& tick) {
  Player& player = state.player;

  // 1. The world acts first: platforms carry the player, and the game around us may have pushed them.
  const Vec2 carried_from = player.position;
  ride(player, tick);
  if (player.dead) return;
  take_impulse(player, tick);

  // 2. Buttons set the velocity.
  climb(player, tick);
  crouch(player, tick);
  grab_ledge(player, tick);
  dash(player, tick);
  release_jump(player, tick);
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
    track_fall_energy(player, tick); // For a bounce, should the fall end in one.
    fall(player, tick);
  }
  slide_down_wall(player, tick);

  // 4. The new velocity moves the box: semi-implicit Euler. The other order would gain energy on every bounce, and
  // show a press one tick late. A floor that stops the box sets `grounded`, and ends the jump.
  const Path path = move(player, tick);

  // 5. The level answers: spikes, springs, enemies, gems and the goal.
  touch(state, tick, carried_from, path);
  crack_ice(state, tick);
  chase(state, tick);
}

/// With `respawn.restart_movers`, the level's clock stands still until a life's first button.
static double end_of_tick(const Level& level, const Physics& physics, const State& state, Buttons buttons) {
  const bool waiting = physics.tuning().respawn_restart_movers && state.time == 0 && buttons.empty();
  return waiting && Terrain::of(level).has_movers() ? state.time : state.time + physics.dt();
}

Events step(const Level& level, const Physics& physics, State& state, Buttons buttons, MovingSolids solids,
            Contacts* contacts) {
  // `state` lasts from tick to tick. `tick` holds what this one's steps share: the numbers, the buttons and the events.
  Tick tick{level, physics, state, end_of_tick(level, physics, state, buttons), solids};
  state.time = tick.end_time;
  tick.events = std::exchange(state.pending, {});
  if (!state.finished) {
    state.player.timers.count_down();   // Each counts ticks, and stops at 0.
    read_buttons(state, tick, buttons); // Fills in `tick.intent`, and starts the jump buffer on a new press.
    if (state.player.dead) {
      await_respawn(state, tick);
    } else {
      play_tick(state, tick);
    }
  }

  // So that the next tick can tell what the game around us changed in between.
  state.player.last_vy = state.player.velocity.y;
  state.player.awaits_respawn = state.player.dead;
  if (contacts != nullptr) *contacts = contacts_of(state.player, tick);
  return tick.events;
}

Events step(const Level& level, const Physics& physics, State& state, Buttons buttons) {
  return step(level, physics, state, buttons, {});
}

} // namespace hangtime
