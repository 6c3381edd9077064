// Keeping a state true when the level or the physics changes under it.
#include "tick.hpp"

#include <utility>

namespace hangtime {

void settle(const Level& level, const Physics& physics, State& state) {
  Player& player = state.player;
  const int old_rate = std::max<int>(state.tick_rate, 1);
  const int new_rate = physics.tuning().tick_rate;
  // Rounding up keeps a running timer running.
  player.timers.for_each(
      [&](Timers::Count& timer) { timer = static_cast<Timers::Count>((timer * new_rate + old_rate - 1) / old_rate); });
  state.tick_rate = static_cast<std::uint16_t>(new_rate);
  if (player.dead || state.finished) return;

  const Collider collider{level.terrain(), physics.tuning(), state.time};
  player.position = collider.nearest_free_place(player.position);
  if (player.grounded) stand_on(player, collider.floor_below(player.position, 0));
}

void carry_over(const Level& before, const Level& after, State& state) {
  const auto& old_things = before.terrain().removables();
  const auto& new_things = after.terrain().removables();
  if (state.gone.any() && old_things != new_things) {
    const auto was_gone = std::exchange(state.gone, {});
    for (std::size_t bit = 0; bit < old_things.size(); ++bit) {
      if (!was_gone[bit]) continue;
      std::size_t same = 0;
      while (same < new_things.size() && (state.gone[same] || new_things[same] != old_things[bit])) ++same;
      if (same < new_things.size()) state.gone[same] = true;
    }
  }

  bool checkpoint_remains = false;
  after.terrain().for_each_zone(point_box(state.respawn_point).grown(1, 1), [&](const Zone& zone, std::size_t) {
    if (zone.kind == Zone::Kind::checkpoint && foot_of(zone.box) == state.respawn_point) checkpoint_remains = true;
  });
  if (!checkpoint_remains) state.respawn_point = after.terrain().start();
  // The index may now be another object's; `settle` finds the ground again.
  state.player.platform = no_object;
}

} // namespace hangtime
