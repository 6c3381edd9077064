// A crouch lowers the box. gait.cpp makes it a crawl, or from a run a slide.
#include "sim/tick.hpp"

namespace hangtime {

void crouch(Player& player, Tick& tick) {
  const Tuning& tuning = tick.tuning;
  const bool wants_to =
      tuning.crouch_enabled && tick.intent.y > 0 && !player.climbing && (player.grounded || player.crouching);
  if (wants_to == player.crouching) return;
  // Nobody stands up under a roof.
  if (!wants_to && !Collider{tick.collider.solids(), Collider::shape_of(tuning)}.fits(player.position)) return;
  player.crouching = wants_to;
  tick.use_box_of(player);
  if (wants_to && std::abs(player.velocity.x) > tuning.run_max_speed * tuning.crouch_speed_scale)
    tick.events.add(Event::slide);
}

} // namespace hangtime
