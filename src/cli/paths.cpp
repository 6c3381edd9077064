#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "platform/folders.hpp"

#include "formats/paths.hpp"

#include <fmt/format.h>

namespace hangtime {

int paths_command(Arguments& arguments) {
  arguments.examples("  hangtime paths");
  arguments.parse();

  fmt::print("physics  {}\n", utf8_of(whole_catalogue().physics_file()));
  fmt::print("presets  {}\n", utf8_of(catalogue().preset_folder()));
  fmt::print("levels   {}\n", utf8_of(catalogue().level_folder()));
  const std::filesystem::path saves = user_folder();
  fmt::print("saves    {}\n", saves.empty() ? "(none)" : utf8_of(saves));
  return 0;
}

} // namespace hangtime
