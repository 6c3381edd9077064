#include "platform/folders.hpp"

#include "formats/paths.hpp"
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
  if (const char* named = SDL_getenv("HANGTIME_DATA"); named != nullptr && *named != '\0')
    return described(path_from(named));

  const Owned<char> base{SDL_GetBasePath()};
  if (!base) return {};
  const fs::path program = path_from(base.get());
  // A checkout keeps the program in build/NAME/. Any other build has checkout.txt beside it.
  std::string checkout;
  std::getline(std::ifstream{program / "checkout.txt"}, checkout);
  for (const fs::path& folder : {program / HANGTIME_PROGRAM_TO_DATA, program / "../..", path_from(checkout)}) {
    if (!folder.empty() &&
        (fs::exists(folder / "assets/levels", error) || fs::exists(folder / "config/presets", error)))
      return described(folder);
  }
  return described(program / HANGTIME_PROGRAM_TO_DATA);
}

std::filesystem::path user_folder() {
  const Owned<char> folder{SDL_GetPrefPath("", "hangtime")};
  return path_from(folder ? folder.get() : "");
}

#ifndef __EMSCRIPTEN__
std::string without_inner_folders(std::string text) { return text; }
#endif

bool show_in_desktop(const std::filesystem::path& path) {
  std::error_code error;
  // From the root, so that no name can be taken for an option or an address.
  return SDL_OpenURL(utf8_of(std::filesystem::absolute(path, error).make_preferred()).c_str()) == 0;
}

} // namespace hangtime
