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
    /// A gem's or thin ice's bit in `State::gone`, or the run that a slope tile is part of.
    std::uint32_t number : 24;
    [[nodiscard]] const TileKind& kind() const { return tile_kinds[row]; }
    [[nodiscard]] bool has_bit() const { return kind().is(Zone::Kind::gem) || kind().surface == Surface::thin_ice; }
  };

  static bool has_zone(const TileKind& kind) { return kind.zone && !kind.is(Zone::Kind::water); }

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
    for_each_cell(area, [&](Cell cell, int column, int row) {
      const TileKind& kind = cell.kind();
      const PartId id = id_of_tile(row * columns_ + column);
      // Apart, so that the compiler knows that a square's top is level.
      if (kind.is_slope()) return visit(slope_of(cell), id);
      if (kind.shape == TileShape::none || is_ladder_below_its_top(cell, column, row)) return;
      visit(Solid{.box = tile_box(column, row), .one_way = kind.shape != TileShape::block, .surface = kind.surface},
            id);
    });
  }

  /// Calls `visit(zone, id)` for each tile's zone that overlaps `area`, water aside.
  template <class Visit> void for_each_zone(const Box& area, Visit visit) const {
    for_each_cell(area, [&](Cell cell, int column, int row) {
      if (!has_zone(cell.kind())) return;
      const Zone zone{cell.kind().zone->box.moved({column * tile_size, row * tile_size}), cell.kind().zone->kind};
      if (overlap(zone.box, area)) visit(zone, id_of_tile(row * columns_ + column));
    });
  }

private:
  [[nodiscard]] Solid slope_of(Cell here) const {
    const double left_drop = here.kind().shape == TileShape::slope_up ? tile_size : 0;
    return {slope_runs_[here.number], left_drop, tile_size - left_drop, false, here.kind().surface};
  }
  [[nodiscard]] bool is_ladder_below_its_top(Cell here, int column, int row) const {
    return here.kind().shape == TileShape::ladder && cell(column, row - 1).kind().shape == TileShape::ladder;
  }

  template <class Visit> void for_each_cell(const Box& area, Visit visit) const {
    cells_at(area, 1 / tile_size, columns_, rows_).for_each([&](int column, int row) {
      if (const Cell here = cells_[row * columns_ + column]; here.row != 0) visit(here, column, row);
    });
  }

  Cell& at(int column, int row) { return cells_[row * columns_ + column]; }
  static Cell new_cell(int column, int row, Tile tile, Removables& removables);
  void join_slopes(int row, int first, int end);
  bool flood(int row, int& first, int& end);

  int columns_;
  int rows_;
  std::vector<Cell> cells_;
  std::vector<Box> slope_runs_;
  /// Those that an edit has broken up, to be used again.
  std::vector<std::uint32_t> spare_runs_;
};

} // namespace hangtime
