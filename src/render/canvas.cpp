#include "render/canvas.hpp"

#include "formats/disk.hpp"
#include "hangtime/problem.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangtime {
namespace {

Owned<SDL_Surface> new_surface(int width, int height) {
  return own(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888), "make a picture");
}

std::string& bytes_of(SDL_RWops* stream) { return *static_cast<std::string*>(stream->hidden.unknown.data1); }

} // namespace

Owned<SDL_Surface> decode_picture(std::string_view bytes) {
  const auto loaded =
      own(IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1), "decode it");
  return own(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_ARGB8888, 0), "decode it");
}

Owned<SDL_Surface> load_picture(const std::filesystem::path& file) {
  const std::string bytes = read_bytes(file);
  try {
    return decode_picture(bytes);
  } catch (const std::runtime_error& damage) {
    throw FileError(utf8_of(file), damage.what());
  }
}

SpriteSheet::SpriteSheet(const std::filesystem::path& file, SDL_Point cell_size, SDL_Point cells)
    : pixels_(load_picture(file)), cell_width_(cell_size.x), cell_height_(cell_size.y),
      columns_(pixels_->w / cell_size.x) {
  if (pixels_->w != cells.x * cell_width_ || pixels_->h != cells.y * cell_height_) {
    throw FileError(utf8_of(file),
                    fmt::format("this sheet is {} by {} pixels; expected {} by {}, in cells of {} by {}{}", pixels_->w,
                                pixels_->h, cells.x * cell_width_, cells.y * cell_height_, cell_width_, cell_height_,
                                file.stem() == "hero" ? ". --hero takes a character of any size" : ""));
  }
  for (int row = 0; row < cells.y; ++row) {
    for (int column = 0; column < columns_; ++column) used_.push_back(trim(cell(column, row)));
  }
}

SpriteSheet::SpriteSheet(Owned<SDL_Surface> pixels)
    : pixels_(std::move(pixels)), cell_width_(pixels_->w), cell_height_(pixels_->h), columns_(1), used_{cell(0, 0)} {}

