// Finds boxes by place, so that a tick or a frame pays nothing for what lies elsewhere.
#pragma once

#include "numbers.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace hangtime {

class PlaceIndex {
public:
  PlaceIndex() = default;
  /// Boxes may reach outside `extent`; those are only slower to find.
  PlaceIndex(std::vector<Box> boxes, const Box& extent);

  /// Calls `visit(index)` once for each box that overlaps or touches `area`.
  template <class Visit> void for_each_near(const Box& area, Visit visit) const {
    if (boxes_.empty()) return;
    const Span span = span_of(area);
    for_each_bucket(span, [&](int column, int row, std::size_t bucket) {
      for (std::uint32_t entry = starts_[bucket]; entry < starts_[bucket + 1]; ++entry) {
        const Box& box = boxes_[entries_[entry]];
        if (!overlap(box, area.grown(grain, grain))) continue;
        // A box is listed in every bucket it covers; only the first one shared with `area` counts.
        const Span own = span_of(box);
        if (column == std::max(own.left, span.left) && row == std::max(own.top, span.top)) {
          visit(static_cast<int>(entries_[entry]));
        }
      }
    });
  }

  /// The same by rising index, whatever buckets the boxes fall in. Meant for small areas.
  template <class Visit> void for_each_in_order(const Box& area, Visit visit) const {
    for (std::size_t from = 0; from < boxes_.size();) {
      std::size_t next = boxes_.size();
      for_each_bucket(span_of(area), [&](int, int, std::size_t bucket) {
        const auto end = entries_.begin() + starts_[bucket + 1];
        const auto entry = std::lower_bound(entries_.begin() + starts_[bucket], end, from);
        if (entry != end) next = std::min<std::size_t>(next, *entry);
      });
      if (next < boxes_.size() && overlap(boxes_[next], area.grown(grain, grain))) visit(static_cast<int>(next));
      from = next + 1;
    }
  }

  /// How many boxes a search of `area` has to look at: its cost.
  [[nodiscard]] std::size_t entries_at(const Box& area) const;

private:
  struct Span {
    int left, top, right, bottom;
  };

  [[nodiscard]] Span span_of(const Box& box) const {
    return {cell_at(box.left * buckets_per_pixel_, columns_), cell_at(box.top * buckets_per_pixel_, rows_),
            cell_at(box.right * buckets_per_pixel_, columns_), cell_at(box.bottom * buckets_per_pixel_, rows_)};
  }

  template <class Visit> void for_each_bucket(Span span, Visit visit) const {
    for (int row = span.top; row <= span.bottom; ++row) {
      for (int column = span.left; column <= span.right; ++column) {
        visit(column, row, static_cast<std::size_t>(row) * columns_ + column);
      }
    }
  }

  std::size_t choose_buckets(const Box& extent, double side);

  std::vector<Box> boxes_;
  double buckets_per_pixel_ = 0;
  int columns_ = 0;
  int rows_ = 0;
  /// Bucket n lists the boxes `entries_[starts_[n]]` up to `entries_[starts_[n + 1]]`, by rising index.
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> entries_;
};

} // namespace hangtime
