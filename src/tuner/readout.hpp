// What the sliders give: the charts and figures under the level.
#pragma once

#include "analysis/measure.hpp"
#include "formats/notation.hpp"
#include "render/font.hpp"

namespace hangtime {

class Readout {
public:
  /// Measures again if the physics has changed. `area` is in pixels of the art, and `notation` is the jump's.
  void draw(Canvas& canvas, const Font& font, const SDL_Rect& area, const Physics& physics, const Notation& notation);

private:
  std::optional<Tuning> measured_;
  Measures measures_;
};

} // namespace hangtime
