#include "platform/window.hpp"

#include "platform/desktop.hpp"

#include <algorithm>
#include <cmath>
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

/// With no graphics card, OpenGL is emulated and misses 60 frames a second, where SDL's own software holds them.
bool opengl_is_emulated() {
  // A page's canvas that has been used for WebGL can be drawn on in no other way.
  if (SDL_GL_GetCurrentContext() == nullptr || std::string_view{SDL_GetCurrentVideoDriver()} == "emscripten")
    return false;
  constexpr unsigned gl_renderer = 0x1F01;
  const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
  const char* name = get_string != nullptr ? get_string(gl_renderer) : nullptr;
  return name != nullptr && (SDL_strstr(name, "llvmpipe") != nullptr || SDL_strstr(name, "softpipe") != nullptr);
}

/// Pixels of the art that a window shows at its first size, and the least that a whole zoom may leave in view.
constexpr SDL_Point usual_view{640, 360};
constexpr SDL_Point least_view{560, 315};
constexpr int usual_zoom = 2;

/// Other systems measure windows in points, and scale them themselves. X11 counts pixels.
int first_zoom() {
  SDL_Rect room{};
  if (std::string_view{SDL_GetCurrentVideoDriver()} != "x11" || SDL_GetDisplayUsableBounds(0, &room) != 0)
    return usual_zoom;
  const int fits = std::min(room.w / usual_view.x, room.h / usual_view.y);
  return std::max(usual_zoom, std::min(static_cast<int>(std::lround(usual_zoom * x11_scale())), fits));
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
  SDL_SetWindowMinimumSize(handle(), usual_view.x / 2, usual_view.y / 2);
  SDL_ShowWindow(handle());
  // Or an input method could take the keys that are held to move.
  SDL_StopTextInput();
}

void Window::open(Uint32 renderer_flags) {
  const int zoom = first_zoom();
  renderer_.reset();
  window_ =
      own(SDL_CreateWindow("hangtime", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, usual_view.x * zoom,
                           usual_view.y * zoom, SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
          "open a window");
  renderer_.reset(SDL_CreateRenderer(handle(), -1, renderer_flags));
}

int Window::begin_frame() {
  SDL_SetRenderTarget(renderer(), nullptr);
  SDL_Point size{};
  SDL_GetRendererOutputSize(renderer(), &size.x, &size.y);
  const SDL_Point view = small_view.value_or(usual_view);
  const double scale = std::max(0.5, std::min(1.0 * size.x / view.x, 1.0 * size.y / view.y));
  const int whole_zoom = small_view ? static_cast<int>(scale) : std::min(size.x / least_view.x, size.y / least_view.y);
  // A small screen cannot spare what a whole zoom would waste.
  if (whole_zoom >= usual_zoom && (!small_view || whole_zoom > 0.9 * scale)) {
    enlarged_.reset();
    return whole_zoom;
  }
  // At a zoom of 1 the game would be half its size. So it is drawn at a larger zoom, and the picture is shrunk.
  const int zoom = std::max(usual_zoom, whole_zoom + 1);
  const double times = zoom / scale;
  const SDL_Point wanted{static_cast<int>(std::lround(size.x * times)), static_cast<int>(std::lround(size.y * times))};
  if (!enlarged_ || wanted.x != enlarged_size_.x || wanted.y != enlarged_size_.y) {
    enlarged_.reset(
        SDL_CreateTexture(renderer(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, wanted.x, wanted.y));
    enlarged_size_ = wanted;
    if (!enlarged_) return 1;
    SDL_SetTextureScaleMode(enlarged_.get(), SDL_ScaleModeLinear);
  }
  SDL_SetRenderTarget(renderer(), enlarged_.get());
  return zoom;
}

void Window::present() {
  if (enlarged_) {
    SDL_SetRenderTarget(renderer(), nullptr);
    SDL_RenderCopy(renderer(), enlarged_.get(), nullptr, nullptr);
  }
  SDL_RenderPresent(renderer());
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
