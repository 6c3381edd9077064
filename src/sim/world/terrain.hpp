// A level by place. Tiles and objects come out as the same few shapes, so no rule of movement needs
// to know which it met.
#pragma once

#include "hangtime/state.hpp"
#include "sim/world/place_index.hpp"

namespace hangtime {

using detail::Flight, detail::no_object, detail::Timers;
inline constexpr std::size_t no_bit = max_gems_and_walkers;

/// The height of a solid's top at `x`, or at its nearer end if `x` is beside it.
inline double top_at(const Solid& solid, double x) {
  const double drop = solid.left_drop + solid.right_drop;
  if (drop == 0) return solid.box.top;
  const double from_peak = solid.left_drop > 0 ? solid.box.right - x : x - solid.box.left;
  return solid.box.top + to_grain(drop * std::clamp(from_peak / solid.box.width(), 0.0, 1.0));
}

/// The highest point of a solid's top under `body`: where the body rests on it.
inline double top_under(const Solid& solid, const Box& body) {
  return top_at(solid, solid.left_drop > 0 ? body.right : body.left);
}

/// Everywhere that an object ever is.
Box reach_of(const Object& object);

class Terrain {
public:
  struct Cell {
    std::uint32_t character : 7;
    std::uint32_t wet : 1;
    /// A gem's bit in `State::gone`, or the run that a slope tile is part of.
    std::uint32_t number : 24;
    [[nodiscard]] Tile tile() const { return static_cast<Tile>(character); }
  };

  explicit Terrain(LevelPlan checked_plan);
  static const Terrain& of(const Level& level) { return *level.terrain_; }

  LevelPlan plan;
  Box bounds;
  bool has_slopes = false;
  bool has_ladder_zones = false;
  /// Where each gem and walker starts, in the order of their bits in `State::gone`; and which are gems.
  std::vector<Box> removables;
  std::bitset<max_gems_and_walkers> gem_bits;
  /// For each of the plan's objects, its bit or `no_bit`.
  std::vector<std::size_t> gone_bits;

  [[nodiscard]] bool is_water(Vec2 point) const;
  /// Empty outside the level.
  [[nodiscard]] Cell cell(int column, int row) const {
    const bool inside = column >= 0 && column < plan.columns && row >= 0 && row < plan.rows;
    return inside ? cells_[row * plan.columns + column] : Cell{'.', 0, 0};
  }

  /// Calls `visit(object, index)` for each object of one kind that is ever at `area`. For an area
  /// that one tick can cross they come in the plan's order, the same in every part of the level.
  template <class Kind, class Visit> void for_each(const Box& area, Visit visit) const {
    const Group& group = groups_[Object(Kind{}).index()];
    group.places.for_each_near(
        area, [&](int member) { visit(std::get<Kind>(plan.objects[group.objects[member]]), group.objects[member]); });
  }

  /// Calls `visit(solid, platform)` for at least every solid at `area`, with platforms where they
  /// are at `time`. `platform` is `no_object` for ground that does not move.
  template <class Visit> void for_each_solid(const Box& area, double time, Visit visit) const {
    for_each_cell(area, solid_tiles, [&](Cell cell, int column, int row) {
      if (const auto solid = solid_of(cell, column, row)) visit(*solid, no_object);
    });
    for_each<Solid>(area, [&](const Solid& solid, int) { visit(solid, no_object); });
    for_each<Platform>(area, [&](const Platform& platform, int index) {
      visit(Solid{.box = platform.patrol.at(time), .one_way = platform.one_way}, index);
    });
    if (!has_ladder_zones) return;
    for_each<Zone>(area, [&](const Zone& zone, int) {
      if (zone.kind == Zone::Kind::ladder) visit(Solid{.box = zone.box, .one_way = true}, no_object);
    });
  }

  /// Calls `visit(zone, gone_bit)` for each zone that overlaps `area`, water tiles aside.
  template <class Visit> void for_each_zone(const Box& area, Visit visit) const {
    for_each_cell(area, zone_tiles, [&](Cell cell, int column, int row) {
      const auto zone = zone_of(cell.tile(), tile_box(column, row));
      if (zone && overlap(zone->box, area)) visit(*zone, std::size_t{cell.number});
    });
    for_each<Zone>(area, [&](const Zone& zone, int index) {
      if (overlap(zone.box, area)) visit(zone, gone_bits[index]);
    });
  }

  // What each tile is.
  [[nodiscard]] std::optional<Solid> solid_of(Cell cell, int column, int row) const {
    const Box box = tile_box(column, row);
    switch (cell.tile()) {
    case Tile::solid: return Solid{.box = box};
    case Tile::ice: return Solid{.box = box, .surface = Surface::ice};
    case Tile::bounce_pad: return Solid{.box = box, .surface = Surface::bounce_pad};
    case Tile::conveyor_left: return Solid{.box = box, .surface = Surface::conveyor_left};
    case Tile::conveyor_right: return Solid{.box = box, .surface = Surface::conveyor_right};
    case Tile::slope_up: return Solid{.box = slope_runs_[cell.number], .left_drop = tile_size};
    case Tile::slope_down: return Solid{.box = slope_runs_[cell.number], .right_drop = tile_size};
    case Tile::ladder: // Only its top holds.
      if (this->cell(column, row - 1).tile() == Tile::ladder) return std::nullopt;
      [[fallthrough]];
    case Tile::one_way: return Solid{.box = box, .one_way = true};
    default: return std::nullopt;
    }
  }
  static std::optional<Zone> zone_of(Tile tile, const Box& box) {
    using enum Zone::Kind;
    switch (tile) {
    // Spikes are drawn a tile wide and half a tile high. They hurt in less, so a graze is forgiven.
    case Tile::spikes: return Zone{{box.left + 5, box.bottom - 10, box.right - 5, box.bottom}, hazard};
    case Tile::hanging_spikes: return Zone{{box.left + 5, box.top, box.right - 5, box.top + 10}, hazard};
    case Tile::ladder: return Zone{box, ladder};
    case Tile::goal: return Zone{box, goal};
    case Tile::checkpoint: return Zone{box, checkpoint};
    case Tile::gem: return Zone{box, gem};
    default: return std::nullopt;
    }
  }

private:
  /// The objects of one kind.
  struct Group {
    std::vector<int> objects;
    PlaceIndex places;
  };

  enum TileKinds : std::uint8_t { solid_tiles = 1, zone_tiles = 2 };

  template <class Visit> void for_each_cell(const Box& area, TileKinds wanted, Visit visit) const {
    const Span span = cells_at(area, 1 / tile_size, plan.columns, plan.rows);
    // Most questions of most ticks are about a little empty air, and one look answers those.
    const bool is_small = area.width() <= tile_size && area.height() <= tile_size;
    if (is_small && (kinds_near_[span.top * plan.columns + span.left] & wanted) == 0) return;
    span.for_each([&](int column, int row) {
      const Cell cell = cells_[row * plan.columns + column];
      if (cell.tile() != Tile::empty) visit(cell, column, row);
    });
  }

  std::size_t add_removable(const Box& box, bool is_gem);
  void fill_row(int row);
  void flood_row(int row);
  void note_kinds(int column, int row);
  void group_objects();

  std::vector<Cell> cells_;
  /// The kinds of tile among the four that have this one at their top left.
  std::vector<std::uint8_t> kinds_near_;
  std::vector<Box> slope_runs_;
  std::array<Group, std::variant_size_v<Object>> groups_;
};

} // namespace hangtime
