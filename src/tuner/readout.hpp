// What the sliders give: the charts and figures under the level.
#pragma once

#include "analysis/measure.hpp"
#include "render/font.hpp"
#include "tuner/edits.hpp"

#include <utility>

namespace hangtime {

class Readout {
public:
  /// Where the column of figures begins, in pixels of the art.
  static constexpr int figures_left = 212;

  bool holds_run_button = false;

  /// Measures again if the physics has changed. `area` is in pixels of the art.
  void draw(Canvas& canvas, const Font& font, const SDL_Rect& area, const Physics& physics, const Edits& edits,
            std::span<const Vec2> logged);

private:
  /// As it is played, and as it is saved.
  std::optional<std::pair<Tuning, Tuning>> measured_;
  Measures measures_;
  /// Empty if it is no different.
  std::vector<Vec2> saved_arc_;
};

} // namespace hangtime
