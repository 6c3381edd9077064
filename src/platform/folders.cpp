#include "platform/folders.hpp"

#include "platform/sdl.hpp"

namespace hangtime {

std::filesystem::path data_folder() {
  namespace fs = std::filesystem;
  const Owned<char> base{SDL_GetBasePath()};
  const fs::path program = base ? base.get() : "";
  // A checkout keeps the program in build/NAME/. A build elsewhere falls back on its sources.
  for (const fs::path& folder : {(program / "../..").lexically_normal(), fs::path{HANGTIME_SOURCE_FOLDER}}) {
    std::error_code error;
    if (fs::is_directory(folder / "assets/levels", error)) return folder;
  }
  throw std::runtime_error("cannot find the assets folder from " + program.string());
}

std::filesystem::path user_folder() {
  const Owned<char> folder{SDL_GetPrefPath("", "hangtime")};
  return folder ? folder.get() : "";
}

} // namespace hangtime
