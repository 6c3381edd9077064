// The tiles by place, with what follows from their neighbours: gentle slopes, ladder tops and what stands in water.
#pragma once

#include "hangtime/math.hpp"
#include "hangtime/tiles.hpp"
#include "sim/world/part_id.hpp"
#include "sim/world/removables.hpp"

namespace hangtime {

class TileGrid {
public:
  struct Cell {
    /// Its row in `tile_kinds`.
    std::uint32_t row : 7;
    std::uint32_t wet : 1;
    /// A gem's bit in `State::gone`, or the run that a slope tile is part of.
    std::uint32_t number : 24;
    [[nodiscard]] const TileKind& kind() const { return tile_kinds[row]; }
  };

  TileGrid(const LevelPlan& plan, Removables& removables);
  /// Works out again only what is joined to that tile.
  void set(int column, int row, Tile tile, Removables& removables);

  [[nodiscard]] bool has_slopes() const { return !slope_runs_.empty(); }
  /// Empty outside the level.
  [[nodiscard]] Cell cell(int column, int row) const {
    const bool inside = column >= 0 && column < columns_ && row >= 0 && row < rows_;
    return inside ? cells_[row * columns_ + column] : Cell{};
  }
  [[nodiscard]] Cell cell(PartId tile) const { return cells_[index_of(tile)]; }

  /// Calls `visit(solid, id)` for at least every solid tile at `area`.
  template <class Visit> void for_each_solid(const Box& area, Visit visit) const {
    for_each_cell(area, solid_tiles, [&](Cell cell, int column, int row) {
      if (const auto solid = solid_of(cell, column, row)) visit(*solid, id_of_tile(row * columns_ + column));
    });
  }

  /// Calls `visit(zone, id)` for each tile's zone that overlaps `area`, water aside.
  template <class Visit> void for_each_zone(const Box& area, Visit visit) const {
    for_each_cell(area, zone_tiles, [&](Cell cell, int column, int row) {
      if (!has_zone(cell.kind())) return;
      const Zone zone{cell.kind().zone->box.moved({column * tile_size, row * tile_size}), cell.kind().zone->kind};
      if (overlap(zone.box, area)) visit(zone, id_of_tile(row * columns_ + column));
    });
  }

private:
  enum Contents : std::uint8_t { solid_tiles = 1, zone_tiles = 2 };

  static bool has_zone(const TileKind& kind) { return kind.zone && !kind.is(Zone::Kind::water); }

  [[nodiscard]] std::optional<Solid> solid_of(Cell here, int column, int row) const {
    const Box box = tile_box(column, row);
    const Surface surface = here.kind().surface;
    switch (here.kind().shape) {
    case TileShape::block: return Solid{.box = box, .surface = surface};
    case TileShape::slope_up: return Solid{.box = slope_runs_[here.number], .left_drop = tile_size, .surface = surface};
    case TileShape::slope_down:
      return Solid{.box = slope_runs_[here.number], .right_drop = tile_size, .surface = surface};
    case TileShape::ladder:
      if (cell(column, row - 1).kind().shape == TileShape::ladder) return std::nullopt;
      [[fallthrough]];
    case TileShape::one_way: return Solid{.box = box, .one_way = true, .surface = surface};
    default: return std::nullopt;
    }
  }

  template <class Visit> void for_each_cell(const Box& area, Contents wanted, Visit visit) const {
    const CellRange range = cells_at(area, 1 / tile_size, columns_, rows_);
    // Most questions of most ticks are about a little empty air, and one look answers those.
    const bool is_small = area.width() <= tile_size && area.height() <= tile_size;
    if (is_small && (contents_near_[range.top * columns_ + range.left] & wanted) == 0) return;
    range.for_each([&](int column, int row) {
      if (const Cell here = cells_[row * columns_ + column]; here.row != 0) visit(here, column, row);
    });
  }

  Cell& at(int column, int row) { return cells_[row * columns_ + column]; }
  static Cell new_cell(int column, int row, Tile tile, Removables& removables);
  void join_slopes(int row, int first, int end);
  bool flood(int row, int& first, int& end);
  void note_contents(int column, int row);

  int columns_;
  int rows_;
  std::vector<Cell> cells_;
  /// The `Contents` of the four tiles that have this one at their top left.
  std::vector<std::uint8_t> contents_near_;
  std::vector<Box> slope_runs_;
  /// Those that an edit has broken up, to be used again.
  std::vector<std::uint32_t> spare_runs_;
};

} // namespace hangtime
