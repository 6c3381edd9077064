#include "render/blitter.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <cwchar>

namespace hangtime {
namespace {

constexpr Uint32 opacity_of(Uint32 pixel) { return pixel >> 24U; }

/// Each of the four bytes times `share` / 255, two at a time. Exact for a share of 0 or 255.
constexpr Uint32 faded_by(Uint32 pixel, Uint32 share) {
  constexpr Uint32 every_other = 0x00FF00FF;
  const Uint32 by = share + (share >> 7U);
  return ((pixel & every_other) * by >> 8U & every_other) | ((pixel >> 8U & every_other) * by & ~every_other);
}

/// With the colour multiplied by the opacity, laying one pixel over another is one fade and one sum.
constexpr Uint32 premultiplied(Uint32 pixel) {
  return (faded_by(pixel, opacity_of(pixel)) & 0x00FFFFFFU) | (pixel & 0xFF000000U);
}

constexpr Uint32 tinted(Uint32 pixel, SDL_Color tint) {
  const auto channel = [&](unsigned shift, Uint32 by) { return (pixel >> shift & 0xFFU) * by / 255 << shift; };
  return channel(24, tint.a) | channel(16, tint.r) | channel(8, tint.g) | channel(0, tint.b);
}

void blend_row(Uint32* to, int count, Uint32 pixel) {
  // As `faded_by`, but in 16-bit halves, which compilers turn into far better vector code.
  const auto by = static_cast<Uint16>(255 - opacity_of(pixel) + ((255 - opacity_of(pixel)) >> 7U));
  const auto over = std::bit_cast<std::array<Uint16, 2>>(pixel);
  auto* bytes = reinterpret_cast<unsigned char*>(to);
  for (int x = 0; x < count; ++x) {
    for (const Uint16 added : over) {
      Uint16 half = 0;
      std::memcpy(&half, bytes, sizeof half);
      const auto low = static_cast<Uint16>((half & 0xFFU) * by);
      const auto high = static_cast<Uint16>((half >> 8U) * by);
      half = static_cast<Uint16>((low >> 8U | (high & 0xFF00U)) + added);
      std::memcpy(bytes, &half, sizeof half);
      bytes += sizeof half;
    }
  }
}

/// `pixel` is premultiplied.
inline void fill_row(Uint32* to, int count, Uint32 pixel) {
  if (opacity_of(pixel) != 255) {
    blend_row(to, count, pixel);
  } else if (sizeof(wchar_t) == sizeof pixel && count >= 16) {
    // The C library's fill uses the widest stores that this processor has.
    std::wmemset(reinterpret_cast<wchar_t*>(to), static_cast<wchar_t>(pixel), count);
  } else {
    std::fill_n(to, count, pixel);
  }
}

void copy_row(Uint32* to, int count, const Uint32* from) {
  if (opacity_of(*from) != 255) {
    for (int x = 0; x < count; ++x) to[x] = from[x] + faded_by(to[x], 255 - opacity_of(from[x]));
  } else if (count >= 4) {
    // Runs are short, so four pixels at a time beats a call. The last four may overlap.
    for (int x = 0; x < count - 4; x += 4) std::memcpy(to + x, from + x, 4 * sizeof(Uint32));
    std::memcpy(to + count - 4, from + count - 4, 4 * sizeof(Uint32));
  } else {
    for (const int x : {0, count / 2, count - 1}) to[x] = from[x];
  }
}

} // namespace

RunPicture::RunPicture(const SDL_Surface& picture, const SDL_Rect& part, int times) : times_(times) {
  for (int y = part.y; y < part.y + part.h; ++y) {
    add_row(row_of(picture, y) + part.x, part.w);
    row_starts_.push_back(static_cast<Uint32>(runs_.size()));
  }
}

void RunPicture::add_row(const Uint32* row, int width) {
  constexpr int shortest_flat = 16;
  for (int x = 0, end = 0; x < width; x = end) {
    while (end < width && row[end] == row[x]) ++end;
    if (opacity_of(row[x]) == 0) continue;
    const bool flat = end - x >= shortest_flat;
    const bool joins_on = !flat && runs_.size() > row_starts_.back() && !runs_.back().flat &&
                          runs_.back().right == x * times_ && opacity_of(row[x - 1]) == opacity_of(row[x]);
    if (!joins_on) runs_.push_back({x * times_, 0, static_cast<Uint32>(pixels_.size()), flat});
    runs_.back().right = end * times_;
    pixels_.insert(pixels_.end(), flat ? 1 : (end - x) * times_, premultiplied(row[x]));
  }
}

void RunPicture::draw(const Target& target, SDL_Point corner) const {
  const SDL_Rect& clip = target.clip;
  const int top = std::max(clip.y, corner.y);
  const int bottom = std::min(clip.y + clip.h, corner.y + static_cast<int>(row_starts_.size() - 1) * times_);
  for (int y = top, row = (top - corner.y) / times_; y < bottom; ++row) {
    const int rows_end = std::min(corner.y + (row + 1) * times_, bottom);
    for (Uint32 index = row_starts_[row]; index < row_starts_[row + 1]; ++index) {
      const Run run = runs_[index];
      const int left = std::max(corner.x + run.left, clip.x);
      const int count = std::min(corner.x + run.right, clip.x + clip.w) - left;
      for (int copy = y; copy < rows_end && count > 0; ++copy) {
        Uint32* const to = row_of(target.surface, copy) + left;
        if (run.flat) {
          fill_row(to, count, pixels_[run.first]);
        } else {
          copy_row(to, count, &pixels_[run.first + left - corner.x - run.left]);
        }
      }
    }
    y = rows_end;
  }
}

void blit_fill(const Target& target, const SDL_Rect& area, SDL_Color colour) {
  SDL_Rect shown{};
  if (SDL_IntersectRect(&area, &target.clip, &shown) == SDL_FALSE) return;
  const Uint32 pixel = premultiplied(tinted(0xFFFFFFFF, colour));
  for (int y = shown.y; y < shown.y + shown.h; ++y) fill_row(row_of(target.surface, y) + shown.x, shown.w, pixel);
}

void blit_stretched(const Target& target, const SDL_Surface& picture, const SDL_Rect& part, const SDL_Rect& area,
                    SDL_Color tint, bool mirrored) {
  // Where each pixel of the picture begins, in 65,536ths of a pixel of the target.
  const Sint64 across = (Sint64{area.w} << 16U) / part.w;
  const Sint64 down = (Sint64{area.h} << 16U) / part.h;
  const auto edge = [](int from, Sint64 along, int least, int length) {
    return static_cast<int>(std::clamp<Sint64>(from + ((along + 0x7FFF) >> 16U), least, least + length));
  };
  const SDL_Rect& clip = target.clip;
  for (int row = 0; row < part.h; ++row) {
    const int top = edge(area.y, row * down, clip.y, clip.h);
    const int bottom = edge(area.y, (row + 1) * down, clip.y, clip.h);
    const Uint32* const from = row_of(picture, part.y + row) + part.x;
    for (int column = 0, end = 0; column < part.w; column = end) {
      while (end < part.w && from[end] == from[column]) ++end;
      if (opacity_of(from[column]) == 0) continue;
      const int left = edge(area.x, (mirrored ? part.w - end : column) * across, clip.x, clip.w);
      const int right = edge(area.x, (mirrored ? part.w - column : end) * across, clip.x, clip.w);
      const Uint32 pixel = premultiplied(tinted(from[column], tint));
      for (int y = top; y < bottom; ++y) fill_row(row_of(target.surface, y) + left, right - left, pixel);
    }
  }
}

} // namespace hangtime
