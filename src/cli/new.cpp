#include "cli/commands.hpp"
#include "formats/disk.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>

#include <system_error>

namespace hangtime {

constexpr std::string_view starter_level = R"({
  "version": 1,
  "name": "New level",
  "theme": "meadow",
  // P start   G goal   # ground   = plank   ^ spikes   * gem   C checkpoint   H ladder   ~ water
  "tiles": [
    "..............................",
    "..............................",
    "..............................",
    "..................*...........",
    ".................===..........",
    "..........................G...",
    "........................######",
    "..P...........####......######",
    "########...#######^^^#########",
    "########...###################"
  ],
  // Places are [column, row], counted from 0.
  "objects": [
    {"type": "sign", "at": [4, 7], "text": "Press {panel} and choose Edit to draw here. Or save the file, and it changes as you play."}
  ]
}
)";

int new_command(const Options& options) {
  const std::filesystem::path& file = options.level;
  const FolderLock lock{std::filesystem::absolute(file).parent_path()};
  std::error_code error;
  if (std::filesystem::exists(std::filesystem::symlink_status(file, error)))
    throw FileError(utf8_of(file), "it is there already, and `new` never replaces a file");
  write_atomically(file, starter_level);
  fmt::print("Wrote {0}. Play it with: hangtime play {0}\n", printable(utf8_of(file)));
  return 0;
}

} // namespace hangtime
