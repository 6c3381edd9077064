// SDL events as a keyboard and a window would send them.
#pragma once

#include <SDL.h>

namespace hangtime::test {

inline SDL_Event key_event(SDL_Scancode position, bool down, SDL_Keycode symbol = SDLK_UNKNOWN) {
  SDL_Event event{};
  event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
  event.key.keysym.scancode = position;
  event.key.keysym.sym = symbol;
  return event;
}

inline SDL_Event window_event(SDL_WindowEventID what) {
  SDL_Event event{};
  event.type = SDL_WINDOWEVENT;
  event.window.event = what;
  return event;
}

} // namespace hangtime::test
