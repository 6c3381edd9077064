// Draws the pictures that a level brings with it.
#pragma once

#include "formats/art.hpp"
#include "render/canvas.hpp"
#include "render/view.hpp"
#include "sim/world/place_index.hpp"

#include <map>
#include <tuple>

namespace hangtime {

/// The painting must outlive it, and it must not outlive a renderer that it has drawn with.
class Painter {
public:
  explicit Painter(const Painting& painting);

  /// `view` is of the level.
  void draw_in_play(Canvas& canvas, const View& view, double time);
  /// As its editor shows it, at its own size: every picture, the first frame of each, and no parallax.
  void draw_as_edited(Canvas& canvas);

private:
  /// With a view in the painting's own pixels.
  struct Pass {
    Canvas& canvas;
    View view;
    double time;
    bool in_play;
  };

  void draw(Pass pass);
  void draw_cells(const Pass& pass, const ArtLayer& layer);
  void draw_stamps(const Pass& pass, std::size_t index);
  void draw_stamp(const Pass& pass, const ArtLayer& layer, const Stamp& stamp);
  SDL_Texture* texture_of(Canvas& canvas, const Frame& frame, MotifUse use, SDL_Point size);

  const Painting* painting_;
  /// For each layer: its stamps by place, and how far its cells' pictures reach out of them.
  std::vector<PlaceIndex> stamps_;
  std::vector<double> overhangs_;
  std::vector<int> in_view_;
  /// Each frame is kept flipped and at the size that it is drawn, so a draw is a plain copy, and
  /// its neighbours in the sheet cannot bleed in.
  std::map<std::tuple<const Frame*, unsigned, int, int>, Owned<SDL_Texture>> textures_;
  double texture_pixels_ = 0;
  int generation_ = 0;
};

/// For `ImportOptions`. Throws `std::runtime_error`.
Image decode_image(std::string_view bytes);

} // namespace hangtime
