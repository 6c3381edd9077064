#include "hangtime/problem.hpp"

#include "formats/text.hpp"

#include <fmt/format.h>

#include <utility>

namespace hangtime {
namespace {

std::string lines_of(const Problems& problems) {
  std::string lines;
  for (const Problem& problem : problems) lines += (lines.empty() ? "" : "\n") + problem.text();
  return lines;
}

} // namespace

std::string Problem::text() const {
  const std::string place = line > 0 ? fmt::format("{}:{}:{}", file, line, column) : file;
  const char* label = "";
  if (severity != Severity::error) label = severity == Severity::note ? "note: " : "warning: ";
  return printable(fmt::format("{}: {}{}", place, label, message));
}

FileError::FileError(Problems problems) : std::runtime_error(lines_of(problems)), problems_(std::move(problems)) {}

FileError::FileError(std::string file, std::string message)
    : FileError(Problems{{.file = std::move(file), .message = std::move(message)}}) {}

} // namespace hangtime
