// What the sliders give: the charts and figures under the level.
#pragma once

#include "analysis/measure.hpp"
#include "render/font.hpp"
#include "tuner/edits.hpp"

namespace hangtime {

class Readout {
public:
  /// Where the column of figures begins, in pixels of the art.
  static constexpr int figures_left = 212;

  bool holds_run_button = false;

  /// Measures again if the physics has changed. `area` is in pixels of the art.
  void draw(Canvas& canvas, const Font& font, const SDL_Rect& area, const Physics& physics, const Edits& edits);

private:
  std::optional<Tuning> measured_;
  Measures measures_;
};

} // namespace hangtime
