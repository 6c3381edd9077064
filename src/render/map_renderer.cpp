#include "render/map_renderer.hpp"

#include <cstring>
#include <utility>

namespace hangtime {
namespace {

constexpr int largest_texture = 4096;
constexpr double most_texture_pixels = 48e6;

const Frame& frame_at(const Sprite& sprite, double time) {
  double whole = 0;
  for (const Frame& frame : sprite.frames) whole += frame.milliseconds;
  double into = whole > 0 ? std::fmod(time * 1000, whole) : -1;
  for (const Frame& frame : sprite.frames) {
    if ((into -= frame.milliseconds) < 0) return frame;
  }
  return sprite.frames.back();
}

/// The average of a block, by opacity, so that clear pixels lend it no colour.
Argb average(const Image& image, const SDL_Rect& block) {
  std::array<std::uint64_t, 4> sums{};
  for (int y = block.y; y < block.y + block.h; ++y) {
    for (int x = block.x; x < block.x + block.w; ++x) {
      const Argb pixel = image.pixels[static_cast<std::size_t>(y) * image.width + x];
      for (unsigned channel = 0; channel < 3; ++channel)
        sums[channel] += std::uint64_t{pixel >> (8 * channel) & 0xFFU} * (pixel >> 24U);
      sums[3] += pixel >> 24U;
    }
  }
  if (sums[3] == 0) return 0;
  return static_cast<Argb>(sums[3] / (static_cast<std::uint64_t>(block.w) * block.h) << 24U | sums[2] / sums[3] << 16U |
                           sums[1] / sums[3] << 8U | sums[0] / sums[3]);
}

/// Enlarging repeats pixels, which keeps pixel art crisp; shrinking averages them.
std::vector<Argb> resampled(const Image& image, const Frame& frame, SpriteRef use, SDL_Point size) {
  const auto span = [](std::int64_t index, int count, int source) {
    const auto from =
        static_cast<int>(count >= source ? (2 * index + 1) * source / (2 * count) : index * source / count);
    return SDL_Point{from, count >= source ? 1 : std::max(static_cast<int>((index + 1) * source / count) - from, 1)};
  };
  std::vector<Argb> pixels;
  pixels.reserve(static_cast<std::size_t>(size.x) * size.y);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const SDL_Point at{use.mirror_x != 0 ? size.x - 1 - x : x, use.mirror_y != 0 ? size.y - 1 - y : y};
      const SDL_Point across = use.swap_axes != 0 ? span(at.y, size.y, frame.width) : span(at.x, size.x, frame.width);
      const SDL_Point down = use.swap_axes != 0 ? span(at.x, size.x, frame.height) : span(at.y, size.y, frame.height);
      pixels.push_back(average(image, {frame.x + across.x, frame.y + down.x, across.y, down.y}));
    }
  }
  return pixels;
}

