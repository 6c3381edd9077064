// How the window is shared out between the level and the panel's two parts.
#pragma once

#include "game/context.hpp"

namespace hangtime {

/// Of the tabs beside the level, in pixels of the art.
inline constexpr int side_width = 250;

/// In pixels of the canvas.
struct PanelLayout {
  SDL_Rect level;
  /// Under the level.
  SDL_Rect strip;
  /// Beside those two, or under them on a screen that is held upright.
  SDL_Rect tabs;
  /// Rows are then as high as a finger, each tab scrolls as a whole, and the strip has only its buttons.
  bool is_for_fingers;
};

PanelLayout panel_layout(const Context& context);

} // namespace hangtime
