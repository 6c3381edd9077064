#include "formats/table.hpp"

#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hangtime {
namespace {

/// Where the first cell of `line` ends. Between spaces, a unit in brackets stays with its heading.
std::size_t end_of_cell(std::string_view line, char separator) {
  const std::size_t first = line.find_first_not_of(' ');
  const bool is_quoted = first != std::string_view::npos && line[first] == '"';
  const std::size_t closing = is_quoted ? line.find('"', first + 1) : 0;
  std::size_t end = line.find(separator, closing == std::string_view::npos ? 0 : closing);
  if (separator == ' ' && end < line.size() - 1 && line[end + 1] == '(') end = line.find(' ', end + 1);
  return std::min(end, line.size());
}

/// With no empty cells at its end.
void split_cells(std::string_view line, char separator, std::vector<std::string_view>& cells) {
  cells.clear();
  while (!line.empty()) {
    if (separator == ' ') line = trimmed(line);
    const std::size_t end = end_of_cell(line, separator);
    const std::string_view cell = trimmed(line.substr(0, end));
    const bool is_quoted = cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"');
    cells.push_back(is_quoted ? trimmed(cell.substr(1, cell.size() - 2)) : cell);
    line.remove_prefix(std::min(end + 1, line.size()));
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
}

} // namespace

Table::Table(Source source, bool (*is_header)(Cells), std::string_view example) : source_(std::move(source)) {
  // Spaces are tried last, or a title could be taken for the header.
  if (!find_header(is_header, ",;\t|") && !find_header(is_header, " "))
    source_.fail(0, fmt::format("found no header; expected {}", example));
}

bool Table::find_header(bool (*is_header)(Cells), std::string_view separators) {
  rest_ = source_.text();
  line_ = 0;
  while (!rest_.empty()) {
    const std::string_view line = take_line();
    for (const char separator : separators) {
      separator_ = separator;
      split_cells(line, separator, headings_);
      if (is_header(headings_)) return true;
    }
  }
  return false;
}

std::string_view Table::take_line() {
  const auto ends_line = [](char character) { return character == '\r' || character == '\n'; };
  const std::string_view line = rest_.substr(0, std::find_if(rest_.begin(), rest_.end(), ends_line) - rest_.begin());
  rest_.remove_prefix(line.size());
  is_cut_short_ = rest_.empty();
  if (rest_.starts_with('\r')) rest_.remove_prefix(1);
  if (rest_.starts_with('\n')) rest_.remove_prefix(1);
  ++line_;
  return line;
}

bool Table::next_row() {
  cells_.clear();
  while (cells_.empty() && !rest_.empty()) split_cells(take_line(), separator_, cells_);
  if (cells_.empty()) return false;
  if (cells_.size() > headings_.size() && number_in_cell(cells_.back())) {
    fail_at(cells_.front(),
            fmt::format("this row has {} cells, but the header has {}; is a decimal comma splitting its numbers?",
                        cells_.size(), headings_.size()));
  }
  is_cut_short_ = is_cut_short_ && cells_.size() < headings_.size();
  cells_.resize(headings_.size(), cells_.back().substr(cells_.back().size()));
  return true;
}

void Table::fail_at(std::string_view cell, std::string message) {
  source_.fail(cell.data() - source_.text().data(), std::move(message));
}

std::optional<double> number_in_cell(std::string_view cell) {
  std::string text = lowercase(cell);
  if (text == "true" || text == "false") return text == "true" ? 1 : 0;
  // Of two kinds of mark, the first groups thousands.
  if (text.find(',') != std::string::npos && text.find('.') != std::string::npos)
    std::erase(text, char{text[text.find_first_of(",.")]});
  std::replace(text.begin(), text.end(), ',', '.'); // A comma that is no separator is a decimal one.
  std::string_view rest = text;
  const std::optional<double> number = take_number(rest);
  return rest.empty() ? number : std::nullopt;
}

} // namespace hangtime
