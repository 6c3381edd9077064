#include "render/backdrop.hpp"

namespace hangtime {
namespace {

constexpr int layer_width = 640;
constexpr int layer_height = 360;
constexpr std::array<double, 4> sideways_parallax{0.02, 0.08, 0.18, 0.34};
/// How far each sinks, in pixels of the art, as the view climbs.
constexpr std::array<double, 4> most_sinking{0, 14, 28, 46};
constexpr std::array<double, 4> sinking_in_flight{0, 0.13, 0.16, 0.2};

/// In software, SDL would first enlarge the whole layer and then clip it.
void draw_shown_part(Canvas& canvas, const SpriteSheet& sheet, int layer, SDL_Point corner, const SDL_Rect& shown) {
  const int zoom = canvas.zoom();
  const int sheet_top = layer * layer_height;
  const SDL_Rect wanted{(shown.x - corner.x) / zoom - 1, sheet_top + (shown.y - corner.y) / zoom - 1,
                        shown.w / zoom + 3, shown.h / zoom + 3};
  SDL_Rect part{};
  if (SDL_IntersectRect(&wanted, &sheet.used(0, layer), &part) == SDL_FALSE) return;
  canvas.copy(sheet, part,
              {corner.x + part.x * zoom, corner.y + (part.y - sheet_top) * zoom, part.w * zoom, part.h * zoom},
              {.opaque = layer == 0});
}

} // namespace

Backdrop::Backdrop(const std::filesystem::path& file) : sheet_(file, {layer_width, layer_height}, {1, 4}) {
  for (std::size_t index = 0; index < layers_.size(); ++index) {
    Layer& layer = layers_[index];
    for (int y = 0; y < layer_height; ++y) {
      int x = 0;
      while (x < layer_width && sheet_.pixel(x, static_cast<int>(index) * layer_height + y).a == 255) ++x;
      if (x == layer_width && layer.solid_to == y) layer.solid_to = y + 1;
      if (x < layer_width) layer.solid_from = y + 1;
    }
  }
}

void Backdrop::draw(Canvas& canvas, const View& view, const Box& level, double soared) const {
  const double climbed = std::max(level.bottom - view.visible().bottom, 0.0);
  std::array<double, 4> sunk{};
  for (std::size_t index = 0; index < sunk.size(); ++index)
    sunk[index] = most_sinking[index] * climbed / (climbed + 500) + soared * sinking_in_flight[index];
  draw_layers(canvas, view, sunk, 0);
}

void Backdrop::draw_layers(Canvas& canvas, const View& view, const std::array<double, 4>& sunk,
                           std::size_t first) const {
  const int zoom = canvas.zoom();
  const SDL_Rect& area = view.area;
  std::array<int, 4> tops{};
  for (std::size_t index = 0; index < tops.size(); ++index)
    tops[index] = area.y + (area.h - layer_height * zoom) * 2 / 3 + static_cast<int>(sunk[index] * zoom);
  for (std::size_t index = first; index < layers_.size(); ++index) {
    int from = area.y;
    int to = area.y + area.h;
    for (std::size_t nearer = index + 1; nearer < layers_.size(); ++nearer) {
      const Layer& cover = layers_[nearer];
      if (cover.solid_to > 0) from = std::max(from, tops[nearer] + cover.solid_to * zoom);
      if (cover.solid_from < layer_height) to = std::min(to, tops[nearer] + cover.solid_from * zoom);
    }
    if (to <= from) continue;
    const SDL_Rect shown{area.x, from, area.w, to - from};
    canvas.clip(&shown);
    // A view taller than the art goes on in the colours of its first and last rows.
    const int top = tops[index];
    const int sheet_top = static_cast<int>(index) * layer_height;
    canvas.fill({area.x, area.y, area.w, top - area.y}, sheet_.pixel(0, sheet_top));
    canvas.fill({area.x, top + layer_height * zoom, area.w, area.h}, sheet_.pixel(0, sheet_top + layer_height - 1));

    const int period = layer_width * zoom;
    const auto slid =
        static_cast<int>(std::fmod(std::max(view.origin.x, 0.0) * view.scale * sideways_parallax[index], period));
    for (int left = area.x - slid; left < area.x + area.w; left += period) {
      draw_shown_part(canvas, sheet_, static_cast<int>(index), {left, top}, shown);
    }
  }
  canvas.clip(&area);
}

} // namespace hangtime
