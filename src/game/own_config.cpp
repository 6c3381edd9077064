#include "game/own_config.hpp"

#include "formats/disk.hpp"
#include "hangtime/problem.hpp"

#include <system_error>

namespace hangtime {

bool copy_missing_files(const std::filesystem::path& shipped, const std::filesystem::path& own) {
  namespace fs = std::filesystem;
  bool copied = false;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(shipped, error)) {
    const fs::path copy = own / entry.path().lexically_relative(shipped);
    // A link counts as there, even while it leads nowhere.
    if (!entry.is_regular_file(error) || fs::exists(fs::symlink_status(copy, error))) continue;
    fs::create_directories(copy.parent_path(), error);
    write_atomically(copy, read_bytes(entry.path()));
    copied = true;
  }
  return copied;
}

} // namespace hangtime
