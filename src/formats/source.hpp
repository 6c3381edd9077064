// The text of a user's file, and the problems found in it so far.
#pragma once

#include "formats/paths.hpp"
#include "formats/system.hpp"
#include "hangtime/problem.hpp"

#include <array>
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
  [[nodiscard]] std::filesystem::path path() const { return path_from(name_); }
  /// UTF-8, with no byte-order mark.
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] Encoding encoding() const { return encoding_; }
  /// The bytes of a file that holds `text` in this one's encoding, or in UTF-8 if that encoding lacks a letter of it.
  [[nodiscard]] std::string encoded(std::string_view text) const;

  [[nodiscard]] Problem problem_at(std::size_t offset, std::string message) const;

  /// Notes a problem and lets the reading go on, so that one run names them all.
  void report(std::size_t offset, std::string message, Problem::Severity severity = Problem::Severity::error);
  /// False once further warnings would be dropped, so that their wording need not be worked out.
  [[nodiscard]] bool takes_warnings() const;
  /// Throws `FileError` with this problem and those before it.
  [[noreturn]] void fail(std::size_t offset, std::string message);
  /// Throws `FileError` if an error was reported; otherwise gives the warnings and notes.
  [[nodiscard]] Problems finish() const;

private:
  struct Place {
    std::size_t offset = 0;
    int line = 1;
    int column = 1;
  };

  [[nodiscard]] Place place_of(std::size_t offset) const;
  [[nodiscard]] bool has_room_for(Problem::Severity severity) const;

  std::string name_;
  std::string text_;
  Encoding encoding_ = Encoding::utf8;
  bool marked_ = false;
  Problems problems_;
  /// How many there are of each severity.
  std::array<int, 3> counts_{};
  /// Problems mostly come in order, so counting lines goes on from the last.
  Place last_reported_;
};

} // namespace hangtime
