#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "formats/text.hpp"
#include "game/new_files.hpp"

#include <fmt/format.h>

namespace hangtime {

int new_command(Arguments& arguments) {
  std::filesystem::path file;
  bool is_a_game = false;
  arguments.path("file", "FILE", file, "The file to make; one that exists is never replaced").required();
  arguments.flag("--game", is_a_game, "Make FILE a folder with a game.json, a physics file and a level");
  arguments.examples("  hangtime new my-level.json\n"
                     "  hangtime new --game my-game");
  arguments.parse();

  is_a_game ? write_new_game(file, whole_catalogue().physics_file()) : write_starter_level(file);
  fmt::print("Wrote {0}. Play it with: hangtime play {0}\n", printable(utf8_of(file)));
  return 0;
}

} // namespace hangtime
