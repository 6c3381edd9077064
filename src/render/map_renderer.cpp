#include "render/map_renderer.hpp"

#include "render/colours.hpp"
#include "render/map_pixels.hpp"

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

View with_parallax(View view, const ArtLayer& layer) {
  const Vec2 off_centre = view.visible().middle() - layer.parallax_origin;
  view.origin = view.origin - Vec2{off_centre.x * (1 - layer.parallax.x), off_centre.y * (1 - layer.parallax.y)};
  if (layer.parallax_scale == 1) return view;
  view.origin = layer.parallax_origin + (view.origin - layer.parallax_origin) * (1 / layer.parallax_scale);
  view.scale *= layer.parallax_scale;
  return view;
}

/// Fills the view but for the rooms, in bands between their tops and bottoms.
void draw_between_rooms(Canvas& canvas, const View& view, const std::vector<Room>& rooms) {
  const Box seen = view.visible().grown(2, 2);
  std::vector<Box> near;
  std::vector<double> levels{seen.top, seen.bottom};
  for (const Room& room : rooms) {
    if (!overlap(room.area, seen)) continue;
    near.push_back(room.area);
    levels.insert(levels.end(), {room.area.top, room.area.bottom});
  }
  std::sort(near.begin(), near.end(), [](const Box& a, const Box& b) { return a.left < b.left; });
  std::sort(levels.begin(), levels.end());
  for (std::size_t band = 1; band < levels.size(); ++band) {
    Box gap{seen.left, levels[band - 1], seen.right, levels[band]};
    for (const Box& room : near) {
      if (room.top > gap.top || room.bottom < gap.bottom) continue;
      if (room.left > gap.left) canvas.fill(view.to_screen({gap.left, gap.top, room.left, gap.bottom}), colours::ink);
      gap.left = std::max(gap.left, room.right);
    }
    if (gap.right > gap.left) canvas.fill(view.to_screen(gap), colours::ink);
  }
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
  const std::vector<Room>& rooms = map_art_->rooms;
  const bool is_a_world = rooms.size() > 1;
  if (pass.in_play && is_a_world) draw_between_rooms(pass.canvas, whole, rooms);
  SDL_Rect outer_clip;
  SDL_RenderGetClipRect(pass.canvas.renderer(), &outer_clip);
  for (std::size_t room = 0, index = 0; room < rooms.size(); ++room) {
    const SDL_Rect on_screen = is_a_world ? whole.to_screen(rooms[room].area) : whole.area;
    SDL_Rect shown;
    const bool is_seen = SDL_IntersectRect(&on_screen, &whole.area, &shown) == SDL_TRUE;
    if (is_seen && is_a_world) pass.canvas.clip(&shown);
    if (const std::optional<Argb> colour = rooms[room].background; colour && is_seen && pass.in_play)
      pass.canvas.fill(shown, {static_cast<Uint8>(*colour >> 16U), static_cast<Uint8>(*colour >> 8U),
                               static_cast<Uint8>(*colour), 255});
    for (; index < map_art_->layers.size() && map_art_->layers[index].room == room; ++index) {
      const ArtLayer& layer = map_art_->layers[index];
      if (pass.in_play) pass.view = with_parallax(whole, layer);
      if (is_seen && !layer.cells.empty()) draw_cells(pass, layer);
      if (is_seen) draw_placed_sprites(pass, index);
    }
  }
  if (is_a_world) pass.canvas.clip(SDL_RectEmpty(&outer_clip) == SDL_TRUE ? nullptr : &outer_clip);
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

  if (layer.blend == Blend::normal) return draw_frame(pass, layer, placement, SDL_BLENDMODE_BLEND);
  if (layer.blend != Blend::add) draw_frame(pass, layer, placement, SDL_BLENDMODE_MOD);
  if (layer.blend != Blend::multiply) draw_frame(pass, layer, placement, SDL_BLENDMODE_ADD);
}

void MapRenderer::draw_frame(const Pass& pass, const ArtLayer& layer, const PlacedSprite& placement,
                             SDL_BlendMode mode) {
  const Frame& frame = frame_at(map_art_->sprites[placement.use.sprite], pass.time);
  const SDL_Rect target = pass.view.to_screen(placement.box);
  const bool huge = std::max(target.w, target.h) > largest_texture;
  const SDL_Point size = huge ? SDL_Point{std::min({target.w, frame.width, largest_texture}),
                                          std::min({target.h, frame.height, largest_texture})}
                              : SDL_Point{target.w, target.h};
  SDL_Texture* texture = texture_of(pass.canvas, frame, placement, size, layer, mode);
  const auto channel = [&](std::size_t index, double more) {
    return static_cast<Uint8>(std::lround(layer.tint[index] * more * 255));
  };
  if (mode == SDL_BLENDMODE_BLEND) {
    SDL_SetTextureColorMod(texture, channel(0, 1), channel(1, 1), channel(2, 1));
    SDL_SetTextureAlphaMod(texture, channel(3, placement.opacity));
  }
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

SDL_Texture* MapRenderer::texture_of(Canvas& canvas, const Frame& frame, const PlacedSprite& placement, SDL_Point size,
                                     const ArtLayer& layer, SDL_BlendMode mode) {
  if (std::exchange(generation_, canvas.generation()) != canvas.generation() || texture_pixels_ > most_texture_pixels) {
    textures_.clear();
    texture_pixels_ = 0;
  }
  const SpriteRef use = placement.use;
  const bool is_baked = mode != SDL_BLENDMODE_BLEND;
  Owned<SDL_Texture>& texture =
      textures_[{&frame, use.swap_axes * 4U + use.mirror_x * 2U + use.mirror_y, size.x, size.y, mode,
                 is_baked ? &layer : nullptr, is_baked ? placement.opacity : 1}];
  if (texture) return texture.get();
  texture =
      own(SDL_CreateTexture(canvas.renderer(), SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, size.x, size.y),
          "make a texture");
  std::vector<Argb> pixels = resampled(map_art_->images[frame.image], frame, use, size);
  if (is_baked) bake_blend(pixels, layer, placement.opacity, mode);
  SDL_UpdateTexture(texture.get(), nullptr, pixels.data(), size.x * 4);
  SDL_SetTextureBlendMode(texture.get(), mode);
  texture_pixels_ += size.x * size.y;
  return texture.get();
}

} // namespace hangtime
