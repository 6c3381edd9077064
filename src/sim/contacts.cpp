#include "sim/tick.hpp"

namespace hangtime {

/// Worked out after the tick, so that a caller who does not ask pays nothing.
Contacts contacts_of(const Player& player, const Tick& tick) {
  const Collider& collider = tick.collider;
  const Solids& solids = collider.solids();
  const auto part_of = [&](const auto& met) { return solids.part_of(met ? met->id : no_object); };
  const auto wall_on = [&](int side) {
    const Vec2 feet = tick.causes.wall_side == side ? tick.causes.wall_met_at : player.position;
    return part_of(collider.wall_ahead(feet, side, 0));
  };
  Contacts contacts{.crusher = solids.part_of(tick.causes.crusher),
                    .walker = solids.part_of(tick.causes.walker),
                    .spring = solids.part_of(tick.causes.spring),
                    .zone = solids.part_of(tick.causes.zone)};
  if (player.dead) return contacts;
  contacts.floor = part_of(collider.floor_below(player.position, 0));
  contacts.ceiling = part_of(collider.ceiling_above(player.position, 0));
  contacts.left_wall = wall_on(-1);
  contacts.right_wall = wall_on(1);
  return contacts;
}

} // namespace hangtime