/// In software, SDL would first scale the whole of a picture that is far larger than the screen.
void draw_visible_part(Canvas& canvas, SDL_Texture* texture, SDL_Point size, const SDL_Rect& target) {
  const Vec2 step{1.0 * target.w / size.x, 1.0 * target.h / size.y};
  const SDL_Point from{cell_at(-target.x / step.x, size.x), cell_at(-target.y / step.y, size.y)};
  const SDL_Rect part{from.x, from.y, cell_at((canvas.area().w - target.x) / step.x, size.x) + 1 - from.x,
                      cell_at((canvas.area().h - target.y) / step.y, size.y) + 1 - from.y};
  const SDL_Rect shown{target.x + static_cast<int>(part.x * step.x), target.y + static_cast<int>(part.y * step.y),
                       std::min(static_cast<int>(part.w * step.x), 16'384),
                       std::min(static_cast<int>(part.h * step.y), 16'384)};
  SDL_RenderCopy(canvas.renderer(), texture, &part, &shown);
}

Box scaled(const Box& box, double by) { return {box.left * by, box.top * by, box.right * by, box.bottom * by}; }

Box reach_of(const PlacedSprite& placement) {
  if (placement.rotation == 0) return placement.box;
  const Box both = around(placement.box, point_box(placement.pivot));
  const double arm = std::hypot(both.width(), both.height());
  return point_box(placement.pivot).grown(arm, arm);
}

} // namespace

Image decode_image(std::string_view bytes) {
  const auto surface = decode_picture(bytes);
  Image image{surface->w, surface->h, std::vector<Argb>(static_cast<std::size_t>(surface->w) * surface->h)};
  std::memcpy(image.pixels.data(), surface->pixels, image.pixels.size() * sizeof(Argb));
  return image;
}

MapRenderer::MapRenderer(const MapArt& map_art) : map_art_(&map_art) {
  const Vec2 corner{map_art.area.left, map_art.area.top};
  for (const ArtLayer& layer : map_art.layers) {
    // Indexed in the level's pixels, for which the index's buckets are the right size.
    std::vector<Box> reaches;
    for (const PlacedSprite& placement : layer.placed_sprites)
      reaches.push_back(scaled(reach_of(placement).moved(corner * -1), map_art.scale));
    placed_sprites_.emplace_back(std::move(reaches), scaled(map_art.area.moved(corner * -1), map_art.scale));
    double overhang = 0;
    for (const SpriteRef use : layer.cells) {
      const Sprite& sprite = map_art.sprites[use.sprite];
      overhang = std::max(overhang, std::max(sprite.size.x, sprite.size.y) + std::abs(sprite.offset.x) +
                                        std::abs(sprite.offset.y));
    }
    overhangs_.push_back(overhang);
  }
}

void MapRenderer::draw_in_play(Canvas& canvas, const View& view, double time) {
  const MapArt& map_art = *map_art_;
  draw({canvas,
        {view.origin * (1 / map_art.scale) + Vec2{map_art.area.left, map_art.area.top}, view.scale * map_art.scale,
         view.area},
        time,
        true});
}

void MapRenderer::draw_as_edited(Canvas& canvas) {
  draw({canvas, {{map_art_->area.left, map_art_->area.top}, 1, canvas.area()}, 0, false});
}

void MapRenderer::draw(Pass pass) {
  const View whole = pass.view;
  const Vec2 off_centre = whole.visible().middle() - map_art_->parallax_origin;
  for (std::size_t index = 0; index < map_art_->layers.size(); ++index) {
    const ArtLayer& layer = map_art_->layers[index];
    if (pass.in_play)
      pass.view.origin =
          whole.origin - Vec2{off_centre.x * (1 - layer.parallax.x), off_centre.y * (1 - layer.parallax.y)};
    if (!layer.cells.empty()) draw_cells(pass, layer);
    draw_placed_sprites(pass, index);
  }
}

void MapRenderer::draw_cells(const Pass& pass, const ArtLayer& layer) {
  const double overhang = overhangs_[&layer - map_art_->layers.data()];
  const Box seen = pass.view.visible().grown(overhang, overhang).moved(layer.corner * -1);
  const CellRange range{
      cell_at(seen.left / layer.cell_size.x, layer.columns), cell_at(seen.top / layer.cell_size.y, layer.rows()),
      cell_at(seen.right / layer.cell_size.x, layer.columns), cell_at(seen.bottom / layer.cell_size.y, layer.rows())};
  range.for_each([&](int column, int row) {
    if (layer.right_to_left) column = range.left + range.right - column;
    if (layer.bottom_to_top) row = range.top + range.bottom - row;
    const SpriteRef use = layer.cells[static_cast<std::size_t>(row) * layer.columns + column];
    if (use.sprite != 0)
      draw_sprite(pass, layer, {use, box_of_cell(layer, map_art_->sprites[use.sprite], use, column, row)});
  });
}

void MapRenderer::draw_placed_sprites(const Pass& pass, std::size_t index) {
  const ArtLayer& layer = map_art_->layers[index];
  const Box seen = pass.view.visible();
  if ((layer.repeat_x || layer.repeat_y) && !layer.placed_sprites.empty()) {
    const Box first = layer.placed_sprites.front().box;
    // However small the picture, the copies in view are bounded.
    const auto copy_at = [](bool repeats, double offset, double size) {
      return repeats ? std::floor(offset / std::max(size, 1.0)) : 0;
    };
    const Vec2 from{copy_at(layer.repeat_x, seen.left - first.left, first.width()),
                    copy_at(layer.repeat_y, seen.top - first.top, first.height())};
    const Vec2 count = Vec2{copy_at(layer.repeat_x, seen.right - first.left, first.width()),
                            copy_at(layer.repeat_y, seen.bottom - first.top, first.height())} -
                       from;
    CellRange{0, 0, static_cast<int>(std::min(count.x, 2000.0)), static_cast<int>(std::min(count.y, 2000.0))}.for_each(
        [&](int column, int row) {
          draw_sprite(pass, layer,
                      {layer.placed_sprites.front().use,
                       first.moved({(from.x + column) * first.width(), (from.y + row) * first.height()})});
        });
    return;
  }
  in_view_.clear();
  placed_sprites_[index].for_each_near(scaled(seen.moved({-map_art_->area.left, -map_art_->area.top}), map_art_->scale),
                                       [&](int placement) { in_view_.push_back(placement); });
  std::sort(in_view_.begin(), in_view_.end());
  for (const int placement : in_view_) draw_sprite(pass, layer, layer.placed_sprites[placement]);
}

void MapRenderer::draw_sprite(const Pass& pass, const ArtLayer& layer, const PlacedSprite& placement) {
  const Sprite& sprite = map_art_->sprites[placement.use.sprite];
  const SDL_Rect target = pass.view.to_screen(placement.box);
  const bool hidden = sprite.frames.empty() || placement.opacity == 0 || (pass.in_play && placement.use.replaced != 0);
  if (hidden || target.w <= 0 || target.h <= 0 ||
      (placement.rotation == 0 && SDL_HasIntersection(&target, &pass.view.area) == SDL_FALSE))
    return;

  const Frame& frame = frame_at(sprite, pass.time);
  const bool huge = std::max(target.w, target.h) > largest_texture;
  const SDL_Point size = huge ? SDL_Point{std::min({target.w, frame.width, largest_texture}),
                                          std::min({target.h, frame.height, largest_texture})}
                              : SDL_Point{target.w, target.h};
  SDL_Texture* texture = texture_of(pass.canvas, frame, placement.use, size);
  const auto channel = [&](std::size_t index, double more) {
    return static_cast<Uint8>(std::lround(layer.tint[index] * more * 255));
  };
  SDL_SetTextureColorMod(texture, channel(0, 1), channel(1, 1), channel(2, 1));
  SDL_SetTextureAlphaMod(texture, channel(3, placement.opacity));
  if (placement.rotation == 0 && !huge) {
    SDL_RenderCopy(pass.canvas.renderer(), texture, nullptr, &target);
  } else if (placement.rotation == 0) {
    draw_visible_part(pass.canvas, texture, size, target);
  } else if (!huge) {
    const SDL_Point pivot = pass.view.to_screen(placement.pivot);
    const SDL_Point centre{pivot.x - target.x, pivot.y - target.y};
    SDL_RenderCopyEx(pass.canvas.renderer(), texture, nullptr, &target, placement.rotation, &centre, SDL_FLIP_NONE);
  }
}

SDL_Texture* MapRenderer::texture_of(Canvas& canvas, const Frame& frame, SpriteRef use, SDL_Point size) {
  if (std::exchange(generation_, canvas.generation()) != canvas.generation() || texture_pixels_ > most_texture_pixels) {
    textures_.clear();
    texture_pixels_ = 0;
  }
  Owned<SDL_Texture>& texture =
      textures_[{&frame, use.swap_axes * 4U + use.mirror_x * 2U + use.mirror_y, size.x, size.y}];
  if (texture) return texture.get();
  texture =
      own(SDL_CreateTexture(canvas.renderer(), SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, size.x, size.y),
          "make a texture");
  SDL_UpdateTexture(texture.get(), nullptr, resampled(map_art_->images[frame.image], frame, use, size).data(),
                    size.x * 4);
  SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
  texture_pixels_ += size.x * size.y;
  return texture.get();
}

} // namespace hangtime
