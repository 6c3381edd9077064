// A level by place. Tiles and objects come out as the same few shapes, so no rule of movement needs
// to know which it met.
#pragma once

#include "hangtime/state.hpp"
#include "nearby.hpp"
#include "place_index.hpp"

namespace hangtime {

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

class Terrain {
public:
  struct Cell {
    std::uint32_t character : 7;
    std::uint32_t wet : 1;
    /// A gem's bit in `State::gone`, or the run that a slope tile is part of.
    std::uint32_t number : 24;
    [[nodiscard]] Tile tile() const { return static_cast<Tile>(character); }
  };

  /// Something that can be gone: a gem or a walker, and where it starts.
  struct Removable {
    Box box;
    bool is_gem;
    friend bool operator==(const Removable&, const Removable&) = default;
  };

  explicit Terrain(LevelPlan checked_plan);

  [[nodiscard]] const LevelPlan& plan() const { return plan_; }
  [[nodiscard]] const Box& bounds() const { return bounds_; }
  [[nodiscard]] Vec2 start() const { return plan_.start.value_or(Vec2{}); }
  [[nodiscard]] const std::bitset<max_gems_and_walkers>& gem_bits() const { return gem_bits_; }
  /// In the order of their bits in `State::gone`.
  [[nodiscard]] const std::vector<Removable>& removables() const { return removables_; }
  [[nodiscard]] std::size_t gone_bit(int object) const { return gone_bits_[object]; }
  [[nodiscard]] const PlaceIndex& index() const { return index_; }
  [[nodiscard]] bool may_have_slopes(const Box& area) const { return may_have(slopes, area); }
  [[nodiscard]] bool is_water(Vec2 point) const;

  /// Empty outside the level.
  [[nodiscard]] Cell cell(int column, int row) const {
    const bool inside = column >= 0 && column < plan_.columns && row >= 0 && row < plan_.rows;
    return inside ? cells_[offset(column, row)] : Cell{'.', 0, 0};
  }

  /// Calls `visit(object, index)` for each object of one kind that is ever at `area`.
  template <class Kind, class Visit> void for_each(const Box& area, Visit visit) const {
    if (may_have(bit_of<Kind>, area)) index_.for_each_near(area, only<Kind>(visit));
  }

  /// The same in the plan's order, for things that act one after another: the index's own order
  /// differs from place to place.
  template <class Kind, class Visit> void for_each_in_order(const Box& area, Visit visit) const {
    if (may_have(bit_of<Kind>, area)) index_.for_each_in_order(area, only<Kind>(visit));
  }

  /// Calls `visit(solid, platform)` for at least every solid at `area`, with platforms where they
  /// are at `time`. `platform` is `no_object` for ground that does not move.
  template <class Visit> void for_each_solid(const Box& area, double time, Visit visit) const {
    if (!may_have(solid_tiles | bit_of<Solid> | bit_of<Platform>, area)) return;
    for_each_cell(area, [&](Cell cell, int column, int row) {
      if (const auto solid = solid_of(cell, column, row)) visit(*solid, no_object);
    });
    for_each<Solid>(area, [&](const Solid& solid, int) { visit(solid, no_object); });
    for_each<Platform>(area, [&](const Platform& platform, int index) {
      visit(Solid{.box = platform.patrol.at(time), .one_way = platform.one_way}, index);
    });
  }

  /// Calls `visit(zone, gone_bit)` for each zone that overlaps `area`, water tiles aside.
  template <class Visit> void for_each_zone(const Box& area, Visit visit) const {
    if (!may_have(zone_tiles | bit_of<Zone>, area)) return;
    for_each_cell(area, [&](Cell cell, int column, int row) {
      const auto zone = zone_of(cell.tile(), tile_box(column, row));
      if (zone && overlap(zone->box, area)) visit(*zone, std::size_t{cell.number});
    });
    for_each<Zone>(area, [&](const Zone& zone, int index) {
      if (overlap(zone.box, area)) visit(zone, gone_bit(index));
    });
  }

