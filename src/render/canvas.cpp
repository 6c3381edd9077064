#include "render/canvas.hpp"

#include "formats/disk.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

Owned<SDL_Surface> new_surface(int width, int height) {
  return own(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888), "make a picture");
}

bool is_software(SDL_Renderer* renderer) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer, &info);
  return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

} // namespace

Owned<SDL_Surface> load_picture(const std::filesystem::path& file) {
  const auto loaded = own(IMG_Load(file.string().c_str()), "load " + file.string());
  return own(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_ARGB8888, 0), "load " + file.string());
}

Sheet::Sheet(const std::filesystem::path& file, int cell_width, int cell_height)
    : pixels_(load_picture(file)), cell_width_(cell_width), cell_height_(cell_height),
      columns_(pixels_->w / cell_width) {
  for (int row = 0; row < pixels_->h / cell_height; ++row) {
    for (int column = 0; column < columns_; ++column) used_.push_back(trim(cell(column, row)));
  }
}

/// All cells at once, so that play meets none that is not ready.
const RunPicture& Sheet::runs(int column, int row, int times) const {
  if (runs_.empty() || runs_.front().times() != times) {
    runs_.clear();
    for (int index = 0; index < std::ssize(used_); ++index)
      runs_.emplace_back(*pixels_, cell(index % columns_, index / columns_), times);
  }
  return runs_[row * columns_ + column];
}

SDL_Rect Sheet::trim(const SDL_Rect& area) const {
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

SDL_Color Sheet::pixel(int x, int y) const {
  const Uint32 argb = row_of(*pixels_, y)[x];
  return {static_cast<Uint8>(argb >> 16U), static_cast<Uint8>(argb >> 8U), static_cast<Uint8>(argb),
          static_cast<Uint8>(argb >> 24U)};
}

Canvas::Canvas(SDL_Renderer* renderer, std::function<SDL_Surface*()> memory) : renderer_(renderer) {
  if (is_software(renderer)) memory_ = std::move(memory);
  begin_frame();
}

void Canvas::begin_frame(int zoom) {
  SDL_GetRendererOutputSize(renderer_, &area_.w, &area_.h);
  clip_ = area_;
  // Aim for 640 by 360 pixels of art, and put up with a little less rather than a lot more.
  zoom_ = zoom > 0 ? zoom : std::max(1, std::min(area_.w / 560, area_.h / 315));
}

std::optional<Target> Canvas::direct() const {
  // Asked for each time, because a window's pixels move when it is resized.
  const SDL_Surface* surface = memory_ ? memory_() : nullptr;
  if (surface == nullptr || surface->format->BytesPerPixel != 4 || surface->format->Rmask != 0xFF0000) return {};
  SDL_RenderFlush(renderer_);
  const int right = std::min(clip_.x + clip_.w, surface->w);
  const int bottom = std::min(clip_.y + clip_.h, surface->h);
  return Target{*surface, {clip_.x, clip_.y, right - clip_.x, bottom - clip_.y}};
}

SDL_Texture* Canvas::texture_of(const Sheet& sheet) {
  if (!sheet.texture_ || sheet.generation_ != generation_) {
    sheet.texture_ = own(SDL_CreateTextureFromSurface(renderer_, sheet.pixels_.get()), "make a texture");
    sheet.generation_ = generation_;
    SDL_SetTextureScaleMode(sheet.texture_.get(), SDL_ScaleModeNearest);
  }
  return sheet.texture_.get();
}

void Canvas::copy(const Sheet& sheet, const SDL_Rect& part, const SDL_Rect& target, Paint paint) {
  if (part.w <= 0 || part.h <= 0 || SDL_HasIntersection(&target, &clip_) == SDL_FALSE) return;
  if (const auto to = direct()) return blit_stretched(*to, *sheet.pixels_, part, target, paint.tint, paint.mirrored);
  SDL_Texture* texture = texture_of(sheet);
  SDL_SetTextureColorMod(texture, paint.tint.r, paint.tint.g, paint.tint.b);
  SDL_SetTextureAlphaMod(texture, paint.tint.a);
  SDL_RenderCopyEx(renderer_, texture, &part, &target, 0, nullptr,
                   paint.mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

void Canvas::draw(const Sheet& sheet, int column, int row, const SDL_Rect& target, Paint paint) {
  const SDL_Rect cell = sheet.cell(column, row);
  const bool as_it_is = !paint.mirrored && (paint.tint.r & paint.tint.g & paint.tint.b & paint.tint.a) == 255;
  if (const auto to = as_it_is && target.w == cell.w * zoom_ && target.h == cell.h * zoom_ ? direct() : std::nullopt) {
    return sheet.runs(column, row, zoom_).draw(*to, {target.x, target.y});
  }
  const SDL_Rect& used = sheet.used(column, row);
  const int inset = paint.mirrored ? cell.x + cell.w - used.x - used.w : used.x - cell.x;
  const int left = inset * target.w / cell.w;
  const int top = (used.y - cell.y) * target.h / cell.h;
  const int right = (inset + used.w) * target.w / cell.w;
  const int bottom = (used.y - cell.y + used.h) * target.h / cell.h;
  copy(sheet, used, {target.x + left, target.y + top, right - left, bottom - top}, paint);
}

void Canvas::fill(const SDL_Rect& target, SDL_Color colour) {
  SDL_Rect visible{};
  if (colour.a == 0 || SDL_IntersectRect(&target, &clip_, &visible) == SDL_FALSE) return;
  if (const auto to = direct()) return blit_fill(*to, visible, colour);
  SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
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

Picture::Picture(int width, int height, int zoom)
    : surface_(new_surface(width, height)),
      renderer_(own(SDL_CreateSoftwareRenderer(surface_.get()), "draw a picture")),
      canvas_(renderer_.get(), [pixels = surface_.get()] { return pixels; }) {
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
