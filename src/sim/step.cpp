// One tick, in order. Start reading here; each step is a short function in steps/.
#include "sim/tick.hpp"

#include <utility>

namespace hangtime {

static void play_tick(State& state, Tick& tick) {
  Player& player = state.player;

  // The world moves first, and takes the player with it.
  const Vec2 carried_from = player.position;
  ride(player, tick);
  if (player.dead) return;

  // Buttons set the velocity, unless the game around us has.
  take_impulse(player, tick);
  climb(player, tick);
  crouch(player, tick);
  grab_ledge(player, tick);
  dash(player, tick);
  jump(player, tick);

  // Accelerations change it.
  swim(player, tick);
  feel_wind(player, tick);
  if (!player.dashing && !player.climbing && !player.hanging) {
    run(player, tick);
    fall(player, tick);
  }
  slide_down_wall(player, tick);

  // The new velocity moves the box: semi-implicit Euler. The other order would gain energy on every
  // bounce, and show a press one tick late.
  const Path path = move(player, tick);
  touch(state, tick, carried_from, path);
  crack_ice(state, tick);
  chase(state, tick);
}

Events step(const Level& level, const Physics& physics, State& state, Buttons buttons, MovingSolids solids,
            Contacts* contacts) {
  const bool world_waits =
      physics.tuning().respawn_restart_movers && state.time == 0 && buttons.empty() && Terrain::of(level).has_movers();
  Tick tick{level, physics, state, state.time + (world_waits ? 0 : physics.dt()), solids};
  state.time = tick.end_time;
  tick.events = std::exchange(state.pending, {});
  if (!state.finished) {
    state.player.timers.count_down();
    read_buttons(state, tick, buttons);
    if (state.player.dead) {
      await_respawn(state, tick);
    } else {
      play_tick(state, tick);
    }
  }
  state.player.last_vy = state.player.velocity.y;
  state.player.awaits_respawn = state.player.dead;
  if (contacts != nullptr) *contacts = contacts_of(state.player, tick);
  return tick.events;
}

Events step(const Level& level, const Physics& physics, State& state, Buttons buttons) {
  return step(level, physics, state, buttons, {});
}

} // namespace hangtime
