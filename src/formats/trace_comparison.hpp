// Holds a run against a trace that some other program wrote.
#pragma once

#include "formats/table.hpp"
#include "hangtime/state.hpp"

#include <vector>

namespace hangtime {

/// Each throws `FileError`, placed at the first cell that differs or cannot be read.
class TraceComparison {
public:
  /// The trace needs a header, with any of our columns in any order. Other columns are passed over.
  /// It is in the pixels of a game whose tiles are `their_tile` across.
  TraceComparison(Source theirs, double tolerance, double their_tile = tile_size);

  /// Call with the state before the first tick, and then after each.
  void compare(const Player& player, Events events);
  /// Says what agreed.
  std::string finish();

private:
  [[nodiscard]] double number_in(std::string_view cell, std::string_view column);
  void compare_cell(std::string_view cell, std::string_view column, const Player& player, Events events);

  Table table_;
  double tolerance_;
  double scale_;
  std::vector<std::string> columns_;
  std::int64_t tick_ = -1;
};

} // namespace hangtime
