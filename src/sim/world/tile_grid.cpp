#include "sim/world/tile_grid.hpp"

namespace hangtime {

TileGrid::TileGrid(const LevelPlan& plan, Removables& removables)
    : columns_(plan.columns), rows_(plan.rows), cells_(plan.tiles.size()) {
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column)
      at(column, row) = new_cell(column, row, plan.tiles[row * columns_ + column], removables);
    int first = 0;
    int end = columns_;
    join_slopes(row, first, end);
    flood(row, first, end);
  }
}

void TileGrid::set(int column, int row, Tile tile, Removables& removables) {
  const Cell fresh = new_cell(column, row, tile, removables); // First, because it may throw.
  if (at(column, row).has_bit()) removables.remove(at(column, row).number);

  // Take apart the slopes that it is part of or lies beside, and join them up again.
  int first = column;
  int end = column + 1;
  for (const int beside : {column - 1, column, column + 1}) {
    const Cell slope = cell(beside, row);
    if (!slope.kind().is_slope() || (!spare_runs_.empty() && spare_runs_.back() == slope.number)) continue;
    first = std::min(first, static_cast<int>(slope_runs_[slope.number].left / tile_size));
    end = std::max(end, static_cast<int>(slope_runs_[slope.number].right / tile_size));
    spare_runs_.push_back(slope.number);
  }
  at(column, row) = fresh;
  join_slopes(row, first, end);

  // Water runs down, for as long as it changes anything.
  first = std::max(column - 1, 0);
  end = std::min(column + 2, columns_);
  flood(row, first, end);
  while (++row < rows_ && flood(row, first, end)) {
  }
}

TileGrid::Cell TileGrid::new_cell(int column, int row, Tile tile, Removables& removables) {
  const TileKind& kind = tile_kind(tile);
  Cell fresh{};
  fresh.row = &kind - tile_kinds.data();
  fresh.wet = kind.is(Zone::Kind::water) ? 1 : 0;
  if (fresh.has_bit())
    fresh.number = removables.add(tile_box(column, row), kind.zone ? Removables::Kind::gem : Removables::Kind::ice);
  return fresh;
}

void TileGrid::join_slopes(int row, int first, int end) {
  for (int column = first; column < end; ++column) {
    Cell& here = at(column, row);
    if (!here.kind().is_slope()) continue;
    if (column > first && at(column - 1, row).row == here.row) {
      here.number = at(column - 1, row).number;
      slope_runs_[here.number].right += tile_size;
    } else if (spare_runs_.empty()) {
      here.number = slope_runs_.size();
      slope_runs_.push_back(tile_box(column, row));
    } else {
      here.number = spare_runs_.back();
      spare_runs_.pop_back();
      slope_runs_[here.number] = tile_box(column, row);
    }
  }
}

/// A start, gem or the like takes the place of a water tile. It is under water if there is water above it, or water to
/// one side and no open air to the other. Widens the columns to whole stretches of such, and says if any changed.
bool TileGrid::flood(int row, int& first, int& end) {
  const auto is = [&](int column, Tile tile) {
    return column >= 0 && column < columns_ && at(column, row).kind().tile == tile;
  };
  const auto leaves_space = [&](int column) {
    const Cell here = cell(column, row);
    const TileKind& kind = here.kind();
    return kind.tile != Tile::empty && !kind.is(Zone::Kind::water) && kind.shape != TileShape::block;
  };
  while (leaves_space(first) && leaves_space(first - 1)) --first;
  while (leaves_space(end - 1) && leaves_space(end)) ++end;
  bool changed = false;
  for (int from = first, to = first; from < end; from = ++to) {
    while (to < end && leaves_space(to)) ++to;
    const bool beside_water = cell(from - 1, row).wet != 0 || cell(to, row).wet != 0;
    const bool enclosed = beside_water && !is(from - 1, Tile::empty) && !is(to, Tile::empty);
    for (; from < to; ++from) {
      const bool wet = enclosed || cell(from, row - 1).wet != 0;
      changed = changed || wet != (at(from, row).wet != 0);
      at(from, row).wet = wet ? 1 : 0;
    }
  }
  return changed;
}

} // namespace hangtime
