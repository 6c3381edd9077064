// Entering a level, dying, and coming back.
#include "sim/tick.hpp"

#include <utility>

namespace hangtime {

Player player_at(Vec2 feet, int facing, const Collider& collider) {
  Player player;
  player.position = collider.nearest_free_place(to_grain(feet));
  player.facing = facing;
  player.swimming = collider.solids().terrain().is_water(middle_of(player, collider));
  stand_on(player, collider.floor_below(player.position, 0));
  return player;
}

void die(Player& player, Tick& tick) {
  const Player last = std::exchange(player, {});
  player.position = last.position;
  player.facing = last.facing;
  player.dead = player.awaits_respawn = true;
  player.timers.respawn = tick.ticks_in(tick.tuning.respawn_delay);
  tick.events.add(Event::die);
}

void await_respawn(State& state, Tick& tick) {
  if (!state.player.awaits_respawn) return die(state.player, tick); // `dead` was set from outside.
  if (state.player.timers.respawn > 0) return;
  // Walkers and ice come back; gems and pickups stay taken.
  state.gone &= tick.terrain.removables.gems;
  state.cracking.reset();
  state.chaser = no_object;
  if (tick.tuning.respawn_restart_movers) state.time = 0;
  tick.collider = {tick.collider.solids().at(state.time), Collider::shape_of(tick.tuning)};
  const int facing = state.player.facing;
  state.player = player_at(safe_respawn(tick.collider, state.respawn_point, facing), facing, tick.collider);
  tick.events.add(Event::respawn);
}

} // namespace hangtime
