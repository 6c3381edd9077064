// Water, wind, gravity and what chases.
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

/// Where water has air beside or below it, as a fall has, foam runs down its edge.
void draw_rims(const DrawContext& context, const Level& level, int column, int row) {
  const auto is_air = [&](int dx, int dy) {
    return level.tile(column + dx, row + dy) == Tile::empty &&
           level.bounds().contains(tile_box(column + dx, row + dy).middle());
  };
  const Box box = tile_box(column, row);
  for (const int side : {-1, 1}) {
    const double x = side < 0 ? box.left : box.right;
    for (int part = 0; part < 4 && is_air(side, 0); ++part) {
      const double bulge = 2.0 * ((part + 4 - context.frame(4, 14)) % 4 == 0 ? 1 : 0);
      context.fill(Box{x - 2, box.top + part * 8, x + 2, box.top + part * 8 + 8}.moved({side * bulge, 0}),
                   bulge > 0 ? colours::white : colours::sky);
    }
  }
  if (is_air(0, 1)) context.fill({box.left, box.bottom - 2, box.right, box.bottom + 2}, colours::sky);
}

/// Streaks belong to tiles, so only those in view cost anything. Each has a bright head, which shows
/// the direction even in a still picture.
void draw_streaks(const DrawContext& context, const Wind& wind) {
  const double strength = std::hypot(wind.acceleration.x, wind.acceleration.y);
  const Box seen = common_part(wind.box, context.view.visible().grown(3 * tile_size, 3 * tile_size));
  if (strength == 0 || seen.width() <= 0 || seen.height() <= 0) return;
  const Vec2 way = wind.acceleration * (1 / strength);
  // A draught that can hold the player up needs edges that can be aimed for.
  if (std::abs(wind.acceleration.y) >= 2000) {
    const SDL_Color colour = way.y < 0 ? colours::yellow : colours::violet;
    const double source = way.y < 0 ? wind.box.bottom : wind.box.top;
    for (const double length : {1.0, 0.92, 0.84})
      context.fill(common_part(seen, around(Box{wind.box.left, source, wind.box.right, source},
                                            point_box({wind.box.left,
                                                       source + std::copysign(wind.box.height() * length, way.y)}))),
                   colours::faded(colour, 0.1));
  }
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

/// What comes from the side rolls like a wave. Its nose is at the edge of the box that kills, and above and below that
/// it hangs back. From afar the nose looms high, and it has come down to the player by the time that it can touch them.
struct Billows {
  static constexpr double apart = 40;
  double nose;
  double time;

  [[nodiscard]] double hanging_back(double y) const {
    const double above = std::max(nose - y - tile_size, 0.0);
    return above * (0.45 + above / 420) + std::max(y - nose - tile_size, 0.0) * 0.4;
  }

  /// How far behind the front that rank of billows is, at the height `y`.
  [[nodiscard]] double depth_at(double y, int rank) const {
    double depth = 1e9;
    for (int place = static_cast<int>(y / apart) - 1, last = place + 3; place <= last; ++place) {
      const unsigned luck = scatter(place, rank, 5);
      const double radius = 28 + luck % 30;
      const double roll = time * (3 + luck % 4) + luck % 64;
      const double middle = place * apart + 6 * std::cos(roll);
      if (std::abs(y - middle) >= radius) continue;
      const double heave = rank == 0 ? std::clamp(std::abs(middle - nose) / 4 - 10, 1.0, 20.0) : 16;
      const double curve = radius - std::sqrt(radius * radius - (y - middle) * (y - middle));
      depth = std::min(depth, hanging_back(middle) + 34 * rank * rank + heave * (1 + std::sin(roll)) + curve - 4);
    }
    return depth;
  }
};

void draw_billows(const DrawContext& context, const Box& filled, double way, Vec2 player,
                  const std::array<SDL_Color, 3>& shade) {
  const Box seen = common_part(filled.grown(4, 0), context.view.visible().grown(2, 2));
  const double front = way > 0 ? filled.right : filled.left;
  const double nose =
      player.y - tile_size / 2 - 0.4 * std::clamp((player.x - front) * way - tile_size, 0.0, 16 * tile_size);
  const Billows billows{nose, context.time};
  // Row by row and from the back, so that nothing is drawn twice. Each rank has a shaded rim.
  for (auto row = static_cast<int>(seen.top / 2); 2 * row < seen.bottom; ++row) {
    double covered = filled.width() - billows.hanging_back(2 * row) / 2;
    const auto fill_to = [&](double depth, SDL_Color colour) {
      depth = 2 * std::round(depth / 2);
      if (depth >= covered) return;
      const double behind = front - way * std::exchange(covered, depth);
      context.fill(around(point_box({behind, 2.0 * row}), point_box({front - way * depth, 2.0 * row + 2})), colour);
    };
    for (int rank = 3; rank >= 0; --rank) {
      fill_to(billows.depth_at(2 * row + 6, rank) + 8, shade[std::min(rank + 1, 2)]);
      fill_to(billows.depth_at(2 * row, rank), shade[std::min(rank, 1)]);
    }
    fill_to(std::min(billows.depth_at(2 * row - 2, 0), billows.depth_at(2 * row + 2, 0)) - 2, colours::dusk);
  }
  // Spray is flung up from the crest.
  for (auto row = static_cast<int>(seen.top / 16); row * 16 < std::min(nose, seen.bottom); ++row) {
    const double age = std::fmod(context.time * 1.5 + scatter(row, 0, 6) % 1000 / 1000.0, 1.0);
    const double depth = billows.hanging_back(row * 16) + 20;
    if (depth < filled.width())
      context.thing(Thing::puff, static_cast<int>(age * 4),
                    {front - way * (depth - 130 * age), row * 16 - 150 * age * (1.4 - age)}, {shade[2]});
  }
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
    draw_rims(context, level, column, row);
    if (is_surface(level, column, row)) return context.thing(Thing::water_surface, context.frame(8, 7), feet);
    const unsigned luck = scatter(column, row);
    if (luck % 3 == 0) context.thing(Thing::water, 1 + context.frame(8, 4, static_cast<int>(luck % 64)), feet);
  });
}

