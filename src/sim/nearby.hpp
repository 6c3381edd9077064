// What kinds of thing are near each tile. Most questions of most ticks are about empty air, and
// this answers those with one look.
#pragma once

#include "numbers.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace hangtime {

class Nearby {
public:
  using Kinds = std::uint16_t;

  Nearby(int columns, int rows) : columns_(columns), rows_(rows), kinds_(static_cast<std::size_t>(columns) * rows) {}

  void add(Kinds kind, int column, int row);
  /// Takes no longer for many large boxes than for one.
  void add(Kinds kind, std::span<const Box> boxes);

  /// Every kind that may be at `area`, and perhaps more.
  [[nodiscard]] Kinds at(const Box& area) const {
    if (std::max(area.width(), area.height()) > tiles_ahead * tile_size) return 0xFFFF;
    return kinds_[offset(cell_at(area.left / tile_size, columns_), cell_at(area.top / tile_size, rows_))];
  }

private:
  /// An entry speaks for its own tile and this many more, to the right and downwards.
  static constexpr int tiles_ahead = 1;

  [[nodiscard]] std::size_t offset(int column, int row) const {
    return static_cast<std::size_t>(row) * columns_ + column;
  }

  int columns_;
  int rows_;
  std::vector<Kinds> kinds_;
};

} // namespace hangtime
