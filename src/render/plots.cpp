#include "render/plots.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace hangtime {
namespace {

/// Zero is at the bottom left, and the size of y counts upwards.
class Chart {
public:
  Chart(Canvas& canvas, const SDL_Rect& area, Vec2 scale) : canvas_(canvas), scale_(scale * canvas.zoom()) {
    const int zoom = canvas.zoom();
    fill_zoomed(canvas, area, colours::ink);
    inner_ = {(area.x + margin) * zoom, (area.y + margin) * zoom, (area.w - 2 * margin) * zoom,
              (area.h - 2 * margin) * zoom};
  }

  static Vec2 room_in(const SDL_Rect& area) {
    return {std::max(area.w - 2.0 * margin, 1.0), std::max(area.h - 2.0 * margin, 1.0)};
  }

  void grid(Vec2 spacing) {
    while (spacing.x * scale_.x < 5 || spacing.y * scale_.y < 5) spacing = spacing * 10;
    for (int line = 0; line * spacing.x * scale_.x <= inner_.w; ++line)
      canvas_.fill({on_screen({line * spacing.x, 0}).x, inner_.y, 1, inner_.h}, colours::dusk);
    for (int line = 0; line * spacing.y * scale_.y <= inner_.h; ++line) {
      canvas_.fill({inner_.x, on_screen({0, line * spacing.y}).y, inner_.w, 1},
                   line == 0 ? colours::mauve : colours::dusk);
    }
  }

  void dots(std::span<const Vec2> points, SDL_Color colour) {
    const int zoom = canvas_.zoom();
    for (const Vec2 point : points)
      canvas_.fill({on_screen(point).x - zoom, on_screen(point).y - zoom, 3 * zoom, 3 * zoom}, colour);
  }

  void curve(std::span<const Vec2> points, SDL_Color colour, Vec2 from = {}) {
    SDL_Point last = on_screen(from);
    for (const Vec2 point : points) {
      const SDL_Point next = on_screen(point);
      if (next.x != last.x || next.y != last.y) canvas_.line(last, next, canvas_.zoom(), colour);
      last = next;
    }
  }

private:
  static constexpr int margin = 3;

  [[nodiscard]] SDL_Point on_screen(Vec2 point) const {
    return {inner_.x + static_cast<int>(std::lround(point.x * scale_.x)),
            inner_.y + inner_.h - static_cast<int>(std::lround(std::abs(point.y) * scale_.y))};
  }

  Canvas& canvas_;
  Vec2 scale_;
  SDL_Rect inner_{};
};

} // namespace

Vec2 extent_of(std::span<const Vec2> points) {
  Vec2 extent;
  for (const Vec2 point : points) extent = {std::max(extent.x, point.x), std::max(extent.y, std::abs(point.y))};
  return extent;
}

void draw_arcs(Canvas& canvas, const SDL_Rect& area, std::span<const Vec2> full, std::span<const Vec2> tap, Vec2 extent,
               std::span<const Vec2> logged) {
  extent = extent_of(std::array{extent, extent_of(logged)});
  // A least size keeps the grid still while a slider moves, so that it is the arc that is seen to change.
  const Vec2 room = Chart::room_in(area);
  const double scale =
      std::min(room.x / std::max(extent.x, 9 * tile_size), room.y / std::max(extent.y, 4.5 * tile_size));
  Chart chart{canvas, area, {scale, scale}};
  chart.grid({tile_size, tile_size});
  chart.dots(logged, colours::mauve);
  chart.curve(tap, colours::sky);
  chart.curve(full, colours::yellow);
}

void draw_speed_curve(Canvas& canvas, const SDL_Rect& area, std::span<const Vec2> curve, Vec2 extent) {
  const Vec2 room = Chart::room_in(area);
  Chart chart{canvas, area, {room.x / std::max(extent.x, 0.5), room.y / std::max(extent.y, 12 * tile_size)}};
  chart.grid({0.1, 4 * tile_size});
  chart.curve(curve, colours::lime);
}

double draw_samples(Canvas& canvas, const SDL_Rect& area, std::span<const Sample> samples, double least_span) {
  double least = std::numeric_limits<double>::max();
  double most = std::numeric_limits<double>::lowest();
  for (const Sample& sample : samples) {
    least = std::min({least, sample.logged.value_or(least), sample.fitted.value_or(least)});
    most = std::max({most, sample.logged.value_or(most), sample.fitted.value_or(most)});
  }
  const double span = std::max(most - least, least_span);
  const Vec2 room = Chart::room_in(area);
  Chart chart{canvas, area, {room.x / samples.back().time, room.y / span}};
  chart.grid({1, 2 * span});
  for (const Sample& sample : samples) {
    if (sample.logged) chart.dots(std::array{Vec2{sample.time, *sample.logged - least}}, colours::blue);
  }
  std::optional<Vec2> last;
  for (const Sample& sample : samples) {
    const std::optional<Vec2> point =
        sample.fitted ? std::optional{Vec2{sample.time, *sample.fitted - least}} : std::nullopt;
    if (last && point) chart.curve(std::array{*point}, colours::yellow, *last);
    last = point;
  }
  return span;
}

} // namespace hangtime