  [[nodiscard]] std::optional<Solid> solid_of(Cell cell, int column, int row) const {
    const Box box = tile_box(column, row);
    switch (cell.tile()) {
    case Tile::solid: return Solid{.box = box};
    case Tile::ice: return Solid{.box = box, .surface = Surface::ice};
    case Tile::bounce_pad: return Solid{.box = box, .surface = Surface::bounce_pad};
    case Tile::conveyor_left: return Solid{.box = box, .surface = Surface::conveyor_left};
    case Tile::conveyor_right: return Solid{.box = box, .surface = Surface::conveyor_right};
    case Tile::one_way: return Solid{.box = box, .one_way = true};
    case Tile::slope_up: return Solid{.box = run_box(cell, row), .left_drop = tile_size};
    case Tile::slope_down: return Solid{.box = run_box(cell, row), .right_drop = tile_size};
    case Tile::ladder:
      if (this->cell(column, row - 1).tile() == Tile::ladder) return std::nullopt;
      return Solid{.box = box, .one_way = true};
    default: return std::nullopt;
    }
  }

private:
  struct SlopeRun {
    int first_column;
    int last_column;
  };

  // The kinds that `nearby_` knows of: first the objects, then these.
  template <class Kind> static constexpr Nearby::Kinds bit_of = 1U << Object(Kind{}).index();
  static constexpr Nearby::Kinds solid_tiles = 1U << std::variant_size_v<Object>;
  static constexpr Nearby::Kinds zone_tiles = solid_tiles << 1U;
  static constexpr Nearby::Kinds slopes = solid_tiles << 2U;

  [[nodiscard]] bool may_have(unsigned kinds, const Box& area) const {
    return (kinds_present_ & kinds) != 0 && (nearby_.at(area) & kinds) != 0;
  }
  template <class Kind, class Visit> [[nodiscard]] auto only(Visit& visit) const {
    return [this, &visit](int index) {
      if (const auto* object = std::get_if<Kind>(&plan_.objects[index])) visit(*object, index);
    };
  }

  static std::optional<Zone> zone_of(Tile tile, const Box& box) {
    using enum Zone::Kind;
    // Spikes are drawn a tile wide and half a tile high. They hurt in less, so a graze is forgiven.
    const Box narrow = box.grown(-5, 0);
    switch (tile) {
    case Tile::spikes: return Zone{{narrow.left, box.bottom - 10, narrow.right, box.bottom}, hazard};
    case Tile::hanging_spikes: return Zone{{narrow.left, box.top, narrow.right, box.top + 10}, hazard};
    case Tile::ladder: return Zone{box, ladder};
    case Tile::goal: return Zone{box, goal};
    case Tile::checkpoint: return Zone{box, checkpoint};
    case Tile::gem: return Zone{box, gem};
    default: return std::nullopt;
    }
  }

  template <class Visit> void for_each_cell(const Box& area, Visit visit) const {
    const int left = cell_at(area.left / tile_size, plan_.columns);
    const int right = cell_at(area.right / tile_size, plan_.columns);
    const int bottom = cell_at(area.bottom / tile_size, plan_.rows);
    for (int row = cell_at(area.top / tile_size, plan_.rows); row <= bottom; ++row) {
      for (int column = left; column <= right; ++column) {
        const Cell cell = cells_[offset(column, row)];
        if (cell.tile() != Tile::empty) visit(cell, column, row);
      }
    }
  }

  [[nodiscard]] std::size_t offset(int column, int row) const {
    return static_cast<std::size_t>(row) * plan_.columns + column;
  }
  [[nodiscard]] Box run_box(Cell cell, int row) const {
    const SlopeRun& run = slope_runs_[cell.number];
    return around(tile_box(run.first_column, row), tile_box(run.last_column, row));
  }

  std::size_t add_removable(const Box& box, bool is_gem);
  void fill_row(int row);
  void flood_row(int row);
  void index_objects();
  void note_what_is_near();

  LevelPlan plan_;
  Box bounds_;
  std::vector<Cell> cells_;
  std::vector<SlopeRun> slope_runs_;
  std::vector<Removable> removables_;
  std::vector<std::size_t> gone_bits_;
  std::bitset<max_gems_and_walkers> gem_bits_;
  PlaceIndex index_;
  Nearby nearby_;
  unsigned kinds_present_ = 0;
};

/// Everywhere that an object ever is.
Box reach_of(const Object& object);

} // namespace hangtime
