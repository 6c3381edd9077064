#include "hangtime/spatial_grid.hpp"

#include <numeric>
#include <utility>

namespace hangtime {

SpatialGrid::SpatialGrid(std::vector<Box> boxes, const Box& extent, double side) : boxes_(std::move(boxes)) {
  // Many huge boxes would fill memory with entries; larger buckets hold them in fewer.
  const double most_entries = 4e6 + 4.0 * static_cast<double>(boxes_.size());
  for (double entries = most_entries + 1; entries > most_entries && !boxes_.empty(); side *= 2) {
    side_ = side;
    columns_ = static_cast<int>(extent.right / side) + 1;
    rows_ = static_cast<int>(extent.bottom / side) + 1;
    entries = 0;
    for (const Box& box : boxes_) entries += listed_in(box).count();
  }

  starts_.assign(bucket(0, rows_) + 1, 0);
  for (const Box& box : boxes_) listed_in(box).for_each([&](int column, int row) { ++starts_[bucket(column, row)]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  entries_.resize(starts_.back());
  for (auto index = static_cast<int>(boxes_.size()); index-- > 0;) {
    listed_in(boxes_[index]).for_each([&](int column, int row) { entries_[--starts_[bucket(column, row)]] = index; });
  }
}

int SpatialGrid::entries_at(const Box& area) const {
  int entries = 0;
  if (boxes_.empty()) return entries;
  begin(area).span.for_each(
      [&](int column, int row) { entries += starts_[bucket(column, row) + 1] - starts_[bucket(column, row)]; });
  return entries;
}

SpatialGrid::Search SpatialGrid::begin(Box area) const {
  const CellRange span =
      span_of({area.left, area.top, std::max(area.left, area.right - side_), std::max(area.top, area.bottom - side_)});
  return {area.grown(grain, grain), span, span.left, span.top, starts_[bucket(span.left, span.top)]};
}

int SpatialGrid::next(Search& search) const {
  auto& [area, span, column, row, entry] = search;
  while (true) {
    while (entry < starts_[bucket(column, row) + 1]) {
      const int index = entries_[entry++];
      if (!overlap(boxes_[index], area)) continue;
      // Of the buckets that list a box, only the first one looked at counts.
      const CellRange own = listed_in(boxes_[index]);
      if (column == std::max(own.left, span.left) && row == std::max(own.top, span.top)) return index;
    }
    column = column < span.right ? column + 1 : span.left;
    if (column == span.left && ++row > span.bottom) return -1;
    entry = starts_[bucket(column, row)];
  }
}

} // namespace hangtime
