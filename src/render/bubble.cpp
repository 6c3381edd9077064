#include "render/bubble.hpp"

#include "hangtime/world.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hangtime {
namespace {

constexpr SDL_Point padding{6, 3};

/// What it costs to hide one point of the level, in pixels of distance from the sign.
double cost_of_hiding(const World& world, const Box& reader, Vec2 point) {
  constexpr double the_player = 100'000;
  constexpr double something_needed = 100;
  const Spot spot = world.at(point);
  if (spot.solid) return world.at(point - Vec2{0, tile_size / 4}).solid ? 0 : something_needed;
  if (reader.contains(point)) return the_player;
  const bool is_a_landing = world.cast_ray(point - Vec2{0, tile_size / 4}, point + Vec2{0, tile_size}).has_value();
  const bool holds_something = spot.object || !spot.zones.without({Zone::Kind::checkpoint, Zone::Kind::room}).empty();
  return is_a_landing || holds_something ? something_needed : 0;
}

double cost_of_hiding(const World& world, const Box& reader, const Box& bubble) {
  constexpr CellRange samples{0, 0, 24, 4};
  double cost = 0;
  samples.for_each([&](int column, int row) {
    const Vec2 within{bubble.width() * column / samples.right, bubble.height() * row / samples.bottom};
    cost += cost_of_hiding(world, reader, Vec2{bubble.left, bubble.top} + within);
  });
  return cost;
}

} // namespace

Box place_bubble(const Level& level, Vec2 sign_feet, Vec2 size, const Box& seen) {
  const World world{level};
  Box reader = reading_area(sign_feet).grown(tile_size / 2, 0);
  reader.top -= tile_size;
  const double under = sign_feet.y + tile_size * 0.6;
  const double over = reader.top - size.y - 1;
  Box best;
  double least = std::numeric_limits<double>::infinity();
  for (const double top : {under, over, over - tile_size, over - 2 * tile_size, reader.bottom + 1}) {
    for (int aside = -6; aside <= 6; ++aside) {
      const double left = sign_feet.x + aside * tile_size - size.x / 2;
      const Vec2 corner{std::max(std::min(left, seen.right - size.x), seen.left),
                        std::max(std::min(top, seen.bottom - size.y), seen.top)};
      const Box bubble = Box{0, 0, size.x, size.y}.moved(corner);
      const Vec2 away = bubble.middle() - sign_feet;
      const double cost = std::abs(away.x) + std::abs(away.y) + cost_of_hiding(world, reader, bubble.grown(8, 2));
      if (cost >= least) continue;
      least = cost;
      best = bubble;
    }
  }
  return best;
}

SDL_Point bubble_size(const Font& font, std::string_view text, int screen_width) {
  const SDL_Point size = font.measure(text, std::min(screen_width - 32, text.size() > 150 ? 400 : 190));
  return {size.x + 2 * padding.x, size.y + 2 * padding.y};
}

void draw_bubble(Canvas& canvas, const Font& font, std::string_view text, const SDL_Rect& plate, SDL_Point sign) {
  draw_plate(canvas, plate, colours::ink, colours::cream);
  const int x = std::max(std::min(sign.x, plate.x + plate.w - 8), plate.x + 8);
  for (int row = 0; row < 5; ++row) {
    const int y = sign.y < plate.y ? plate.y - row : plate.y + plate.h - 1 + row;
    fill_zoomed(canvas, {x - 5 + row, y, 10 - 2 * row, 1}, colours::ink);
    fill_zoomed(canvas, {x - 4 + row, y, 8 - 2 * row, 1}, colours::cream);
  }
  font.draw_wrapped(canvas, text, {plate.x + plate.w / 2, plate.y + 2}, plate.w - 2 * padding.x,
                    {colours::night, Align::middle});
}

} // namespace hangtime
