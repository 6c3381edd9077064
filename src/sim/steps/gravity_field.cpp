// Parts of a level where gravity is lighter or heavier.
#include "sim/tick.hpp"

namespace hangtime {

/// 1 outside every field. Of two that overlap, the later one counts.
double gravity_field_scale(const Player& player, const Tick& tick) {
  const Vec2 feet{biased_x(player), player.position.y};
  double scale = 1;
  tick.terrain.for_each<GravityField>(point_box(feet), [&](const GravityField& field, int) {
    if (field.box.contains(feet))
      scale = field.top + (field.bottom - field.top) * (feet.y - field.box.top) / field.box.height();
  });
  return scale;
}

} // namespace hangtime
