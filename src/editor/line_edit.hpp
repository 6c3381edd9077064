// The difference between two texts, as one run of whole lines that is replaced.
#pragma once

#include "formats/json.hpp"

namespace hangtime {

struct LineEdit {
  /// Counted from 0.
  std::size_t first_line;
  std::size_t lines_removed;
  std::string inserted;
};

LineEdit edit_between(std::string_view before, std::string_view after);
std::string with_edit(std::string_view text, const LineEdit& edit);
/// `mine` with the change from `base` to `theirs` made too; nothing if the two touch the same lines.
std::optional<std::string> merged(const std::string& base, const std::string& mine, const std::string& theirs);

std::string line_edit_json(const LineEdit& edit);
/// Throws `FileError`.
LineEdit read_line_edit(const Json& json);

} // namespace hangtime
