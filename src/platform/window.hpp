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

  /// Call before drawing. Gives the zoom: how many pixels of the renderer's output make one of the art.
  int begin_frame();
  void present();
  /// Call when SDL says that the device was reset.
  void forget_texture() { enlarged_.reset(); }

  /// For a screen on which the usual view would be too fine to read: the pixels of the art to fit in, in place of that.
  std::optional<SDL_Point> small_view;

private:
  void open(Uint32 renderer_flags);

  std::optional<Subsystem> video_;
  Owned<SDL_Window> window_;
  Owned<SDL_Renderer> renderer_;
  /// What a small window is drawn on.
  Owned<SDL_Texture> enlarged_;
  SDL_Point enlarged_size_{};
};

} // namespace hangtime
