#include "platform/folders.hpp"

#include <SDL.h>

#include <memory>
#include <stdexcept>

namespace hangtime {

std::filesystem::path data_folder() {
  namespace fs = std::filesystem;
  const std::unique_ptr<char, void (*)(void*)> base{SDL_GetBasePath(), SDL_free};
  const fs::path program = base ? base.get() : "";
  // A checkout keeps the program in build/NAME/. A build elsewhere falls back on its sources.
  for (const fs::path& folder : {(program / "../..").lexically_normal(), fs::path{HANGTIME_SOURCE_FOLDER}}) {
    std::error_code error;
    if (fs::is_directory(folder / "assets/levels", error)) return folder;
  }
  throw std::runtime_error("cannot find the assets folder from " + program.string());
}

} // namespace hangtime
