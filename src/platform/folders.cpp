#include "platform/folders.hpp"

#include "platform/sdl.hpp"

#include <fstream>
#include <system_error>

namespace hangtime {

DataFolder data_folder() {
  namespace fs = std::filesystem;
  std::error_code error;
  const auto described = [&](const fs::path& folder) {
    return DataFolder{folder.lexically_normal(), !fs::exists(folder / "CMakeLists.txt", error)};
  };
  if (const char* named = SDL_getenv("HANGTIME_DATA"); named != nullptr && *named != '\0') return described(named);

  const Owned<char> base{SDL_GetBasePath()};
  if (!base) return {};
  const fs::path program = base.get();
  // A checkout keeps the program in build/NAME/. A build elsewhere notes where its checkout is.
  std::string checkout;
  std::getline(std::ifstream{program / "checkout.txt"}, checkout);
  for (const fs::path& folder : {program / HANGTIME_PROGRAM_TO_DATA, program / "../..", fs::path{checkout}}) {
    if (!folder.empty() &&
        (fs::exists(folder / "assets/levels", error) || fs::exists(folder / "config/presets", error)))
      return described(folder);
  }
  return described(program / HANGTIME_PROGRAM_TO_DATA);
}

std::filesystem::path user_folder() {
  const Owned<char> folder{SDL_GetPrefPath("", "hangtime")};
  return folder ? folder.get() : "";
}

} // namespace hangtime
