// Entering a level, dying, and coming back.
#include "tick.hpp"

namespace hangtime {
namespace {

Player player_at(Vec2 feet, std::int16_t facing, const Collider& collider, const Terrain& terrain) {
  Player player;
  player.position = collider.nearest_free_place(to_grain(feet));
  player.facing = facing;
  player.swimming = terrain.is_water(middle_of(player, collider));
  stand_on(player, collider.floor_below(player.position, 0));
  return player;
}

} // namespace

State start_state(const Level& level, const Physics& physics) {
  State state;
  state.tick_rate = static_cast<std::uint16_t>(physics.tuning().tick_rate);
  state.respawn_point = level.terrain().start();
  place(level, physics, state, state.respawn_point);
  return state;
}

void place(const Level& level, const Physics& physics, State& state, Vec2 feet) {
  state.player = player_at(feet, 1, {level.terrain(), physics.tuning(), state.time}, level.terrain());
  state.finished = false;
}

void die(Player& player, Tick& tick) {
  player = Player{
      .position = player.position, .velocity = {}, .carry = {}, .timers = {}, .facing = player.facing, .dead = true};
  player.timers.respawn = tick.ticks_in(tick.tuning.respawn_delay);
  tick.events.add(Event::die);
}

void await_respawn(State& state, Tick& tick) {
  if (state.player.timers.respawn > 0) return;
  state.player = player_at(state.respawn_point, state.player.facing, tick.collider, tick.terrain);
  // Walkers come back; gems stay taken.
  state.gone &= tick.terrain.gem_bits();
  tick.events.add(Event::respawn);
}

Box body_of(const Physics& physics, Vec2 feet) { return Collider::shape_of(physics.tuning()).moved(feet); }

} // namespace hangtime
