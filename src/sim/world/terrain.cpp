#include "sim/world/terrain.hpp"

#include <stdexcept>
#include <utility>

namespace hangtime {

Box Patrol::at(double time) const {
  const double length = std::sqrt(travel.x * travel.x + travel.y * travel.y);
  if (length == 0) return box;
  const double round_trips = speed * time / (2 * length);
  // From 0 at each whole trip to 1 halfway between.
  const double way_out = 2 * std::abs(round_trips - std::rint(round_trips));
  return box.moved(to_grain(travel * way_out));
}

Box reach_of(const Object& object) {
  const auto reach = [](const auto& it) {
    if constexpr (requires { it.patrol; }) {
      return around(it.patrol.box, it.patrol.box.moved(it.patrol.travel));
    } else {
      return it.box;
    }
  };
  return std::visit(reach, object);
}

Terrain::Terrain(LevelPlan checked_plan)
    : plan(std::move(checked_plan)), bounds{0, 0, plan.columns * tile_size, plan.rows * tile_size},
      cells_(plan.tiles.size()), kinds_near_(plan.tiles.size()) {
  for (int row = 0; row < plan.rows; ++row) {
    fill_row(row);
    flood_row(row);
    for (int column = 0; column < plan.columns; ++column) note_kinds(column, row);
  }
  group_objects();
}

std::size_t Terrain::add_removable(const Box& box, bool is_gem) {
  if (removables.size() == gem_bits.size())
    throw std::invalid_argument("a level may have 1,024 gems and enemies at most");
  gem_bits[removables.size()] = is_gem;
  removables.push_back(box);
  return removables.size() - 1;
}

void Terrain::fill_row(int row) {
  for (int column = 0; column < plan.columns; ++column) {
    const Tile tile = plan.tiles[row * plan.columns + column];
    Cell& here = cells_[row * plan.columns + column];
    here = {static_cast<unsigned char>(tile), tile == Tile::water ? 1U : 0U, 0};
    if (tile == Tile::gem) here.number = add_removable(tile_box(column, row), true);
    if (tile != Tile::slope_up && tile != Tile::slope_down) continue;
    if (cell(column - 1, row).tile() != tile) slope_runs_.push_back(tile_box(column, row));
    slope_runs_.back().right = tile_box(column, row).right;
    here.number = slope_runs_.size() - 1;
    has_slopes = true;
  }
}

/// A start, gem or the like takes the place of a water tile. It is under water if there is water
/// above it, or water to one side and no open air to the other.
void Terrain::flood_row(int row) {
  const auto leaves_room = [&](int column) {
    const Cell here = cell(column, row);
    if (here.tile() == Tile::empty || here.tile() == Tile::water) return false;
    const auto solid = solid_of(here, column, row);
    return !solid || solid->one_way || solid->left_drop + solid->right_drop > 0;
  };
  const auto is_air = [&](int column) {
    return column >= 0 && column < plan.columns && cell(column, row).tile() == Tile::empty;
  };
  for (int first = 0, end = 0; first < plan.columns; first = ++end) {
    while (leaves_room(end)) ++end;
    const bool beside_water = cell(first - 1, row).wet != 0 || cell(end, row).wet != 0;
    const bool enclosed = beside_water && !is_air(first - 1) && !is_air(end);
    for (; first < end; ++first) cells_[row * plan.columns + first].wet = enclosed ? 1 : cell(first, row - 1).wet;
  }
}

void Terrain::note_kinds(int column, int row) {
  const Cell here = cell(column, row);
  const int kinds = (solid_of(here, column, row) ? solid_tiles : 0) | (zone_of(here.tile(), {}) ? zone_tiles : 0);
  Span{std::max(column - 1, 0), std::max(row - 1, 0), column, row}.for_each(
      [&](int x, int y) { kinds_near_[y * plan.columns + x] |= kinds; });
}

void Terrain::group_objects() {
  std::array<std::vector<Box>, std::variant_size_v<Object>> reaches;
  for (const Object& object : plan.objects) {
    groups_[object.index()].objects.push_back(static_cast<int>(gone_bits.size()));
    reaches[object.index()].push_back(reach_of(object));
    std::size_t& bit = gone_bits.emplace_back(no_bit);
    if (const auto* it = std::get_if<Zone>(&object)) {
      if (it->kind == Zone::Kind::gem) bit = add_removable(it->box, true);
      if (it->kind == Zone::Kind::ladder) has_ladder_zones = true;
    }
    if (const auto* it = std::get_if<Walker>(&object)) bit = add_removable(it->patrol.box, false);
    if (const auto* it = std::get_if<Solid>(&object)) has_slopes = has_slopes || it->left_drop + it->right_drop > 0;
  }
  for (std::size_t kind = 0; kind < groups_.size(); ++kind) {
    // Room for the largest player; and for platforms, also for the longest ride of one tick.
    const double side = kind == Object(Platform{}).index() ? 16 * tile_size : 4 * tile_size;
    groups_[kind].places = {std::move(reaches[kind]), bounds, side};
  }
}

bool Terrain::is_water(Vec2 point) const {
  bool wet = bounds.contains(point) &&
             cell(static_cast<int>(point.x / tile_size), static_cast<int>(point.y / tile_size)).wet != 0;
  for_each<Zone>(point_box(point), [&](const Zone& zone, int) {
    wet = wet || (zone.kind == Zone::Kind::water && zone.box.contains(point));
  });
  return wet;
}

} // namespace hangtime