void draw_wind(const DrawContext& context, const Level& level) {
  const World world{level};
  world.for_each<Wind>(context.view.visible(), [&](const Wind& wind, std::size_t) {
    // Wholly inside a field of gravity it passes for part of that, and the motes show it.
    bool is_hidden = false;
    world.for_each<GravityField>(point_box(wind.box.middle()), [&](const GravityField& field, std::size_t) {
      is_hidden = is_hidden || around(field.box, wind.box) == field.box;
    });
    if (!is_hidden) draw_streaks(context, wind);
  });
}

void draw_gravity(const DrawContext& context, const Level& level) {
  World{level}.for_each<GravityField>(context.view.visible(), [&](const GravityField& field, std::size_t) {
    tiles_touching(common_part(field.box, context.view.visible())).for_each([&](int column, int row) {
      const unsigned luck = scatter(column, row, 4);
      const double age = std::fmod(context.time / 3 + luck % 1000 / 1000.0, 1.0);
      const Vec2 place =
          foot_of(tile_box(column, row)) + Vec2{0, (field.top + field.bottom < 2 ? -age : age) * tile_size};
      if (luck % 23 == 0)
        context.thing(Thing::spark, 2 + (age > 0.6 ? 1 : 0), place, {colours::faded(colours::frost, 0.7)});
    });
  });
}

void draw_chaser(const DrawContext& context, const Level& level, const State& state, Theme theme) {
  const auto chase = chase_in(level, state);
  if (!chase) return;
  // A flood, a cave-in, an avalanche and molten metal: the crest, the shade behind it, and the body.
  constexpr std::array<std::array<SDL_Color, 3>, theme_names.size()> shades{
      {{colours::white, colours::sky, colours::blue},
       {colours::rose, colours::mauve, colours::violet},
       {colours::silver, colours::frost, colours::white},
       {colours::yellow, colours::orange, colours::red}}};
  const Chaser& chaser = chase->first;
  const auto filled = chase->second;
  const Box seen = common_part(filled, context.view.visible().grown(2 * tile_size, 2 * tile_size));
  if (seen.width() < 0 || seen.height() < 0) return;
  const Vec2 way = std::array<Vec2, 4>{{{1, 0}, {-1, 0}, {0, -1}, {0, 1}}}[static_cast<std::size_t>(chaser.towards)];
  const auto& shade = shades[static_cast<std::size_t>(theme)];
  if (way.x != 0) return draw_billows(context, filled, way.x, state.player.position, shade);
  const CellRange along = tiles_touching(seen);
  for (int depth = 0; depth < 3; ++depth) {
    const Box behind = common_part(seen, filled.moved(way * (-26.0 - 22 * depth)));
    if (behind.width() > 0 && behind.height() > 0) context.fill(behind, shade[depth]);
    for (int place = along.left; place <= along.right; ++place) {
      const unsigned luck = scatter(place, depth, 5);
      const double back = 26 + 22 * depth + 9 * std::sin(context.time * (5 + luck % 4) + luck % 64);
      const Vec2 middle{place * tile_size, way.y > 0 ? filled.bottom : filled.top};
      context.disc(middle - way * back, 1 + (luck % 5 == 0 ? 1 : 0), shade[depth]);
    }
  }
  along.for_each([&](int column, int row) {
    const unsigned luck = scatter(column, row, 6);
    const Vec2 place = foot_of(tile_box(column, row));
    if (luck % 5 == 0 && chaser.progress_of(place) < state.chased - 3 * tile_size)
      context.thing(Thing::bubble, context.frame(4, 4, static_cast<int>(luck % 64)), place, {shade[1]});
  });
}

} // namespace hangtime
