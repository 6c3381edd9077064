#include "place_index.hpp"

#include <numeric>
#include <utility>

namespace hangtime {

PlaceIndex::PlaceIndex(std::vector<Box> boxes, const Box& extent) : boxes_(std::move(boxes)) {
  if (boxes_.empty()) return;
  // Many huge boxes would fill memory with entries; coarser buckets hold them in fewer.
  const std::size_t most_entries = 4'000'000 + 4 * boxes_.size();
  double side = 8 * tile_size;
  while (choose_buckets(extent, side) > most_entries) side *= 2;

  starts_.assign(static_cast<std::size_t>(columns_) * rows_ + 1, 0);
  for (const Box& box : boxes_) {
    for_each_bucket(span_of(box), [&](int, int, std::size_t bucket) { ++starts_[bucket]; });
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  entries_.resize(starts_.back());
  for (auto index = static_cast<std::uint32_t>(boxes_.size()); index-- > 0;) {
    for_each_bucket(span_of(boxes_[index]), [&](int, int, std::size_t bucket) { entries_[--starts_[bucket]] = index; });
  }
}

std::size_t PlaceIndex::entries_at(const Box& area) const {
  std::size_t entries = 0;
  if (boxes_.empty()) return entries;
  for_each_bucket(span_of(area),
                  [&](int, int, std::size_t bucket) { entries += starts_[bucket + 1] - starts_[bucket]; });
  return entries;
}

/// Returns the number of entries that buckets of this side need.
std::size_t PlaceIndex::choose_buckets(const Box& extent, double side) {
  buckets_per_pixel_ = 1 / side;
  columns_ = static_cast<int>(extent.right / side) + 1;
  rows_ = static_cast<int>(extent.bottom / side) + 1;
  std::size_t entries = 0;
  for (const Box& box : boxes_) {
    const Span span = span_of(box);
    entries += static_cast<std::size_t>(span.right - span.left + 1) * (span.bottom - span.top + 1);
  }
  return entries;
}

} // namespace hangtime
