#include "render/level_picture.hpp"

#include "hangtime/step.hpp"
#include "render/hero.hpp"

namespace hangtime {
namespace {

constexpr double longest_side = 60'000;
constexpr double most_pixels = 64e6;

SDL_Color map_colour(Tile tile) {
  switch (tile) {
  case Tile::water: return colours::blue;
  case Tile::spikes:
  case Tile::hanging_spikes: return colours::red;
  case Tile::start:
  case Tile::goal:
  case Tile::gem:
  case Tile::checkpoint: return colours::yellow;
  default: return colours::night;
  }
}

void draw_map(const Brush& brush, const Level& level) {
  brush.canvas.fill(brush.view.area, colours::frost);
  for (int row = 0; row < level.plan().rows; ++row) {
    for (int column = 0, end = 0; column < level.plan().columns; column = end) {
      const Tile tile = level.tile(column, row);
      while (end < level.plan().columns && level.tile(end, row) == tile) ++end;
      if (tile != Tile::empty) brush.fill(around(tile_box(column, row), tile_box(end - 1, row)), map_colour(tile));
    }
  }
}

} // namespace

void save_level_picture(const std::shared_ptr<const LevelFile>& file, const Physics& physics,
                        const std::filesystem::path& art_folder, const std::filesystem::path& output,
                        const std::function<void(const Brush&)>& on_top) {
  const Box bounds = file->level.bounds();
  double scale = 1;
  while (std::max(bounds.right, bounds.bottom) * scale > longest_side ||
         bounds.right * bounds.bottom * scale * scale > most_pixels)
    scale /= 2;
  const SDL_Rect area{0, 0, static_cast<int>(std::ceil(bounds.right * scale)),
                      static_cast<int>(std::ceil(bounds.bottom * scale))};
  Picture picture{area.w, area.h, scale == 1 ? 2 : 1};
  Sprites sprites{art_folder};
  const Brush brush{picture.canvas(), sprites, {{}, scale, area}};
  if (scale * tile_size >= art_tile) {
    const State start = start_state(file->level, physics);
    Scenery{file}.draw(brush, start);
    draw_hero(brush, file->level, physics.tuning(), start);
  } else {
    draw_map(brush, file->level);
  }
  if (on_top) on_top(brush);
  picture.save_png(output);
}

void save_painting(const Painting& painting, const std::filesystem::path& output) {
  const Box& area = painting.area;
  if (std::max(area.width(), area.height()) > longest_side || area.width() * area.height() > 2 * most_pixels) {
    throw FileError(output.string(),
                    "the picture would be larger than the limit of 128 million pixels, or 60,000 a side");
  }
  Picture picture{static_cast<int>(area.width()), static_cast<int>(area.height()), 1};
  Painter{painting}.draw_as_edited(picture.canvas());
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
