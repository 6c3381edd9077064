// A uniform grid that finds boxes by place, so that a tick or a frame pays nothing for what lies elsewhere.
#pragma once

#include "hangtime/math.hpp"

#include <vector>

namespace hangtime {

class SpatialGrid {
public:
  SpatialGrid() = default;
  /// The buckets are squares of at least `side`. Boxes outside `extent` are only slower to find.
  SpatialGrid(std::vector<Box> boxes, const Box& extent, double side = 4 * tile_size);

  /// Calls `visit(index)` once for each box that overlaps or touches `area`. An area no larger than
  /// a bucket needs only that of its top left corner, and so meets the boxes by rising index.
  template <class Visit> void for_each_near(const Box& area, Visit visit) const {
    if (boxes_.empty()) return;
    Search search = begin(area);
    for (int index = next(search); index >= 0; index = next(search)) visit(index);
  }

  /// How many boxes a search of `area` has to look at: its cost.
  [[nodiscard]] int entries_at(const Box& area) const;

private:
  struct Search {
    Box area;
    CellRange span;
    int column, row, entry;
  };

  [[nodiscard, gnu::noinline]] Search begin(Box area) const;
  /// -1 when there are no more.
  [[gnu::noinline]] int next(Search& search) const;
  [[nodiscard]] CellRange span_of(const Box& box) const { return cells_at(box, 1 / side_, columns_, rows_); }
  [[nodiscard]] CellRange listed_in(const Box& box) const {
    return span_of(Box{box.left - side_, box.top - side_, box.right, box.bottom}.grown(grain, grain));
  }
  [[nodiscard]] int bucket(int column, int row) const { return row * columns_ + column; }

  std::vector<Box> boxes_;
  double side_ = 0;
  int columns_ = 0;
  int rows_ = 0;
  /// Bucket n lists the boxes from `entries_[starts_[n]]` up to `entries_[starts_[n + 1]]`.
  std::vector<int> starts_;
  std::vector<int> entries_;
};

} // namespace hangtime
