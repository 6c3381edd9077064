#include "cli/commands.hpp"
#include "formats/disk.hpp"
#include "formats/text.hpp"
#include "hangtime/problem.hpp"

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

void write_starter_level(const std::filesystem::path& file) {
  const FolderLock lock{std::filesystem::absolute(file).parent_path()};
  std::error_code error;
  if (std::filesystem::exists(std::filesystem::symlink_status(file, error)))
    throw FileError(utf8_of(file), "it is there already, and `new` never replaces a file");
  write_atomically(file, starter_level);
}

int new_command(Arguments& arguments) {
  std::filesystem::path file;
  arguments.path("file", "FILE", file, "The file to make; one that exists is never replaced").required();
  arguments.examples("  hangtime new my-level.json");
  arguments.parse();

  write_starter_level(file);
  fmt::print("Wrote {0}. Play it with: hangtime play {0}\n", printable(utf8_of(file)));
  return 0;
}

} // namespace hangtime
