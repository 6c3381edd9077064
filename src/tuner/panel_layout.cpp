#include "tuner/panel_layout.hpp"

#include <algorithm>

namespace hangtime {

PanelLayout panel_layout(const Context& context) {
  const SDL_Rect screen = context.canvas.area();
  const int zoom = context.canvas.zoom();
  const bool is_for_fingers = context.pad_in_use() == PadKind::touch || context.window.small_view.has_value();
  const int strip = (is_for_fingers ? 32 : 100) * zoom;
  if (is_for_fingers && screen.h > screen.w) {
    const int top = screen.h * 43 / 100;
    return {.level = {0, 0, screen.w, top - strip},
            .strip = {0, top - strip, screen.w, strip},
            .tabs = {0, top, screen.w, screen.h - top},
            .is_for_fingers = true};
  }
  const int left = std::max(screen.w - side_width * zoom, screen.w / 3 + 1);
  const int level_height = std::max(screen.h - strip, screen.h / 3 + 1);
  return {.level = {0, 0, left, level_height},
          .strip = {0, level_height, left, strip},
          .tabs = {left, 0, screen.w - left, screen.h},
          .is_for_fingers = is_for_fingers};
}

} // namespace hangtime
