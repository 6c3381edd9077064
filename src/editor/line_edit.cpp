#include "editor/line_edit.hpp"

#include "formats/disk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace hangtime {
namespace {

/// Each with its line end.
std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

} // namespace

LineEdit edit_between(std::string_view before, std::string_view after) {
  const std::vector<std::string_view> old_lines = lines_of(before);
  const std::vector<std::string_view> new_lines = lines_of(after);
  const auto [old_first, new_first] =
      std::mismatch(old_lines.begin(), old_lines.end(), new_lines.begin(), new_lines.end());
  const auto [old_last, new_last] = std::mismatch(old_lines.rbegin(), std::reverse_iterator{old_first},
                                                  new_lines.rbegin(), std::reverse_iterator{new_first});
  LineEdit edit{static_cast<std::size_t>(old_first - old_lines.begin()),
                static_cast<std::size_t>(old_last.base() - old_first), ""};
  for (auto line = new_first; line != new_last.base(); ++line) edit.inserted += *line;
  return edit;
}

std::string with_edit(std::string_view text, const LineEdit& edit) {
  const std::vector<std::string_view> lines = lines_of(text);
  const auto start_of = [&](std::size_t line) {
    return line < lines.size() ? static_cast<std::size_t>(lines[line].data() - text.data()) : text.size();
  };
  const std::size_t from = start_of(edit.first_line);
  return std::string{text}.replace(from, start_of(edit.first_line + edit.lines_removed) - from, edit.inserted);
}

std::optional<std::string> merged(const std::string& base, const std::string& mine, const std::string& theirs) {
  if (mine == base || mine == theirs) return theirs;
  if (theirs == base) return mine;
  LineEdit upper = edit_between(base, mine);
  LineEdit lower = edit_between(base, theirs);
  if (lower.first_line < upper.first_line) std::swap(upper, lower);
  if (upper.first_line + upper.lines_removed > lower.first_line || upper.first_line == lower.first_line)
    return std::nullopt;
  return with_edit(with_edit(base, lower), upper);
}

std::string line_edit_json(const LineEdit& edit) {
  return fmt::format(R"({{"line": {}, "remove": {}, "insert": {}}})", edit.first_line, edit.lines_removed,
                     json_string(edit.inserted));
}

LineEdit read_line_edit(const Json& json) {
  const auto count = [&](const char* key) { return static_cast<std::size_t>(json[key].whole(0, max_file_size)); };
  return {count("line"), count("remove"), std::string{json["insert"].string()}};
}

} // namespace hangtime
