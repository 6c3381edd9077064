// What is wrong with a user's file, and where.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace hangtime {

struct Problem {
  /// A note says what was guessed or looks unmeant; a warning, what was ignored; an error stops the file being used.
  enum class Severity { note, warning, error };

  std::string file;
  /// Counted from 1, the column in characters. 0 for a problem with the file as a whole.
  int line = 0;
  int column = 0;
  std::string message{};
  Severity severity = Severity::error;

  /// `file:line:column: message`, safe to print on a terminal.
  [[nodiscard]] std::string text() const;
  friend bool operator==(const Problem&, const Problem&) = default;
};

using Problems = std::vector<Problem>;

/// A file could not be read or written. `what()` has every problem, one to a line.
class FileError : public std::runtime_error {
public:
  explicit FileError(Problems problems);
  FileError(std::string file, std::string message);
  [[nodiscard]] const Problems& problems() const { return problems_; }

private:
  Problems problems_;
};

} // namespace hangtime
