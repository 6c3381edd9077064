#include "render/map_pixels.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangtime {
namespace {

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

/// Every blend is drawn as `below * factor + addend`, in two passes that any renderer has.
std::pair<double, double> factor_and_addend(Blend blend, double above) {
  switch (blend) {
  case Blend::add: return {1, above};
  case Blend::multiply: return {above, 0};
  case Blend::screen: return {1 - above, above};
  default: return above < 0.5 ? std::pair{2 * above, 0.0} : std::pair{2 - 2 * above, 2 * above - 1};
  }
}

} // namespace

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

void bake_blend(std::vector<Argb>& pixels, const ArtLayer& layer, double opacity, SDL_BlendMode pass) {
  for (Argb& pixel : pixels) {
    const double alpha = (pixel >> 24U) / 255.0 * layer.tint[3] * opacity;
    Argb baked = 0xFF;
    for (unsigned channel = 0; channel < 3; ++channel) {
      const auto [factor, addend] =
          factor_and_addend(layer.blend, (pixel >> (16 - 8 * channel) & 0xFFU) / 255.0 * layer.tint[channel]);
      baked = baked << 8U | static_cast<Argb>(std::lround(
                                255 * (pass == SDL_BLENDMODE_MOD ? std::lerp(1.0, factor, alpha) : addend * alpha)));
    }
    pixel = baked;
  }
}

} // namespace hangtime
