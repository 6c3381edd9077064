// The text of a user's file, and the problems found in it so far.
#pragma once

#include "formats/problem.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace hangtime {

class Source {
public:
  /// Takes UTF-8, UTF-16 and Windows-1252, as editors save them.
  Source(std::string name, std::string bytes);
  static Source read(const std::filesystem::path& path);

  [[nodiscard]] const std::string& name() const { return name_; }
  /// UTF-8, with no byte-order mark.
  [[nodiscard]] const std::string& text() const { return text_; }
  /// The bytes of a file that holds `text` in this one's encoding.
  [[nodiscard]] std::string encoded(std::string_view text) const;

  [[nodiscard]] Problem problem_at(std::size_t offset, std::string message) const;

  /// Notes a problem and lets the reading go on, so that one run names them all.
  void report(std::size_t offset, std::string message, Problem::Severity severity = Problem::Severity::error);
  /// Throws `FileError` with this problem and those before it.
  [[noreturn]] void fail(std::size_t offset, std::string message);
  /// Throws `FileError` if an error was reported; otherwise gives the warnings and notes.
  [[nodiscard]] Problems finish() const;

private:
  enum class Encoding { utf8, utf8_marked, utf16_little, utf16_big, windows1252 };

  std::string name_;
  std::string text_;
  Encoding encoding_ = Encoding::utf8;
  Problems problems_;
  int errors_ = 0;
};

} // namespace hangtime
