#include "platform/window.hpp"

#include <algorithm>
#include <string_view>

namespace hangtime {
namespace {

bool is_set(const char* variable) {
  const char* value = SDL_getenv(variable);
  return value != nullptr && *value != '\0';
}

/// With no display, SDL quietly falls back on a driver that shows nothing.
bool driver_shows_nothing() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

/// With no graphics card, OpenGL is emulated, and several times slower than SDL's own software.
bool opengl_is_emulated() {
  if (SDL_GL_GetCurrentContext() == nullptr) return false;
  constexpr unsigned gl_renderer = 0x1F01;
  const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
  const char* name = get_string != nullptr ? get_string(gl_renderer) : nullptr;
  return name != nullptr && (SDL_strstr(name, "llvmpipe") != nullptr || SDL_strstr(name, "softpipe") != nullptr);
}

} // namespace

Window::Window() {
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
  video_.emplace(SDL_INIT_VIDEO);
  if (!video_->started() || (driver_shows_nothing() && !is_set("SDL_VIDEODRIVER"))) {
    const std::string reason = video_->started() ? "" : std::string(" (") + SDL_GetError() + ")";
    throw std::runtime_error(
        "there is no display to open a window on" + reason +
        ". These work without one: hangtime render, simulate, check, measure, solve and replay --verify");
  }
  if (!driver_shows_nothing()) open(SDL_RENDERER_PRESENTVSYNC);
  if (!renderer_ || (opengl_is_emulated() && !is_set("SDL_RENDER_DRIVER"))) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    open(SDL_RENDERER_SOFTWARE);
  }
  renderer_ = own(renderer_.release(), "draw in the window");
  SDL_ShowWindow(handle());
  // Or an input method could take the keys that are held to move.
  SDL_StopTextInput();
}

void Window::open(Uint32 renderer_flags) {
  renderer_.reset();
  window_ = own(SDL_CreateWindow("hangtime", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720,
                                 SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                "open a window");
  renderer_.reset(SDL_CreateRenderer(handle(), -1, renderer_flags));
}

double Window::refresh_period() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(std::max(SDL_GetWindowDisplayIndex(handle()), 0), &mode);
  return 1.0 / (mode.refresh_rate >= 24 ? mode.refresh_rate : 60);
}

bool Window::is_visible() const {
  return (SDL_GetWindowFlags(handle()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the window.
void Window::set_full_screen(bool on) { SDL_SetWindowFullscreen(handle(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0); }

} // namespace hangtime
