#include "importers/shapes.hpp"

#include "hangtime/math.hpp"

namespace hangtime {
namespace {

constexpr double step_width = 4;
constexpr double most_steps = 64;
constexpr double line_thickness = 4;
/// A slope drawn by eye to be 1:1 is seldom exactly so.
constexpr double steepest_taken_as_diagonal = 1.12;

/// A piece between two upright edges. Each of `top` and `bottom` is its y at the left and at the right.
void add_trapezoid(double left, double right, Vec2 top, Vec2 bottom, Pieces& pieces) {
  const double width = right - left;
  const bool too_steep = std::abs(top.y - top.x) > width * steepest_taken_as_diagonal;
  const bool overhangs = std::abs(bottom.y - bottom.x) > step_width;
  pieces.approximate = pieces.approximate || (too_steep && width > step_width);
  const int steps =
      too_steep || overhangs
          ? static_cast<int>(std::clamp(std::ceil(width / (too_steep ? step_width : 4 * step_width)), 1.0, most_steps))
          : 1;
  for (int step = 0; step < steps; ++step) {
    const auto at = [&](Vec2 ends, int edge) { return to_grain(std::lerp(ends.x, ends.y, 1.0 * edge / steps)); };
    const double from = at(top, step);
    const double to = at(top, step + 1);
    Solid solid{{at({left, right}, step), std::min(from, to), at({left, right}, step + 1),
                 std::max(at(bottom, step), at(bottom, step + 1))}};
    if (solid.box.width() <= 0 || solid.box.height() <= 0) continue;
    if (!too_steep)
      (from > to ? solid.left_drop : solid.right_drop) =
          std::min({std::abs(to - from), solid.box.width(), solid.box.height()});
    pieces.solids.push_back(solid);
  }
}

void cut_line(const std::vector<Vec2>& points, Pieces& pieces) {
  for (std::size_t index = 1; index < points.size(); ++index) {
    const auto [a, b] =
        std::minmax(points[index - 1], points[index], [](Vec2 one, Vec2 other) { return one.x < other.x; });
    if (b.x - a.x < 1) {
      add_trapezoid(a.x - 1, a.x + 1, Vec2{1, 1} * std::min(a.y, b.y), Vec2{1, 1} * std::max(a.y, b.y), pieces);
    } else {
      add_trapezoid(a.x, b.x, {a.y, b.y}, {a.y + line_thickness, b.y + line_thickness}, pieces);
    }
  }
}

/// Slices at every corner. In a slice, the edges that cross it pair up as tops and bottoms.
void cut_polygon(const std::vector<Vec2>& points, Pieces& pieces) {
  std::vector<double> cuts(points.size());
  std::transform(points.begin(), points.end(), cuts.begin(), [](Vec2 point) { return point.x; });
  std::sort(cuts.begin(), cuts.end());
  for (std::size_t cut = 1; cut < cuts.size() && pieces.solids.size() <= max_objects; ++cut) {
    const double left = cuts[cut - 1];
    const double right = cuts[cut];
    if (right - left < grain) continue;
    std::vector<Vec2> crossings;
    for (std::size_t index = 0; index < points.size(); ++index) {
      const Vec2 a = points[index];
      const Vec2 b = points[(index + 1) % points.size()];
      const auto y_at = [&](double x) { return std::lerp(a.y, b.y, (x - a.x) / (b.x - a.x)); };
      if (std::min(a.x, b.x) <= left && std::max(a.x, b.x) >= right) crossings.push_back({y_at(left), y_at(right)});
    }
    std::sort(crossings.begin(), crossings.end(),
              [](Vec2 one, Vec2 other) { return one.x + one.y < other.x + other.y; });
    for (std::size_t index = 1; index < crossings.size(); index += 2)
      add_trapezoid(left, right, crossings[index - 1], crossings[index], pieces);
  }
}

/// For one column of the frame: where its paint begins and ends, from 0 to 1. 1 and 0 if it has none.
Vec2 paint_in_column(const Image& image, const Frame& frame, int column) {
  Vec2 span{1, 0};
  for (int row = 0; row < frame.height; ++row) {
    if (image.pixels[static_cast<std::size_t>(frame.y + row) * image.width + frame.x + column] >> 24U < 128) continue;
    span = {std::min(span.x, 1.0 * row / frame.height), (row + 1.0) / frame.height};
  }
  return span;
}

double to_nearest_half(double share) { return std::clamp(std::round(share * 2) / 2, 0.0, 1.0); }

} // namespace

Pieces cut_into_solids(const Shape& shape) {
  Pieces pieces{{}, shape.kind == Shape::Kind::rounded};
  (shape.kind == Shape::Kind::line ? cut_line : cut_polygon)(shape.points, pieces);
  return pieces;
}

Shape outline_of_picture(const Image& image, const Frame& frame) {
  // Five columns, evenly apart.
  std::array<Vec2, 5> spans{};
  for (std::size_t index = 0; index < spans.size(); ++index)
    spans[index] = paint_in_column(image, frame, static_cast<int>(frame.width * (2 * index + 1) / 10));
  const double fall = (spans[4].x - spans[0].x) / 0.8;
  bool straight = std::abs(fall) > 0.35;
  double top = 1;
  double bottom = 0;
  for (std::size_t index = 0; index < spans.size(); ++index) {
    straight =
        straight && std::abs(spans[index].x - std::lerp(spans[0].x, spans[4].x, static_cast<double>(index) / 4)) < 0.09;
    top = std::min(top, spans[index].x);
    bottom = std::max(bottom, spans[index].y);
  }
  const double left = to_nearest_half(spans[2].x - fall / 2);
  const double right = to_nearest_half(spans[2].x + fall / 2);
  if (straight && left != right && bottom > 0.9) return {Shape::Kind::polygon, {{0, left}, {1, right}, {1, 1}, {0, 1}}};
  // A fringe of grass or a rounded corner must not make a step.
  if (top >= bottom) return Shape::of({0, 0, 1, 1});
  return Shape::of({0, top > 0.4 ? 0.5 : 0, 1, bottom < 0.6 && top <= 0.4 ? 0.5 : 1});
}

} // namespace hangtime
