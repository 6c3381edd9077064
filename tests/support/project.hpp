// The project's own files, and scratch files of a test's own.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace hangtime::test {

inline std::filesystem::path project_file(std::string_view relative) {
  return std::filesystem::path{HANGTIME_PROJECT} / relative;
}

/// A new empty folder, removed at the end of the test.
class Scratch {
public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  [[nodiscard]] std::filesystem::path operator/(std::string_view name) const { return folder_ / name; }
  /// Writes in place, as most editors do.
  std::filesystem::path write(std::string_view name, std::string_view bytes) const;

private:
  std::filesystem::path folder_;
};

} // namespace hangtime::test
