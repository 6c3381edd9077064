#include "platform/folders.hpp"

#include "platform/sdl.hpp"

#include <fstream>

#ifdef __linux__
#include <sys/auxv.h>
#endif

namespace hangtime {

static std::filesystem::path program_folder() {
  if (const Owned<char> base{SDL_GetBasePath()}) return base.get();
#ifdef __linux__
  // SDL asks /proc, which a chroot may lack. The kernel also tells each program how it was started.
  const auto* started_as = reinterpret_cast<const char*>(getauxval(AT_EXECFN)); // NOLINT(performance-no-int-to-ptr)
  std::error_code error;
  if (started_as != nullptr) return std::filesystem::canonical(started_as, error).parent_path();
#endif
  return {};
}

DataFolder data_folder() {
  namespace fs = std::filesystem;
  const fs::path program = program_folder();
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
