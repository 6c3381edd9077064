#include "render/level_picture.hpp"

#include "formats/paths.hpp"
#include "hangtime/step.hpp"
#include "hangtime/tiles.hpp"
#include "render/hero.hpp"

#include <utility>

namespace hangtime {
namespace {

constexpr double longest_side = 60'000;
constexpr double most_pixels = 64e6;

SDL_Color map_colour(Tile tile) {
  const TileKind& kind = tile_kind(tile);
  if (kind.shape != TileShape::none) return colours::night;
  if (kind.is(Zone::Kind::water)) return colours::blue;
  return kind.is(Zone::Kind::hazard) ? colours::red : colours::yellow;
}

void draw_map(const DrawContext& context, const Level& level) {
  context.canvas.fill(context.view.area, colours::frost);
  for (int row = 0; row < level.plan().rows; ++row) {
    for (int column = 0, end = 0; column < level.plan().columns; column = end) {
      const Tile tile = level.tile(column, row);
      while (end < level.plan().columns && level.tile(end, row) == tile) ++end;
      if (tile != Tile::empty) context.fill(around(tile_box(column, row), tile_box(end - 1, row)), map_colour(tile));
    }
  }
}

} // namespace

void save_level_picture(const std::shared_ptr<const LevelFile>& file, const Physics& physics, Sprites sprites,
                        const std::filesystem::path& output, const std::function<void(const DrawContext&)>& on_top) {
  const Box bounds = file->level.bounds();
  double scale = 1;
  while (std::max(bounds.right, bounds.bottom) * scale > longest_side ||
         bounds.right * bounds.bottom * scale * scale > most_pixels)
    scale /= 2;
  const SDL_Rect area{0, 0, static_cast<int>(std::ceil(bounds.right * scale)),
                      static_cast<int>(std::ceil(bounds.bottom * scale))};
  OffscreenCanvas picture{area.w, area.h, scale == 1 ? 2 : 1};
  Sprites drawn_here = std::move(sprites); // Its textures must go before the picture does.
  const DrawContext context{picture.canvas(), drawn_here, {{}, scale, area}};
  if (scale * tile_size >= art_tile) {
    const State start = start_state(file->level, physics);
    LevelRenderer{file}.draw(context, start);
    draw_hero(context, file->level, physics.tuning(), start);
  } else {
    draw_map(context, file->level);
  }
  if (on_top) on_top(context);
  picture.save_png(output);
}

void save_map_art(const MapArt& map_art, const std::filesystem::path& output) {
  const Box& area = map_art.area;
  if (std::max(area.width(), area.height()) > longest_side || area.width() * area.height() > 2 * most_pixels) {
    throw FileError(utf8_of(output),
                    "the picture would be larger than the limit of 128 million pixels, or 60,000 a side");
  }
  OffscreenCanvas picture{static_cast<int>(area.width()), static_cast<int>(area.height()), 1};
  MapRenderer{map_art}.draw_as_edited(picture.canvas());
  // Blending onto transparent leaves each colour multiplied by its opacity, and a PNG wants it plain.
  const SDL_Surface& surface = picture.pixels();
  for (Argb& pixel : std::span{static_cast<Argb*>(surface.pixels), static_cast<std::size_t>(surface.w) * surface.h}) {
    const Argb alpha = pixel >> 24U;
    const auto plain = [&](unsigned shift) { return std::min((pixel >> shift & 0xFFU) * 255 / alpha, 255U) << shift; };
    if (alpha > 0 && alpha < 255) pixel = alpha << 24U | plain(16) | plain(8) | plain(0);
  }
  picture.save_png(output);
}

} // namespace hangtime
