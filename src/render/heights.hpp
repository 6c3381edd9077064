// The sky between the ground and the moon.
#pragma once

#include "render/painter.hpp"

namespace hangtime {

/// The rows of heights.png.
enum class Aloft { small_cloud, cloud, large_cloud, fade, earth };

/// They thin out towards the row `lowest`.
void draw_stars(const Painter& painter, int lowest);
/// A meadow by day at the row `bottom`, and night at row 0.
void draw_map_sky(const Painter& painter, int bottom);
/// What a climber passes. `height` is 0 on the ground and 1 at the moon.
void draw_clouds(const Painter& painter, double height, int slid);

} // namespace hangtime
