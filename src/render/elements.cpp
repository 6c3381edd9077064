// Water and wind.
#include "hangtime/world.hpp"
#include "render/things.hpp"

#include <utility>

namespace hangtime {
namespace {

Box common_part(const Box& a, const Box& b) {
  return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right), std::min(a.bottom, b.bottom)};
}

bool is_surface(const Level& level, int column, int row) {
  return !level.is_wet(column, row - 1) && level.tile(column, row - 1) != Tile::solid;
}

/// Streaks belong to tiles, so only those in view cost anything. Each has a bright head, which shows
/// the direction even in a still picture.
void draw_streaks(const DrawContext& context, const Wind& wind) {
  const double strength = std::hypot(wind.acceleration.x, wind.acceleration.y);
  const Box seen = common_part(wind.box, context.view.visible().grown(3 * tile_size, 3 * tile_size));
  if (strength == 0 || seen.width() <= 0 || seen.height() <= 0) return;
  const Vec2 way = wind.acceleration * (1 / strength);
  const double lives_per_second = std::clamp(strength / 500, 1.0, 3.0);
  tiles_touching(seen).for_each([&](int column, int row) {
    const double age = context.time * lives_per_second + scatter(column, row, 3) % 1000 / 1000.0;
    const unsigned luck = scatter(column, row, static_cast<int>(std::fmod(age, 1e6)));
    if (luck % 5 > 1) return;
    const double life = age - std::floor(age);
    const Vec2 start{column * tile_size + (luck >> 8U & 31U), row * tile_size + (luck >> 16U & 31U)};
    const Vec2 head = start + way * ((life - 0.5) * 4 * tile_size);
    const Vec2 tail = head - way * (8 + 30 * std::min(life, 1 - life) * 2);
    if (!wind.box.contains(head) || !wind.box.contains(tail)) return;
    // The shadow shows on a bright sky, and the streak on a dark one.
    for (const auto& [offset, colour] : {std::pair{Vec2{2, 2}, colours::blue}, {Vec2{}, colours::white}}) {
      if (way.x == 0 || way.y == 0) {
        context.fill(around(point_box(head), point_box(tail)).grown(1, 1).moved(offset), colours::faded(colour, 0.7));
      } else {
        context.line(tail + offset, head + offset, colours::faded(colour, 0.5));
      }
      context.fill(point_box(head + offset).grown(2, 2), colour);
    }
  });
}

} // namespace

void draw_water(const DrawContext& context, const Level& level) {
  const SpriteSheet& things = context.sprites.things;
  const SDL_Rect& plain = things.used(0, static_cast<int>(Thing::water));
  const CellRange seen = tiles_touching(context.view.visible());
  const auto is_deep = [&](int column, int row) {
    return level.is_wet(column, row) && !is_surface(level, column, row);
  };
  for_each_stretch(seen, is_deep, [&](const Box& stretch) { context.fill(stretch, things.pixel(plain.x, plain.y)); });
  seen.for_each([&](int column, int row) {
    if (!level.is_wet(column, row)) return;
    const Vec2 feet = foot_of(tile_box(column, row));
    if (is_surface(level, column, row)) return context.thing(Thing::water_surface, context.frame(8, 7), feet);
    const unsigned luck = scatter(column, row);
    if (luck % 3 == 0) context.thing(Thing::water, 1 + context.frame(8, 4, static_cast<int>(luck % 64)), feet);
  });
}

void draw_wind(const DrawContext& context, const Level& level) {
  World{level}.for_each<Wind>(context.view.visible(),
                              [&](const Wind& wind, std::size_t) { draw_streaks(context, wind); });
}

} // namespace hangtime
