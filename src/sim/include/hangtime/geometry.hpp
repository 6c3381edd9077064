// Distances are pixels, times are seconds, and y grows downwards.
#pragma once

namespace hangtime {

/// The side of a tile, whatever the size of its art.
inline constexpr double tile_size = 32;

struct Vec2 {
  double x = 0;
  double y = 0;

  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator*(Vec2 a, double scale) { return {a.x * scale, a.y * scale}; }
  friend constexpr bool operator==(Vec2, Vec2) = default;
};

struct Box {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  [[nodiscard]] constexpr double width() const { return right - left; }
  [[nodiscard]] constexpr double height() const { return bottom - top; }
  [[nodiscard]] constexpr Vec2 middle() const { return {(left + right) / 2, (top + bottom) / 2}; }
  [[nodiscard]] constexpr Box moved(Vec2 by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
  [[nodiscard]] constexpr Box grown(double x, double y) const { return {left - x, top - y, right + x, bottom + y}; }
  [[nodiscard]] constexpr bool contains(Vec2 point) const {
    return left <= point.x && point.x < right && top <= point.y && point.y < bottom;
  }
  friend constexpr bool operator==(const Box&, const Box&) = default;
};

/// Touching is not overlapping, so a box fits a gap of its own size.
constexpr bool overlap_in_x(const Box& a, const Box& b) { return a.left < b.right && b.left < a.right; }
constexpr bool overlap_in_y(const Box& a, const Box& b) { return a.top < b.bottom && b.top < a.bottom; }
constexpr bool overlap(const Box& a, const Box& b) { return overlap_in_x(a, b) && overlap_in_y(a, b); }

constexpr Box tile_box(int column, int row) {
  return {column * tile_size, row * tile_size, (column + 1) * tile_size, (row + 1) * tile_size};
}

/// The middle of a box's bottom edge: where something that stands in it has its feet.
constexpr Vec2 foot_of(const Box& box) { return {box.middle().x, box.bottom}; }

} // namespace hangtime
