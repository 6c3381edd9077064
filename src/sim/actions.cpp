// Each action is a step of the tick, done between two ticks.
#include "hangtime/actions.hpp"

#include "sim/tick.hpp"

namespace hangtime {

template <class Act> static bool act(const Level& level, const Physics& physics, State& state, Act what) {
  if (state.player.dead || state.finished) return false;
  Tick tick{level, physics, state, state.time};
  tick.intent.jump_held = state.held.has(Button::jump) && !state.player.is_stunned();
  what(state.player, tick);
  if (tick.events.empty()) return false;
  state.player.last_vy = state.player.velocity.y;
  state.pending.add(tick.events);
  return true;
}

bool launch(const Level& level, const Physics& physics, State& state, double height) {
  return act(level, physics, state, [&](Player& player, Tick& tick) {
    if (height >= 0) spring_up(player, tick, std::min(height, max_spring_height));
  });
}

bool launch(const Level& level, const Physics& physics, State& state, Vec2 velocity) {
  return act(level, physics, state, [&](Player& player, Tick& tick) {
    player.velocity = made_finite(velocity);
    launch(player, player.velocity.y, Flight::not_a_jump);
    refill_abilities(player);
    tick.events.add(Event::spring);
  });
}

template <class Impulse>
static bool launch_with_no_event(const Level& level, const Physics& physics, State& state, Impulse impulse) {
  const Events pending = state.pending;
  const bool launched = launch(level, physics, state, impulse);
  state.pending = pending;
  return launched;
}

bool launch_quietly(const Level& level, const Physics& physics, State& state, double height) {
  return launch_with_no_event(level, physics, state, height);
}

bool launch_quietly(const Level& level, const Physics& physics, State& state, Vec2 velocity) {
  return launch_with_no_event(level, physics, state, velocity);
}

bool stomp(const Level& level, const Physics& physics, State& state) {
  return act(level, physics, state, [](Player& player, Tick& tick) { stomp(player, tick); });
}

bool knock_back(const Level& level, const Physics& physics, State& state, Vec2 source) {
  return act(level, physics, state, [&](Player& player, Tick& tick) {
    if (!player.is_immune()) knock_back(player, tick, sign(player.position.x - source.x));
  });
}

bool kill(const Level& level, const Physics& physics, State& state) {
  return act(level, physics, state, [](Player& player, Tick& tick) {
    if (!tick.tuning.respawn_no_death) die(player, tick);
  });
}

void move_to(const Level& level, const Physics& physics, State& state, Vec2 feet, MovingSolids solids) {
  state.player.position = to_grain(feet);
  settle(level, physics, state, solids);
}

} // namespace hangtime
