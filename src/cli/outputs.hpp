// No output of a command may replace a file that the command reads, or another of its outputs.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <vector>

namespace hangtime {

/// A wrong command line, which exits with 2.
class UsageError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// Each throws `UsageError`.
class Outputs {
public:
  void add(const std::filesystem::path& output);
  /// For the files that a command reads. A folder stands for every file in it.
  void protect(const std::vector<std::filesystem::path>& inputs) const;

private:
  std::vector<std::filesystem::path> files_;
};

} // namespace hangtime
