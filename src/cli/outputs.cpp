#include "cli/outputs.hpp"

#include "formats/disk.hpp"

#include <system_error>

namespace hangtime {
namespace {

namespace fs = std::filesystem;

/// Under any spelling or link, and whether or not the file exists yet.
void refuse_if_same(const fs::path& output, const fs::path& other, const char* use) {
  std::error_code error;
  const auto place_of = [&](const fs::path& path) { return identity_of(fs::absolute(behind_links(path), error)); };
  if (fs::equivalent(output, other, error) || (!place_of(output).empty() && place_of(output) == place_of(other)))
    throw UsageError(utf8_of(output) + " is also " + use + " by this command; choose another name to write to");
}

} // namespace

void Outputs::add(const fs::path& output) {
  // Writing to a pipe or a device replaces nothing.
  if (output.empty() || is_pipe_or_device(output)) return;
  for (const fs::path& other : files_) refuse_if_same(output, other, "written");
  // The shell may be sending what the command prints to the same file.
  if (!utf8_of(output).starts_with("/dev/")) refuse_if_same(output, "/dev/stdout", "printed to");
  files_.push_back(output);
}

void Outputs::protect(const std::vector<fs::path>& inputs) const {
  for (const fs::path& output : files_) {
    for (const fs::path& input : inputs) {
      refuse_if_same(output, input, "read");
      std::error_code error;
      for (const fs::directory_entry& inside : fs::directory_iterator(input, error))
        refuse_if_same(output, inside.path(), "read");
    }
  }
}

} // namespace hangtime
