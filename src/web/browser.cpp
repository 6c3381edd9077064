// What a page does in its own way.
#include "web/browser.hpp"

#include "platform/folders.hpp"

#include <SDL.h>

#include <string>

using hangtime::web::host;

std::string hangtime::without_inner_folders(std::string text) {
  if (text.find('/') == std::string::npos) return text;
  return host().call<std::string>("withoutFolders", text);
}

// No hint changes these two calls of SDL's, so the linker sends them here (--wrap).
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
