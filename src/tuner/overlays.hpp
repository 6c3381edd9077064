// What the simulation sees, drawn over what the player sees.
#pragma once

#include "formats/notation.hpp"
#include "playthrough/playthrough.hpp"
#include "render/draw_context.hpp"

namespace hangtime {

struct Overlays {
  bool boxes = false;
  bool contacts = false;
  bool velocity = false;
  bool windows = false;
  bool buttons = false;

  void lay_out(const Player& player, const ShownUnits& units);
  /// `state` is the state as drawn.
  void draw(const DrawContext& world, const Playthrough& playthrough, const State& state) const;
};

} // namespace hangtime
