// The broad phase. Most questions of most ticks are about a little empty air, and one look here answers those.
#pragma once

#include "hangtime/level.hpp"
#include "hangtime/math.hpp"
#include "sim/private.hpp"

namespace hangtime {

class Occupancy {
public:
  /// A bit for each kind of `Object`, and two for the tiles.
  using Kinds = std::uint16_t;
  static_assert(std::variant_size_v<Object> <= 14);
  static constexpr Kinds objects_of(std::size_t kind) { return static_cast<Kinds>(1U << kind); }
  static constexpr Kinds solid_tiles = 1U << 14U;
  static constexpr Kinds zone_tiles = 1U << 15U;

  Occupancy(int columns, int rows)
      : columns_(columns), rows_(rows), in_tile_(static_cast<std::size_t>(columns) * rows),
        marks_to_spare_(4.0 * columns * rows + 16.0 * max_objects) {}

  /// Nothing is ever taken out: a mark that an edit has left behind costs a look, and changes no answer.
  void add_tile(int column, int row, Kinds kinds) { mark({column, row, column, row}, kinds); }
  void add_object(const Box& reach, Kinds kinds) {
    const CellRange cells =
        cells_at(reach.grown(2 * grain, 2 * grain), 1 / tile_size, static_cast<int>(columns_), static_cast<int>(rows_));
    // Many huge objects would take too long to mark.
    if ((marks_to_spare_ -= cells.count()) >= 0) return mark(cells, kinds);
    everywhere_ |= kinds;
    in_level_ |= kinds;
  }

  /// Of the `wanted` kinds, at least those that touch `area`.
  [[nodiscard]] Kinds at(const Box& area, Kinds wanted) const {
    if ((in_level_ & wanted) == 0) return 0;
    const auto tile = [](double position) { return static_cast<std::int64_t>(position * (1 / tile_size)); };
    const std::int64_t left = tile(area.left), top = tile(area.top), right = tile(area.right),
                       bottom = tile(area.bottom);
    const bool is_inside = (left | top) >= 0 && right < columns_ && bottom < rows_;
    if (!is_inside || ((right - left) | (bottom - top)) > 1) return in_level_ & wanted;
    const Kinds* upper = &in_tile_[top * columns_];
    const Kinds* lower = &in_tile_[bottom * columns_];
    return (upper[left] | upper[right] | lower[left] | lower[right] | everywhere_) & wanted;
  }
  [[nodiscard]] Kinds in_level() const { return in_level_; }

private:
  void mark(const CellRange& cells, Kinds kinds) {
    in_level_ |= kinds;
    cells.for_each([&](int column, int row) { in_tile_[row * columns_ + column] |= kinds; });
  }

  std::int64_t columns_;
  std::int64_t rows_;
  std::vector<Kinds> in_tile_;
  double marks_to_spare_;
  Kinds everywhere_ = 0;
  Kinds in_level_ = 0;
};

} // namespace hangtime
