// Two calls of SDL's that do the wrong thing in a page, and that no hint changes. The linker sends them here (--wrap).
#include "web/browser.hpp"

#include <SDL.h>

#include <string>

using hangtime::web::host;

extern "C" {

/// SDL would ask the server for this path, but the file is in the page's memory.
int __wrap_SDL_OpenURL(const char* path) {
  host().call<void>("show", std::string{path});
  return 0;
}

/// SDL would show the canvas alone, without the touch buttons and the menu.
int __wrap_SDL_SetWindowFullscreen(SDL_Window* /*window*/, Uint32 flags) {
  host().call<void>("setFullScreen", flags != 0);
  return 0;
}
}
