// A chaser fills its box behind the player. It never lags by more than its lead, so it is there after a checkpoint too.
#include "sim/tick.hpp"

namespace hangtime {

void move_chaser(State& state, Tick& tick) {
  const Vec2 feet = state.player.position - Vec2{0, grain}; // So that a box may end on the floor.
  const Vec2 biased{biased_x(state.player), feet.y};
  tick.terrain.for_each<Chaser>(point_box(biased), [&](const Chaser& chaser, int index) {
    if (state.chaser == index || !chaser.box.contains(biased) || chaser.progress_of(feet) < chaser.lead) return;
    state.chaser = index;
    state.chased = 0;
    tick.events.add(Event::chase);
  });
  const Chaser* under_way = tick.terrain.chaser(state.chaser);
  if (under_way == nullptr || state.player.dead || state.finished) return;

  const Chaser& chaser = *under_way;
  const double ahead = chaser.progress_of(feet);
  const double at_own_pace = state.chased + chaser.speed * (tick.end_time - tick.start_time);
  double chased = std::min(std::max(at_own_pace, ahead - chaser.lead), chaser.length());
  if (tick.tuning.respawn_no_death) chased = std::clamp(ahead - 2 * tile_size, 0.0, chased);
  state.chased = static_cast<float>(chased);
  if (chased > 0 && !tick.tuning.respawn_no_death &&
      overlap(chaser.filled(chased), tick.collider.body(state.player.position)))
    die(state.player, tick);
}

} // namespace hangtime
