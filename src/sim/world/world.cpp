// The public questions, answered by what answers them for the player.
#include "sim/world/collider.hpp"

namespace hangtime {

World World::without(std::size_t moving_solid) const {
  World less = *this;
  less.left_out_ = moving_solid;
  return less;
}

/// A box with no width would slip down the seam between two tiles.
static Box with_some_size(const Box& box) {
  const Box nearby = to_grain(box);
  return {nearby.left, std::min(nearby.top, nearby.bottom - 2 * grain), std::max(nearby.right, nearby.left + 2 * grain),
          nearby.bottom};
}

static bool is_anywhere(const Box& box) {
  return std::abs(box.left) + std::abs(box.top) + std::abs(box.right) + std::abs(box.bottom) < 1e10;
}

bool World::fits(const Box& box) const {
  const Solids solids{*this};
  const Box body = with_some_size(box);
  const Box& limits = solids.terrain().limits;
  return is_anywhere(box) && limits.left <= body.left && body.right <= limits.right && Collider{solids, body}.fits({});
}

Sweep World::sweep(const Box& box, Vec2 by, SweepOptions options) const {
  if (!is_anywhere(box)) return {box};
  const Solids solids{*this};
  const Box start = with_some_size(box);
  Vec2 feet = to_grain(foot_of(start));
  const Collider collider{solids, start.moved(feet * -1)};
  by = made_finite(by);

  Sweep sweep;
  sweep.blocked_x =
      !collider.go_sideways(feet, by.x, options.stick_to_ground && by.y >= 0, std::min(options.step_up, 1e6));
  if (const auto wall = sweep.blocked_x ? collider.wall_ahead(feet, sign(by.x), 0) : std::nullopt)
    (by.x < 0 ? sweep.contacts.left_wall : sweep.contacts.right_wall) = solids.part_of(wall->id);
  if (by.y < 0) {
    const auto ceiling = collider.ceiling_above(feet, -by.y - grain);
    feet.y += ceiling ? -ceiling->distance : by.y;
    if (ceiling) sweep.contacts.ceiling = solids.part_of(ceiling->id);
  } else {
    const auto floor = collider.floor_below(feet, by.y);
    feet.y = floor ? floor->y : feet.y + by.y;
    if (floor) sweep.contacts.floor = solids.part_of(floor->id);
  }
  sweep.blocked_y = sweep.contacts.floor || sweep.contacts.ceiling;
  sweep.box = collider.body(feet);
  return sweep;
}

Spot World::at(Vec2 point) const {
  Spot spot;
  const Box here = point_box(point).grown(grain, grain);
  if (!is_anywhere(here)) return spot;
  const Terrain& terrain = Terrain::of(*level_);
  if (point.x < terrain.limits.left || point.x >= terrain.limits.right) spot.solid = {Part::Kind::edge};
  for_each_solid(here, [&](const Solid& solid, Part part) {
    if (solid.one_way || !solid.box.contains(point) || point.y < top_at(solid, point.x)) return;
    spot.solid = part;
    spot.surface = solid.surface;
  });
  for_each_zone(here, [&](const Zone& zone, Part) {
    if (zone.box.contains(point)) spot.zones.add(zone.kind);
  });
  if (terrain.is_water(point)) spot.zones.add(Zone::Kind::water);
  terrain.for_each<Wind>(here, [&](const Wind& wind, int) {
    if (wind.box.contains(point)) spot.wind = spot.wind + wind.acceleration;
  });
  const auto note = [&](const Box& box, int index) {
    if (box.contains(point)) spot.object = {Part::Kind::object, index};
  };
  terrain.for_each<Spring>(here, [&](const Spring& spring, int index) { note(spring.box, index); });
  terrain.for_each<Walker>(here, [&](const Walker& walker, int index) { note(walker.patrol.at(time_), index); });
  return spot;
}

void World::for_each_solid(const Box& area, detail::FunctionRef<const Solid&, Part> visit) const {
  const Solids solids{*this};
  solids.for_each(area, [&](const Solid& solid, PartId id) { visit(solid, solids.part_of(id)); });
}

void World::for_each_zone(const Box& area, detail::FunctionRef<const Zone&, Part> visit) const {
  const Solids solids{*this};
  solids.terrain().for_each_zone(area, [&](const Zone& zone, PartId id) { visit(zone, solids.part_of(id)); });
}

void World::for_each_object(std::size_t kind, const Box& area, detail::FunctionRef<std::size_t> visit) const {
  Terrain::of(*level_).for_each_of_kind(kind, area, visit);
}

} // namespace hangtime
