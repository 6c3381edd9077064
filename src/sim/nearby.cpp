#include "nearby.hpp"

namespace hangtime {

void Nearby::add(Kinds kind, int column, int row) {
  for (int y = std::max(row - tiles_ahead, 0); y <= row; ++y) {
    for (int x = std::max(column - tiles_ahead, 0); x <= column; ++x) kinds_[offset(x, y)] |= kind;
  }
}

/// Marks each box at its corners; running sums then say how many boxes cover each tile.
void Nearby::add(Kinds kind, std::span<const Box> boxes) {
  if (boxes.empty()) return;
  std::vector<int> cover(kinds_.size());
  const auto mark = [&](int column, int row, int by) {
    if (column < columns_ && row < rows_) cover[offset(column, row)] += by;
  };
  for (const Box& box : boxes) {
    const int left = cell_at((box.left - grain) / tile_size - tiles_ahead, columns_);
    const int top = cell_at((box.top - grain) / tile_size - tiles_ahead, rows_);
    const int right = cell_at((box.right + grain) / tile_size, columns_) + 1;
    const int bottom = cell_at((box.bottom + grain) / tile_size, rows_) + 1;
    mark(left, top, 1);
    mark(right, top, -1);
    mark(left, bottom, -1);
    mark(right, bottom, 1);
  }
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0, sum = 0; column < columns_; ++column) {
      int& here = cover[offset(column, row)];
      sum += here;
      here = sum + (row > 0 ? cover[offset(column, row - 1)] : 0);
      if (here > 0) kinds_[offset(column, row)] |= kind;
    }
  }
}

} // namespace hangtime
