// One tick, in order. Start reading here; each step is a short function in steps/.
#include "sim/tick.hpp"

namespace hangtime {

static void play_tick(State& state, Tick& tick) {
  Player& player = state.player;

  // The world moves first, and takes the player with it.
  const Vec2 carried_from = player.position;
  ride(player, tick);
  if (player.dead) return;

  // Buttons set the velocity.
  climb(player, tick);
  dash(player, tick);
  jump(player, tick);

  // Accelerations change it.
  swim(player, tick);
  feel_wind(player, tick);
  if (!player.dashing && !player.climbing) {
    run(player, tick);
    fall(player, tick);
  }
  slide_down_wall(player, tick);

  // The new velocity moves the box: semi-implicit Euler. The other order would gain energy on every
  // bounce, and show a press one tick late.
  const Path path = move(player, tick);
  touch(state, tick, carried_from, path);
}

Events step(const Level& level, const Physics& physics, State& state, Buttons buttons) {
  const double start_time = state.time;
  state.time += physics.dt();
  if (state.finished) return {};

  Tick tick{.terrain = Terrain::of(level),
            .physics = physics,
            .tuning = physics.tuning(),
            .dt = physics.dt(),
            .start_time = start_time,
            .end_time = state.time,
            .collider = {Terrain::of(level), physics.tuning(), state.time}};
  state.player.timers.count_down();
  read_buttons(state, tick, buttons);
  if (state.player.dead) {
    await_respawn(state, tick);
  } else {
    play_tick(state, tick);
  }
  return tick.events;
}

} // namespace hangtime
