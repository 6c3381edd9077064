#include "terrain.hpp"

#include <stdexcept>
#include <utility>

namespace hangtime {
namespace {

/// A tile that leaves room for water around what it holds.
bool may_be_submerged(Tile tile) {
  using enum Tile;
  return tile != empty && tile != water && tile != solid && tile != ice && tile != bounce_pad &&
         tile != conveyor_left && tile != conveyor_right;
}

bool is_slope(const Object& object) {
  const auto* solid = std::get_if<Solid>(&object);
  return solid != nullptr && solid->left_drop + solid->right_drop > 0;
}

} // namespace

Box reach_of(const Object& object) {
  return std::visit(
      [](const auto& it) {
        if constexpr (requires { it.patrol; }) {
          return around(it.patrol.box, it.patrol.box.moved(it.patrol.travel));
        } else {
          return it.box;
        }
      },
      object);
}

Box Patrol::at(double time) const {
  const double length = std::sqrt(travel.x * travel.x + travel.y * travel.y);
  if (length == 0) return box;
  const double round_trips = speed * time / (2 * length);
  const double way_out = 2 * std::abs(round_trips - std::rint(round_trips));
  return box.moved(to_grain(travel * way_out));
}

Terrain::Terrain(LevelPlan checked_plan)
    : plan_(std::move(checked_plan)), bounds_{0, 0, plan_.columns * tile_size, plan_.rows * tile_size},
      cells_(plan_.tiles.size()), nearby_(plan_.columns, plan_.rows) {
  for (int row = 0; row < plan_.rows; ++row) {
    fill_row(row);
    flood_row(row);
  }
  index_objects();
  note_what_is_near();
}

std::size_t Terrain::add_removable(const Box& box, bool is_gem) {
  const std::size_t bit = removables_.size();
  if (bit == max_gems_and_walkers) throw std::invalid_argument("a level may have 1,024 gems and enemies at most");
  removables_.push_back({box, is_gem});
  gem_bits_[bit] = is_gem;
  return bit;
}

void Terrain::fill_row(int row) {
  for (int column = 0; column < plan_.columns; ++column) {
    const Tile tile = plan_.tiles[offset(column, row)];
    Cell& here = cells_[offset(column, row)];
    here.character = static_cast<unsigned char>(tile);
    here.wet = tile == Tile::water ? 1 : 0;
    if (tile == Tile::gem) {
      here.number = add_removable(tile_box(column, row), true);
    } else if (tile == Tile::slope_up || tile == Tile::slope_down) {
      if (cell(column - 1, row).tile() != tile) slope_runs_.push_back({column, column});
      slope_runs_.back().last_column = column;
      here.number = slope_runs_.size() - 1;
    }
  }
}

/// A start, gem or the like takes the place of a water tile. It is under water if there is water
/// above it, or water to one side and no open air to the other.
void Terrain::flood_row(int row) {
  const auto is_air = [&](int column) {
    return column >= 0 && column < plan_.columns && cell(column, row).tile() == Tile::empty;
  };
  for (int first = 0; first < plan_.columns; ++first) {
    int end = first;
    while (may_be_submerged(cell(end, row).tile())) ++end;
    if (end == first) continue;
    const bool beside_water = cell(first - 1, row).wet != 0 || cell(end, row).wet != 0;
    const bool enclosed = beside_water && !is_air(first - 1) && !is_air(end);
    for (; first < end; ++first) cells_[offset(first, row)].wet = enclosed ? 1 : cell(first, row - 1).wet;
  }
}

void Terrain::index_objects() {
  std::vector<Box> reaches;
  for (const Object& object : plan_.objects) {
    reaches.push_back(reach_of(object));

    gone_bits_.push_back(removables_.size());
    const auto* zone = std::get_if<Zone>(&object);
    if (zone != nullptr && zone->kind == Zone::Kind::gem) add_removable(zone->box, true);
    if (const auto* walker = std::get_if<Walker>(&object)) add_removable(walker->patrol.box, false);
  }

  index_ = PlaceIndex(std::move(reaches), bounds_);
}

void Terrain::note_what_is_near() {
  for_each_cell(bounds_, [&](Cell cell, int column, int row) {
    const std::optional<Solid> solid = solid_of(cell, column, row);
    const unsigned kinds = (solid ? solid_tiles : 0) | (solid && is_slope(*solid) ? slopes : 0) |
                           (zone_of(cell.tile(), {}) ? zone_tiles : 0);
    nearby_.add(kinds, column, row);
    kinds_present_ |= kinds;
  });
  for (unsigned kind = 1; kind <= slopes; kind *= 2) {
    std::vector<Box> boxes;
    for (const Object& object : plan_.objects) {
      if (kind == slopes ? is_slope(object) : kind == 1U << object.index()) boxes.push_back(reach_of(object));
    }
    nearby_.add(kind, boxes);
    kinds_present_ |= boxes.empty() ? 0 : kind;
  }
}

bool Terrain::is_water(Vec2 point) const {
  bool wet = bounds_.contains(point) &&
             cells_[offset(static_cast<int>(point.x / tile_size), static_cast<int>(point.y / tile_size))].wet != 0;
  for_each<Zone>(point_box(point), [&](const Zone& zone, int) {
    wet = wet || (zone.kind == Zone::Kind::water && zone.box.contains(point));
  });
  return wet;
}

} // namespace hangtime
