// The player: the rabbit, or the user's own character.
#pragma once

#include "hangtime/physics.hpp"
#include "hangtime/state.hpp"
#include "render/painter.hpp"

namespace hangtime {

struct HeroStyle {
  /// Above 0 is tall and thin, below 0 short and wide.
  double stretch = 0;
  /// Draws only the shape, in this colour.
  std::optional<SDL_Color> ghost{};
  /// For an animation that must start from its first frame.
  std::optional<double> seconds_in_pose{};
};

/// The state as it looks `alpha` of the way through the tick from `before` to `after`.
State interpolated(const State& before, const State& after, double alpha);

/// On a slope the box rests on its corner; the picture sinks until the feet are on the ground.
Vec2 drawn_feet(const Level& level, const Tuning& tuning, const State& state);

void draw_hero(const DrawContext& context, const Level& level, const Tuning& tuning, const State& state,
               HeroStyle style = {});
/// Outside any level, and at the rabbit's usual size.
void draw_hero(const Painter& painter, SDL_Point feet, Pose pose, bool faces_left);

} // namespace hangtime
