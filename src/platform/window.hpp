#pragma once

#include "platform/sdl.hpp"

#include <optional>

namespace hangtime {

class Window {
public:
  /// Throws `std::runtime_error` if there is no display to show it on.
  Window();

  [[nodiscard]] SDL_Window* handle() const { return window_.get(); }
  [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }
  /// Seconds between two pictures of the display that it is on.
  [[nodiscard]] double refresh_period() const;
  [[nodiscard]] bool is_visible() const;
  void set_full_screen(bool on);

private:
  void open(Uint32 renderer_flags);

  std::optional<Subsystem> video_;
  Owned<SDL_Window> window_;
  Owned<SDL_Renderer> renderer_;
};

} // namespace hangtime
