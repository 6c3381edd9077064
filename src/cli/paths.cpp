#include "cli/commands.hpp"
#include "platform/folders.hpp"

#include <fmt/format.h>

namespace hangtime {

int paths_command(const Options& /*options*/) {
  fmt::print("physics  {}\n", whole_catalogue().physics_file().string());
  fmt::print("presets  {}\n", catalogue().preset_folder().string());
  fmt::print("levels   {}\n", catalogue().level_folder().string());
  const std::filesystem::path saves = user_folder();
  fmt::print("saves    {}\n", saves.empty() ? "(none)" : saves.string());
  return 0;
}

} // namespace hangtime