SDL_Rect SpriteSheet::trim(const SDL_Rect& area) const {
  SDL_Point least{area.x + area.w, area.y + area.h};
  SDL_Point most{-1, -1};
  for (int y = area.y; y < area.y + area.h; ++y) {
    for (int x = area.x; x < area.x + area.w; ++x) {
      if (pixel(x, y).a == 0) continue;
      least = {std::min(least.x, x), std::min(least.y, y)};
      most = {std::max(most.x, x), std::max(most.y, y)};
    }
  }
  if (most.x < 0) return {area.x, area.y, 0, 0};
  return {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

SDL_Color SpriteSheet::pixel(int x, int y) const {
  const Uint32 argb = static_cast<const Uint32*>(pixels_->pixels)[y * (pixels_->pitch / 4) + x];
  return {static_cast<Uint8>(argb >> 16U), static_cast<Uint8>(argb >> 8U), static_cast<Uint8>(argb),
          static_cast<Uint8>(argb >> 24U)};
}

void Canvas::begin_frame(int zoom) {
  SDL_GetRendererOutputSize(renderer_, &area_.w, &area_.h);
  clip_ = area_;
  zoom_ = zoom;
}

SDL_Texture* Canvas::texture_of(const SpriteSheet& sheet) {
  if (!sheet.texture_ || sheet.generation_ != generation_) {
    sheet.texture_ = own(SDL_CreateTextureFromSurface(renderer_, sheet.pixels_.get()), "make a texture");
    sheet.generation_ = generation_;
    SDL_SetTextureScaleMode(sheet.texture_.get(), SDL_ScaleModeNearest);
  }
  return sheet.texture_.get();
}

void Canvas::copy(const SpriteSheet& sheet, const SDL_Rect& part, const SDL_Rect& target, DrawStyle draw_style) {
  if (part.w <= 0 || part.h <= 0 || SDL_HasIntersection(&target, &clip_) == SDL_FALSE) return;
  SDL_Texture* texture = texture_of(sheet);
  SDL_SetTextureColorMod(texture, draw_style.tint.r, draw_style.tint.g, draw_style.tint.b);
  SDL_SetTextureAlphaMod(texture, draw_style.tint.a);
  SDL_SetTextureBlendMode(texture, draw_style.opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  SDL_RenderCopyEx(renderer_, texture, &part, &target, 0, nullptr,
                   draw_style.mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

void Canvas::draw(const SpriteSheet& sheet, int column, int row, const SDL_Rect& target, DrawStyle draw_style) {
  const SDL_Rect cell = sheet.cell(column, row);
  const SDL_Rect& used = sheet.used(column, row);
  const int inset = draw_style.mirrored ? cell.x + cell.w - used.x - used.w : used.x - cell.x;
  const int left = inset * target.w / cell.w;
  const int top = (used.y - cell.y) * target.h / cell.h;
  const int right = (inset + used.w) * target.w / cell.w;
  const int bottom = (used.y - cell.y + used.h) * target.h / cell.h;
  copy(sheet, used, {target.x + left, target.y + top, right - left, bottom - top}, draw_style);
}

void Canvas::fill(const SDL_Rect& target, SDL_Color colour) {
  SDL_Rect visible{};
  if (colour.a == 0 || SDL_IntersectRect(&target, &clip_, &visible) == SDL_FALSE) return;
  SDL_SetRenderDrawBlendMode(renderer_, colour.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(renderer_, colour.r, colour.g, colour.b, colour.a);
  SDL_RenderFillRect(renderer_, &visible);
}

void Canvas::outline(const SDL_Rect& target, int thickness, SDL_Color colour) {
  const int inner = target.h - 2 * thickness;
  fill({target.x, target.y, target.w, thickness}, colour);
  fill({target.x, target.y + target.h - thickness, target.w, thickness}, colour);
  fill({target.x, target.y + thickness, thickness, inner}, colour);
  fill({target.x + target.w - thickness, target.y + thickness, thickness, inner}, colour);
}

void Canvas::line(SDL_Point from, SDL_Point to, int thickness, SDL_Color colour) {
  if (SDL_IntersectRectAndLine(&area_, &from.x, &from.y, &to.x, &to.y) == SDL_FALSE) return;
  const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
  for (int step = 0; step <= steps; step += std::max(thickness / 2, 1)) {
    fill({from.x + (to.x - from.x) * step / steps - thickness / 2,
          from.y + (to.y - from.y) * step / steps - thickness / 2, thickness, thickness},
         colour);
  }
}

void Canvas::clip(const SDL_Rect* area) {
  if (SDL_IntersectRect(area != nullptr ? area : &area_, &area_, &clip_) == SDL_FALSE) clip_ = {};
  SDL_RenderSetClipRect(renderer_, area);
}

OffscreenCanvas::OffscreenCanvas(int width, int height, int zoom)
    : surface_(new_surface(width, height)),
      renderer_(own(SDL_CreateSoftwareRenderer(surface_.get()), "draw a picture")), canvas_(renderer_.get(), zoom) {}

SDL_Surface& OffscreenCanvas::pixels() {
  SDL_RenderFlush(renderer_.get());
  return *surface_;
}

void OffscreenCanvas::save_png(const std::filesystem::path& path) {
  std::string bytes;
  const auto stream = own(SDL_AllocRW(), "make a PNG");
  stream->hidden.unknown.data1 = &bytes;
  stream->size = [](SDL_RWops* self) { return static_cast<Sint64>(bytes_of(self).size()); };
  stream->seek = [](SDL_RWops* self, Sint64 offset, int) { return offset == 0 ? self->size(self) : -1; };
  stream->write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
    bytes_of(self).append(static_cast<const char*>(data), size * count);
    return count;
  };
  if (IMG_SavePNG_RW(&pixels(), stream.get(), 0) != 0)
    throw std::runtime_error(std::string("cannot make a PNG: ") + SDL_GetError());
  write_atomically(path, bytes);
}

} // namespace hangtime
