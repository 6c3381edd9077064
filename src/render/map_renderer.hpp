// Draws the pictures that a level brings with it.
#pragma once

#include "formats/art.hpp"
#include "hangtime/spatial_grid.hpp"
#include "render/canvas.hpp"
#include "render/view.hpp"

#include <map>
#include <tuple>

namespace hangtime {

/// The art must outlive it, and it must not outlive a renderer that it has drawn with.
class MapRenderer {
public:
  explicit MapRenderer(const MapArt& map_art);

  /// `view` is of the level.
  void draw_in_play(Canvas& canvas, const View& view, double time);
  /// As its editor shows it, at its own size: every picture, the first frame of each, and no parallax.
  void draw_as_edited(Canvas& canvas);

private:
  /// With a view in the art's own pixels.
  struct Pass {
    Canvas& canvas;
    View view;
    double time;
    bool in_play;
  };

  void draw(Pass pass);
  void draw_cells(const Pass& pass, const ArtLayer& layer);
  void draw_placed_sprites(const Pass& pass, std::size_t index);
  void draw_sprite(const Pass& pass, const ArtLayer& layer, const PlacedSprite& placement);
  void draw_frame(const Pass& pass, const ArtLayer& layer, const PlacedSprite& placement, SDL_BlendMode mode);
  SDL_Texture* texture_of(Canvas& canvas, const Frame& frame, const PlacedSprite& placement, SDL_Point size,
                          const ArtLayer& layer, SDL_BlendMode mode);

  const MapArt* map_art_;
  /// For each layer: its placed sprites by place, and how far its cells' pictures reach out of them.
  std::vector<SpatialGrid> placed_sprites_;
  std::vector<double> overhangs_;
  std::vector<int> in_view_;
  /// Each frame is kept flipped and at the size that it is drawn, so a draw is a plain copy, and
  /// its neighbours in the sheet cannot bleed in. A blend has its layer's tint and its opacity baked in too.
  std::map<std::tuple<const Frame*, unsigned, int, int, SDL_BlendMode, const ArtLayer*, double>, Owned<SDL_Texture>>
      textures_;
  double texture_pixels_ = 0;
  int generation_ = 0;
};

/// For `ImportOptions`. Throws `std::runtime_error`.
Image decode_image(std::string_view bytes);

} // namespace hangtime
