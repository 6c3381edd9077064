// Holds a run against a trace that some other program wrote.
#pragma once

#include "formats/source.hpp"
#include "hangtime/state.hpp"

#include <vector>

namespace hangtime {

/// Each throws `FileError`, placed at the first cell that differs or cannot be read.
class TraceComparison {
public:
  /// The trace needs a header, with any of our columns in any order. Other columns are passed over.
  TraceComparison(Source theirs, double tolerance);
  TraceComparison(const TraceComparison&) = delete;
  TraceComparison& operator=(const TraceComparison&) = delete;

  /// Call with the state before the first tick, and then after each.
  void compare(const Player& player, Events events);
  /// Says what agreed.
  std::string finish();

private:
  void read_row();
  [[nodiscard]] double number_in(std::string_view cell, std::string_view column);
  void compare_cell(std::string_view cell, std::string_view column, const Player& player, Events events);
  [[noreturn]] void fail_at(std::string_view cell, std::string message);

  Source source_;
  double tolerance_;
  std::string_view rest_;
  char separator_ = ',';
  std::vector<std::string> columns_;
  /// The next row; empty at the end of the file.
  std::vector<std::string_view> cells_;
  std::int64_t tick_ = -1;
};

} // namespace hangtime
