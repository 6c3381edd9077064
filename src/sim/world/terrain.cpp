#include "sim/world/terrain.hpp"

#include <limits>
#include <utility>

namespace hangtime {

static Box limits_of(const Box& bounds, LevelPlan::OpenEdges open) {
  constexpr double endless = std::numeric_limits<double>::infinity();
  return {open.left ? -endless : bounds.left, -endless, open.right ? endless : bounds.right,
          open.bottom ? endless : bounds.bottom};
}

Terrain::Terrain(LevelPlan checked_plan)
    : plan(std::move(checked_plan)), bounds{0, 0, plan.columns * tile_size, plan.rows * tile_size},
      limits(limits_of(bounds, plan.open_edges)), tiles(plan, removables), occupancy_(plan.columns, plan.rows) {
  CellRange{0, 0, plan.columns - 1, plan.rows - 1}.for_each([&](int column, int row) { note_tile(column, row); });
  std::array<std::vector<Box>, std::variant_size_v<Object>> reaches;
  for (const Object& object : plan.objects) {
    groups_[object.index()].objects.push_back(static_cast<int>(gone_bits.size()));
    reaches[object.index()].push_back(reach_of(object));
    occupancy_.add_object(reach_of(object), Occupancy::objects_of(object.index()));
    std::size_t& bit = gone_bits.emplace_back(no_bit);
    if (const auto* it = std::get_if<Zone>(&object)) {
      if (it->kind == Zone::Kind::gem) bit = removables.add(it->box, Removables::Kind::gem);
      if (it->kind == Zone::Kind::water) may_have_water_ = true;
      if (it->kind == Zone::Kind::ladder) solid_kinds_ |= bit_of<Zone>;
    }
    if (const auto* it = std::get_if<Walker>(&object)) bit = removables.add(it->patrol.box, Removables::Kind::walker);
    if (const auto* it = std::get_if<Solid>(&object)) {
      has_sloped_objects_ = has_sloped_objects_ || is_slope(*it);
      if (it->surface == Surface::thin_ice) bit = removables.add(it->box, Removables::Kind::ice);
    }
    if (const auto* it = std::get_if<Pickup>(&object)) withheld.add(it->gives);
  }
  for (std::size_t kind = 0; kind < groups_.size(); ++kind) {
    // Space for the largest player; and for platforms, also for the longest ride of one tick.
    const double side = kind == Object(Platform{}).index() ? 16 * tile_size : 4 * tile_size;
    groups_[kind].places = {std::move(reaches[kind]), bounds, side};
  }
}

void Terrain::set_tile(int column, int row, Tile tile) {
  tiles.set(column, row, tile, removables);
  plan.tiles[row * plan.columns + column] = tile;
  note_tile(column, row);
}

void Terrain::note_tile(int column, int row) {
  const TileGrid::Cell cell = tiles.cell(column, row);
  const TileKind& kind = cell.kind();
  if (kind.shape != TileShape::none) occupancy_.add_tile(column, row, Occupancy::solid_tiles);
  if (kind.is(Zone::Kind::water)) may_have_water_ = true;
  if (TileGrid::has_zone(kind)) occupancy_.add_tile(column, row, Occupancy::zone_tiles);
}

bool Terrain::finds_water(Vec2 point) const {
  bool wet = bounds.contains(point) &&
             tiles.cell(static_cast<int>(point.x / tile_size), static_cast<int>(point.y / tile_size)).wet != 0;
  for_each<Zone>(point_box(point), [&](const Zone& zone, int) {
    wet = wet || (zone.kind == Zone::Kind::water && zone.box.contains(point));
  });
  return wet;
}

} // namespace hangtime
