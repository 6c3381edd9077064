#include "cli/commands.hpp"
#include "platform/folders.hpp"

#include <fmt/format.h>

namespace hangtime {

int paths_command(const Options& /*options*/) {
  fmt::print("physics  {}\n", catalogue().physics_file().string());
  fmt::print("presets  {}\n", catalogue().preset_folder().string());
  fmt::print("levels   {}\n", catalogue().level_folder().string());
  fmt::print("saves    {}\n", user_folder().empty() ? "(none)" : user_folder().string());
  return 0;
}

} // namespace hangtime
