#include "platform/folders.hpp"

#include "platform/sdl.hpp"

#include <fstream>

namespace hangtime {

DataFolder data_folder() {
  namespace fs = std::filesystem;
  const Owned<char> base{SDL_GetBasePath()};
  const fs::path program = base ? base.get() : "";
  // A checkout keeps the program in build/NAME/. A build elsewhere notes where its checkout is.
  std::string checkout;
  std::getline(std::ifstream{program / "checkout.txt"}, checkout);
  for (const DataFolder& folder :
       {DataFolder{program / HANGTIME_PROGRAM_TO_DATA, true}, {program / "../..", false}, {checkout, false}}) {
    std::error_code error;
    if (!folder.path.empty() && fs::is_directory(folder.path / "assets/levels", error))
      return {folder.path.lexically_normal(), folder.is_installed};
  }
  throw std::runtime_error("cannot find the game's files; expected them in " +
                           (program / HANGTIME_PROGRAM_TO_DATA).lexically_normal().string());
}

std::filesystem::path user_folder() {
  const Owned<char> folder{SDL_GetPrefPath("", "hangtime")};
  return folder ? folder.get() : "";
}

} // namespace hangtime
