// Four calls that mean something else in a page. The linker sends them here (--wrap), so the game need not know.
#include "web/browser.hpp"

#include <SDL.h>

#include <string>

using hangtime::web::host;

extern "C" {

int __real_rename(const char* from, const char* to);
int __real_Mix_OpenAudio(int frequency, Uint16 format, int channels, int samples);

/// Every file that the game saves is renamed into place, so this is where the page learns what to keep.
int __wrap_rename(const char* from, const char* to) {
  const int result = __real_rename(from, to);
  if (result == 0) host().call<void>("renamed", std::string{from}, std::string{to});
  return result;
}

int __wrap_SDL_OpenURL(const char* path) {
  host().call<void>("show", std::string{path});
  return 0;
}

/// SDL would show the canvas alone, without the touch buttons and the menu.
int __wrap_SDL_SetWindowFullscreen(SDL_Window* /*window*/, Uint32 flags) {
  host().call<void>("setFullScreen", flags != 0);
  return 0;
}

/// The sound is mixed between frames, so it must last for longer than one.
int __wrap_Mix_OpenAudio(int frequency, Uint16 format, int channels, int /*samples*/) {
  return __real_Mix_OpenAudio(frequency, format, channels, 2048);
}
}
