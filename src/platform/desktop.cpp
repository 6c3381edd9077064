#include "platform/desktop.hpp"

#ifdef __linux__

#include <X11/Xlib.h>
#include <alsa/asoundlib.h>

#include <cstdlib>

double hangtime::x11_scale() {
  Display* const display = XOpenDisplay(nullptr);
  if (display == nullptr) return 1;
  const char* const dots_per_inch = XGetDefault(display, "Xft", "dpi");
  const double scale = dots_per_inch != nullptr ? std::atoi(dots_per_inch) / 96.0 : 1;
  XCloseDisplay(display);
  return scale;
}

static void say_nothing(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                        const char* /*format*/, ...) {}

void hangtime::silence_alsa() { snd_lib_error_set_handler(say_nothing); }

#else

double hangtime::x11_scale() { return 1; }
void hangtime::silence_alsa() {}

#endif
