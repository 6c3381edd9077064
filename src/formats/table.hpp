// A table of text as engines, trackers and spreadsheets save one: any usual separator, quoted cells, decimal commas,
// lines above the header, and empty rows.
#pragma once

#include "formats/source.hpp"

#include <optional>
#include <span>
#include <vector>

namespace hangtime {

/// Reads a row at a time. Cells are views of the source, with no quotes or spaces round them. Each throws `FileError`.
class Table {
public:
  using Cells = std::span<const std::string_view>;

  /// The header is the first line that `is_header` accepts. `example` says what one looks like, if there is none.
  Table(Source source, bool (*is_header)(Cells), std::string_view example);
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;

  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] Cells headings() const { return headings_; }

  /// Moves to the next row that is not empty. False at the end of the file.
  bool next_row();
  /// One for each heading; none at the end of the file.
  [[nodiscard]] Cells cells() const { return cells_; }
  /// Counted from 1.
  [[nodiscard]] int line() const { return line_; }
  /// The file stops in the middle of this row.
  [[nodiscard]] bool is_cut_short() const { return is_cut_short_; }

  [[noreturn]] void fail_at(std::string_view cell, std::string message);

private:
  bool find_header(bool (*is_header)(Cells), std::string_view separators);
  std::string_view take_line();

  Source source_;
  std::string_view rest_;
  int line_ = 0;
  char separator_ = ',';
  bool is_cut_short_ = false;
  std::vector<std::string_view> headings_;
  std::vector<std::string_view> cells_;
};

/// With either decimal mark. True and false are 1 and 0.
std::optional<double> number_in_cell(std::string_view cell);

} // namespace hangtime
