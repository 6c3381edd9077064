// The pictures behind the title and the ending.
#pragma once

#include "render/painter.hpp"

namespace hangtime {

/// The top of a jump, in that place at that hour.
void draw_title_scene(Canvas& canvas, Sprites& sprites, Theme theme, Sky sky);

/// By then the player has come down on the moon, and planted a flag.
inline constexpr double landing_time = 3.4;
/// The time is since the player reached the moon. It leaves the right of a wide screen free for a menu.
void draw_moon_landing(Painter painter);

} // namespace hangtime
