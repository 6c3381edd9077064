// The sky and three layers of distance, which slide past at their own speeds.
#pragma once

#include "render/canvas.hpp"
#include "render/view.hpp"

#include <array>

namespace hangtime {

class Backdrop {
public:
  explicit Backdrop(const std::filesystem::path& file);
  void draw(Canvas& canvas, const View& view, const Box& level) const;

private:
  struct Layer {
    /// Its painted parts, cut so that most are opaque: in software, blending is what costs.
    std::vector<Sheet::Piece> pieces;
    /// Above `solid_to` and from `solid_from` down, nothing behind shows.
    int solid_to = 0;
    int solid_from = 0;
  };

  [[nodiscard]] Layer cut(int index) const;

  Sheet sheet_;
  std::array<Layer, 4> layers_;
};

} // namespace hangtime
