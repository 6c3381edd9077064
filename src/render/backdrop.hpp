// The sky and three layers of distance, which slide past at their own speeds.
#pragma once

#include "render/canvas.hpp"
#include "render/view.hpp"

#include <array>

namespace hangtime {

class Backdrop {
public:
  explicit Backdrop(const std::filesystem::path& file);
  /// `soared` is how far the view has risen above all that belongs to the ground, which then sinks away.
  void draw(Canvas& canvas, const View& view, const Box& level, double soared = 0) const;

  /// Without the sky. Each layer is that many pixels of the art lower than usual.
  void draw_land(Canvas& canvas, const View& view, const std::array<double, 4>& sunk) const {
    draw_layers(canvas, view, sunk, 1);
  }

private:
  void draw_layers(Canvas& canvas, const View& view, const std::array<double, 4>& sunk, std::size_t first) const;

  SpriteSheet sheet_;
  /// The rows of each layer above `solid_to` and from `solid_from` down hide all that is behind them.
  struct Layer {
    int solid_to = 0;
    int solid_from = 0;
  };
  std::array<Layer, 4> layers_;
};

} // namespace hangtime
