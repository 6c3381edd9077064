#include "render/backdrop.hpp"

namespace hangtime {
namespace {

constexpr int layer_width = 640;
constexpr int layer_height = 360;
constexpr int band_height = 12;
constexpr std::array<double, 4> sideways_parallax{0.02, 0.08, 0.18, 0.34};
/// How far each sinks, in pixels of the art, as the view climbs.
constexpr std::array<double, 4> most_sinking{0, 14, 28, 46};

} // namespace

Backdrop::Backdrop(const std::filesystem::path& file) : sheet_(file, layer_width, layer_height) {
  for (std::size_t index = 0; index < layers_.size(); ++index) layers_[index] = cut(static_cast<int>(index));
}

Backdrop::Layer Backdrop::cut(int index) const {
  constexpr int block_width = 16;
  Layer layer;
  for (int y = 0; y < layer_height; y += band_height) {
    const std::size_t first = layer.pieces.size();
    for (int x = 0; x < layer_width; x += block_width) {
      const SDL_Rect block{x, index * layer_height + y, block_width, band_height};
      const Sheet::Piece used = sheet_.trim(block);
      if (used.source.w == 0) continue;
      const bool opaque = used.opaque && SDL_RectEquals(&used.source, &block) == SDL_TRUE;
      Sheet::Piece* last = layer.pieces.size() > first ? &layer.pieces.back() : nullptr;
      if (last != nullptr && last->opaque == opaque && last->source.x + last->source.w == x) {
        last->source.w += block_width;
      } else {
        layer.pieces.push_back({block, opaque});
      }
    }
    const bool solid =
        layer.pieces.size() == first + 1 && layer.pieces.back().opaque && layer.pieces.back().source.w == layer_width;
    if (solid && layer.solid_to == y) layer.solid_to = y + band_height;
    if (!solid) layer.solid_from = y + band_height;
  }
  return layer;
}

void Backdrop::draw(Canvas& canvas, const View& view, const Box& level) const {
  const int zoom = canvas.zoom();
  const SDL_Rect& area = view.area;
  const double climbed = std::max(level.bottom - view.visible().bottom, 0.0);
  std::array<int, 4> tops{};
  for (std::size_t index = 0; index < tops.size(); ++index) {
    const double sunk = most_sinking[index] * climbed / (climbed + 500);
    tops[index] = area.y + (area.h - layer_height * zoom) * 2 / 3 + static_cast<int>(sunk * zoom);
  }
  for (std::size_t index = 0; index < layers_.size(); ++index) {
    SDL_Rect shown = area;
    for (std::size_t nearer = index + 1; nearer < layers_.size(); ++nearer) {
      if (layers_[nearer].solid_from < layer_height)
        shown.h = std::min(shown.h, tops[nearer] + layers_[nearer].solid_from * zoom - area.y);
    }
    if (shown.h <= 0) continue;
    canvas.clip(&shown);
    // A view taller than the art goes on in the colours of its first and last rows.
    const int top = tops[index];
    const int sheet_top = static_cast<int>(index) * layer_height;
    if (layers_[index].solid_to > 0 || sheet_.pixel(0, sheet_top).a != 0)
      canvas.fill({area.x, area.y, area.w, top - area.y}, sheet_.pixel(0, sheet_top));
    canvas.fill({area.x, top + layer_height * zoom, area.w, area.h}, sheet_.pixel(0, sheet_top + layer_height - 1));

    const int period = layer_width * zoom;
    const auto slid =
        static_cast<int>(std::fmod(std::max(view.origin.x, 0.0) * view.scale * sideways_parallax[index], period));
    for (int left = area.x - slid; left < area.x + area.w; left += period) {
      for (const Sheet::Piece& piece : layers_[index].pieces) {
        const SDL_Rect& part = piece.source;
        canvas.copy(sheet_, piece,
                    {left + part.x * zoom, top + (part.y - sheet_top) * zoom, part.w * zoom, part.h * zoom});
      }
    }
  }
  canvas.clip(&area);
}

} // namespace hangtime
