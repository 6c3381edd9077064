#include "render/canvas.hpp"

#include "formats/disk.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

Uint32* row_of(const SDL_Surface& surface, int y) {
  return reinterpret_cast<Uint32*>(static_cast<char*>(surface.pixels) + static_cast<std::ptrdiff_t>(y) * surface.pitch);
}

Owned<SDL_Surface> new_surface(int width, int height) {
  return own(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888), "make a picture");
}

Owned<SDL_Surface> load_picture(const std::filesystem::path& file) {
  const auto loaded = own(IMG_Load(file.string().c_str()), "load " + file.string());
  return own(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_ARGB8888, 0), "load " + file.string());
}

bool is_software(SDL_Renderer* renderer) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer, &info);
  return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

} // namespace

Sheet::Sheet(const std::filesystem::path& file, int cell_width, int cell_height)
    : pixels_(load_picture(file)), cell_width_(cell_width), cell_height_(cell_height),
      columns_(pixels_->w / cell_width) {
  for (int row = 0; row < pixels_->h / cell_height; ++row) {
    for (int column = 0; column < columns_; ++column) pieces_.push_back(trim(cell(column, row)));
  }
}

Sheet::Piece Sheet::trim(const SDL_Rect& area) const {
  SDL_Point least{area.x + area.w, area.y + area.h};
  SDL_Point most{-1, -1};
  int opaque_pixels = 0;
  for (int y = area.y; y < area.y + area.h; ++y) {
    for (int x = area.x; x < area.x + area.w; ++x) {
      const Uint8 alpha = pixel(x, y).a;
      if (alpha == 0) continue;
      opaque_pixels += alpha == 255 ? 1 : 0;
      least = {std::min(least.x, x), std::min(least.y, y)};
      most = {std::max(most.x, x), std::max(most.y, y)};
    }
  }
  if (most.x < 0) return {{area.x, area.y, 0, 0}, false};
  const SDL_Rect used{least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
  return {used, opaque_pixels == used.w * used.h};
}

SDL_Color Sheet::pixel(int x, int y) const {
  const Uint32 argb = row_of(*pixels_, y)[x];
  return {static_cast<Uint8>(argb >> 16U), static_cast<Uint8>(argb >> 8U), static_cast<Uint8>(argb),
          static_cast<Uint8>(argb >> 24U)};
}

Canvas::Canvas(SDL_Renderer* renderer) : renderer_(renderer), software_(is_software(renderer)) { begin_frame(); }

void Canvas::begin_frame(int zoom) {
  SDL_GetRendererOutputSize(renderer_, &area_.w, &area_.h);
  // Aim for 640 by 360 pixels of art, and put up with a little less rather than a lot more.
  zoom_ = zoom > 0 ? zoom : std::max(1, std::min(area_.w / 560, area_.h / 315));
}

/// In software, scaling or flipping each sprite costs ten times a plain copy, so it is done once here.
const Sheet::Upload& Canvas::uploaded(const Sheet& sheet, bool mirrored) {
  Sheet::Upload& upload = mirrored ? sheet.mirrored_ : sheet.upright_;
  const int times = software_ ? std::min(zoom_, 8) : 1;
  if (upload.enlargement == times && upload.generation == generation_) return upload;

  const SDL_Surface& from = *sheet.pixels_;
  const Owned<SDL_Surface> to = new_surface(from.w * times, from.h * times);
  for (int y = 0; y < to->h; ++y) {
    const Uint32* source = row_of(from, y / times);
    Uint32* target = row_of(*to, y);
    for (int x = 0; x < from.w; ++x) target = std::fill_n(target, times, source[mirrored ? from.w - 1 - x : x]);
  }
  upload = {own(SDL_CreateTextureFromSurface(renderer_, to.get()), "make a texture"), times, generation_};
  SDL_SetTextureScaleMode(upload.texture.get(), SDL_ScaleModeNearest);
  return upload;
}

void Canvas::copy(const Sheet& sheet, const Sheet::Piece& piece, const SDL_Rect& target, Paint paint) {
  if (piece.source.w == 0 || SDL_HasIntersection(&target, &area_) == SDL_FALSE) return;
  const Sheet::Upload& upload = uploaded(sheet, paint.mirrored);
  const SDL_Rect& part = piece.source;
  const int times = upload.enlargement;
  const int left = paint.mirrored ? sheet.pixels_->w - part.x - part.w : part.x;
  const SDL_Rect source{left * times, part.y * times, part.w * times, part.h * times};
  SDL_Texture* texture = upload.texture.get();
  SDL_SetTextureBlendMode(texture, piece.opaque && paint.tint.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  SDL_SetTextureColorMod(texture, paint.tint.r, paint.tint.g, paint.tint.b);
  SDL_SetTextureAlphaMod(texture, paint.tint.a);
  SDL_RenderCopy(renderer_, texture, &source, &target);
}

void Canvas::draw(const Sheet& sheet, int column, int row, const SDL_Rect& target, Paint paint) {
  const SDL_Rect cell = sheet.cell(column, row);
  const Sheet::Piece& piece = sheet.piece(column, row);
  const int inset = paint.mirrored ? cell.x + cell.w - piece.source.x - piece.source.w : piece.source.x - cell.x;
  const int left = inset * target.w / cell.w;
  const int top = (piece.source.y - cell.y) * target.h / cell.h;
  const int right = (inset + piece.source.w) * target.w / cell.w;
  const int bottom = (piece.source.y - cell.y + piece.source.h) * target.h / cell.h;
  copy(sheet, piece, {target.x + left, target.y + top, right - left, bottom - top}, paint);
}

void Canvas::fill(const SDL_Rect& target, SDL_Color colour) {
  SDL_Rect visible{};
  if (colour.a == 0 || SDL_IntersectRect(&target, &area_, &visible) == SDL_FALSE) return;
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

void Canvas::clip(const SDL_Rect* area) { SDL_RenderSetClipRect(renderer_, area); }

Picture::Picture(int width, int height, int zoom)
    : surface_(new_surface(width, height)),
      renderer_(own(SDL_CreateSoftwareRenderer(surface_.get()), "draw a picture")), canvas_(renderer_.get()) {
  canvas_.begin_frame(zoom);
}

SDL_Surface& Picture::pixels() {
  SDL_RenderFlush(renderer_.get());
  return *surface_;
}

void Picture::save_png(const std::filesystem::path& path) {
  std::string bytes;
  SDL_RWops stream{};
  stream.hidden.unknown.data1 = &bytes;
  stream.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
    static_cast<std::string*>(self->hidden.unknown.data1)->append(static_cast<const char*>(data), size * count);
    return count;
  };
  if (IMG_SavePNG_RW(&pixels(), &stream, 0) != 0)
    throw std::runtime_error(std::string("cannot make a PNG: ") + SDL_GetError());
  write_atomically(path, bytes);
}

} // namespace hangtime
