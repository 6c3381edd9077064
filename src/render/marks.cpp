#include "render/marks.hpp"

#include "render/hero.hpp"

namespace hangtime {

void draw_path(const DrawContext& context, std::span<const Vec2> path, SDL_Color colour, int thickness) {
  constexpr Vec2 above_feet{0, -12};
  const Box seen = context.view.visible().grown(8 * tile_size, 8 * tile_size);
  // A dark edge first, so that it shows on any backdrop.
  for (const bool edge : {true, false}) {
    for (std::size_t index = 1; index < path.size(); ++index) {
      if (!seen.contains(path[index]) || path[index] == path[index - 1]) continue;
      const Vec2 offset = above_feet + (edge ? Vec2{1, 2} : Vec2{});
      context.line(path[index - 1] + offset, path[index] + offset,
                   edge ? colours::faded(colours::ink, colour.a / 255.0) : colour, thickness);
    }
  }
}

void draw_poses(const DrawContext& context, const Level& level, const Tuning& tuning, std::span<const State> states,
                Vec2 from, SDL_Color colour) {
  for (const State& state : states) {
    const Vec2 moved = state.player.position - from;
    if (std::abs(moved.x) + std::abs(moved.y) < 20) continue;
    from = state.player.position;
    draw_hero(context, level, tuning, state, {.ghost = colour});
  }
}

void draw_verdict(const DrawContext& context, Vec2 feet, bool is_good) {
  const int zoom = context.canvas.zoom();
  const SDL_Point at = context.view.to_screen(feet - Vec2{0, is_good ? 2.5 * tile_size : 12});
  const int lowest = (context.view.area.y + context.view.area.h) / zoom - 16;
  const SDL_Rect plate{at.x / zoom - 7, std::min(at.y / zoom - 7, lowest), 15, 14};
  draw_plate(context.canvas, plate, colours::ink, is_good ? colours::lime : colours::red);
  context.sprites.font.draw(context.canvas, is_good ? "✓" : "✗", {plate.x + 7, plate.y},
                            {is_good ? colours::ink : colours::white, Align::middle});
}

void draw_reached(const DrawContext& context, std::span<const Box> tiles) {
  const Box seen = context.view.visible();
  auto tile = std::partition_point(tiles.begin(), tiles.end(), [&](const Box& box) { return box.bottom < seen.top; });
  for (; tile != tiles.end() && tile->top < seen.bottom; ++tile) {
    if (!overlap(*tile, seen)) continue;
    context.fill(tile->grown(-2, -2), colours::faded(colours::yellow, 0.3));
    context.canvas.outline(context.view.to_screen(tile->grown(-2, -2)), 1, colours::faded(colours::orange, 0.7));
  }
}

void draw_label(const DrawContext& context, Vec2 feet, std::string_view text, SDL_Color colour) {
  const int zoom = context.canvas.zoom();
  const SDL_Rect ring = context.view.to_screen(Box{-18, -34, 18, 2}.moved(feet));
  if (SDL_HasIntersection(&ring, &context.view.area) == SDL_FALSE) return;
  context.canvas.outline(ring, zoom, colour);
  const int width = context.sprites.font.width(text) + 8;
  const int left = std::max(std::min((ring.x + ring.w / 2) / zoom - width / 2, context.view.area.w / zoom - width), 0);
  const SDL_Rect plate{left, std::max(ring.y / zoom - 18, 0), width, 15};
  draw_plate(context.canvas, plate, colour);
  context.sprites.font.draw(context.canvas, text, {plate.x + 4, plate.y + 1}, {colour});
}

} // namespace hangtime
