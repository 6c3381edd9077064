#include "render/things.hpp"

#include "hangtime/world.hpp"
#include "render/ground.hpp"

#include <numbers>

namespace hangtime {
namespace {

void draw_glow(const DrawContext& context, Vec2 middle, SDL_Color colour) {
  for (int size = 0; size < 4; ++size)
    context.disc(middle, size, colours::faded(colour, 0.17 - 0.03 * size + 0.015 * std::sin(context.time * 5 + size)));
}

void draw_marker(const DrawContext& context, Zone::Kind kind, Vec2 feet, const State& state, bool is_taken) {
  const int phase = static_cast<int>(feet.x / tile_size) % 8;
  if (kind == Zone::Kind::goal) context.thing(Thing::flag, context.frame(4, 8), feet + Vec2{6, 0});
  if (kind == Zone::Kind::checkpoint && feet == state.respawn_point)
    draw_glow(context, feet + Vec2{5, -26}, colours::yellow);
  if (kind == Zone::Kind::checkpoint)
    context.thing(Thing::lantern, feet == state.respawn_point ? 1 + context.frame(2, 4) : 0, feet);
  if (kind == Zone::Kind::gem && !is_taken) {
    context.thing(Thing::gem, context.frame(4, 6, phase),
                  feet + Vec2{0, 2 * std::round(std::sin(context.time * 3 + phase))});
  }
}

int ice_joins(const Level& level, int column, int row) {
  const auto ice = [&](int dx, int dy) { return level.tile(column + dx, row + dy) == Tile::ice ? 1 : 0; };
  return ice(0, -1) + 2 * ice(1, 0) + 4 * ice(0, 1) + 8 * ice(-1, 0);
}

/// A bit for being the left end of a row of its kind, and one for the right.
int ends_of(const Level& level, int column, int row) {
  const Tile tile = level.tile(column, row);
  return (level.tile(column - 1, row) != tile ? 1 : 0) + (level.tile(column + 1, row) != tile ? 2 : 0);
}

void draw_thin_ice(const DrawContext& context, const Level& level, const State& state, int column, int row) {
  const bool cracks = is_cracking(level, state, column, row);
  // A trace of what is broken shows that it will be back.
  context.thing(Thing::thin_ice, cracks ? 1 : 0,
                foot_of(tile_box(column, row)) + Vec2{cracks ? 2.0 * context.frame(2, 24) : 0, 0},
                {colours::faded(colours::white, is_gone(level, state, column, row) ? 0.15 : 1)});
}

void draw_tile(const DrawContext& context, const Level& level, const State& state, int column, int row) {
  const Tile tile = level.tile(column, row);
  const Vec2 feet = foot_of(tile_box(column, row));
  // Most tiles are one still picture. These move, or join up with their neighbours.
  switch (tile) {
  case Tile::one_way: return context.thing(Thing::plank, ends_of(level, column, row), feet);
  case Tile::thin_ice: return draw_thin_ice(context, level, state, column, row);
  case Tile::ice: return context.thing(Thing::ice, ice_joins(level, column, row), feet);
  case Tile::conveyor_left: return context.thing(Thing::belt, context.frame(4, 24), feet, {.mirrored = true});
  case Tile::conveyor_right: return context.thing(Thing::belt, context.frame(4, 24), feet);
  case Tile::goal: return draw_marker(context, Zone::Kind::goal, feet, state, false);
  case Tile::checkpoint: return draw_marker(context, Zone::Kind::checkpoint, feet, state, false);
  case Tile::gem: return draw_marker(context, Zone::Kind::gem, feet, state, is_gone(level, state, column, row));
  default:
    return context.canvas.draw(context.sprites.tiles, static_cast<int>(tile), 0,
                               context.view.to_screen(tile_box(column, row)));
  }
}

/// Covers `box` with a picture: its rim stays at the edges and its middle repeats.
void draw_stretched(const DrawContext& context, const SpriteSheet& sheet, const SDL_Rect& picture, const Box& box,
                    int rim) {
  constexpr double pixel = tile_size / art_tile;
  const Box seen = context.view.visible();
  // Calls visit(offset in the box, offset in the picture, length) along one side, in pixels of art.
  const auto cut = [rim](double length, int source, double seen_from, double seen_to, auto visit) {
    const double whole = std::max(std::round(length / pixel), 1.0);
    const int edge = static_cast<int>(std::min<double>(rim, std::floor(whole / 2)));
    const int middle = source - 2 * rim;
    visit(0.0, 0, edge);
    const auto first = static_cast<std::int64_t>(std::max((seen_from / pixel - edge) / middle, 0.0));
    for (auto at = edge + first * middle; static_cast<double>(at) < std::min(whole - edge, seen_to / pixel);
         at += middle) {
      visit(static_cast<double>(at), rim,
            static_cast<int>(std::min<double>(middle, whole - edge - static_cast<double>(at))));
    }
    visit(whole - edge, source - edge, edge);
  };
  cut(box.height(), picture.h, seen.top - box.top, seen.bottom - box.top, [&](double y, int source_y, int height) {
    cut(box.width(), picture.w, seen.left - box.left, seen.right - box.left, [&](double x, int source_x, int width) {
      context.part(sheet, {picture.x + source_x, picture.y + source_y, width, height},
                   {box.left + x * pixel, box.top + y * pixel});
    });
  });
}

void draw_stretched(const DrawContext& context, Tile tile, const Box& box) {
  const SpriteSheet& tiles = context.sprites.tiles;
  draw_stretched(context, tiles, tiles.used(static_cast<int>(tile), 0), box, 0);
}

void draw_platform_picture(const DrawContext& context, int column, const Box& box, int rim) {
  const SpriteSheet& things = context.sprites.things;
  draw_stretched(context, things, things.used(column, static_cast<int>(Thing::platform)), box, rim);
}

void draw_raft(const DrawContext& context, Box box) {
  box.bottom = box.top + 8;
  draw_platform_picture(context, 1, box, 1);
}

/// A solid platform that is too thick to be a lift. Stripes mark the face that comes down.
void draw_block(const DrawContext& context, const Box& box, bool comes_down) {
  draw_platform_picture(context, 2, box, 3);
  const Box foot{box.left + 2, box.bottom - 14, box.right - 2, box.bottom - 2};
  if (comes_down) draw_platform_picture(context, 3, foot, 0);
}

bool is_press(const Platform& platform) {
  return !platform.one_way && platform.patrol.box.height() >= tile_size && platform.patrol.travel.x == 0 &&
         platform.patrol.travel.y != 0;
}

/// So that the player can see where it will go.
void draw_track(const DrawContext& context, const Patrol& patrol) {
  const int dots = patrol.speed > 0 ? static_cast<int>(std::min(patrol.length() / 16, 400.0)) : 0;
  for (int dot = 0; dot <= dots && dots > 0; ++dot) {
    const double size = dot == 0 || dot == dots ? 3 : 1;
    const Box box = point_box(patrol.box.middle() + patrol.travel * (1.0 * dot / dots)).grown(size, size);
    context.fill(box.moved({2, 2}), colours::ink);
    context.fill(box, colours::silver);
  }
}

void draw_platform(const DrawContext& context, const Platform& platform, double time) {
  const Patrol& patrol = platform.patrol;
  draw_track(context, patrol);
  if (platform.one_way) return draw_raft(context, patrol.at(time));
  if (patrol.box.height() >= tile_size) return draw_block(context, patrol.at(time), patrol.travel.y != 0);
  draw_platform_picture(context, 0, patrol.at(time), 3);
}

void draw_zone(const DrawContext& context, const Zone& zone) {
  switch (zone.kind) {
  case Zone::Kind::hazard: return draw_stretched(context, Tile::spikes, zone.box);
  case Zone::Kind::ladder: return draw_stretched(context, Tile::ladder, zone.box);
  case Zone::Kind::water: return context.fill(zone.box, colours::faded(colours::blue, 0.6));
  default: return;
  }
}

void draw_spring(const DrawContext& context, const Spring& spring, const Player& player) {
  const double risen = spring.box.bottom - player.position.y;
  const bool just_thrown = player.velocity.y < 0 && !player.is_jumping() && risen >= 0 && risen < 96 &&
                           std::abs(player.position.x - spring.box.middle().x) < 48;
  context.thing(Thing::spring, just_thrown ? 1 : 0, foot_of(spring.box));
}

/// A turning blade, in pixels of art. Its teeth reach past the sides of the box, so that they cover its corners.
void draw_saw(const DrawContext& context, const Box& box) {
  const double side = std::max(box.width(), box.height());
  if (side > 1.5 * std::min(box.width(), box.height()) || side > 4 * tile_size)
    return draw_stretched(context, Tile::spikes, box);
  constexpr double pixel = tile_size / art_tile;
  constexpr double teeth = 8;
  const int reach = static_cast<int>(std::ceil(0.65 * side / pixel));
  CellRange{-reach, -reach, reach - 1, reach - 1}.for_each([&](int x, int y) {
    const double distance = std::hypot(x + 0.5, y + 0.5);
    const double turn = std::atan2(y + 0.5, x + 0.5) / (2 * std::numbers::pi) * teeth - context.time * 6;
    const double rim = reach * (0.72 + 0.28 * (turn - std::floor(turn)));
    if (distance > rim) return;
    SDL_Color colour = distance > 0.5 * reach ? colours::white : colours::silver;
    if (distance < 0.25 * reach) colour = colours::red;
    if (distance > rim - 1) colour = colours::ink;
    context.fill(Box{0, 0, pixel, pixel}.moved(box.middle() + Vec2{x * pixel, y * pixel}), colour);
  });
}

void draw_walker(const DrawContext& context, const Walker& walker, double time) {
  if (walker.deadly) {
    draw_track(context, walker.patrol);
    return draw_saw(context, walker.patrol.at(time));
  }
  const Box now = walker.patrol.at(time);
  const Box soon = walker.patrol.at(time + 0.01);
  if (walker.spiky) return context.thing(Thing::thistle, context.frame(2, 3), foot_of(now) + Vec2{0, 2});
  context.thing(Thing::beetle, now == soon ? 0 : context.frame(2, 7), foot_of(now),
                {.mirrored = soon.left <= now.left});
}

void draw_pickup(const DrawContext& context, const Pickup& pickup) {
  const Vec2 feet = foot_of(pickup.box);
  draw_glow(context, feet + Vec2{0, -28}, colours::cream);
  if (pickup.gives == Ability::dash) return context.thing(Thing::pickup, context.frame(4, 9), feet);
  for (const int side : {-1, 1})
    context.thing(Thing::pickup, 4, feet + Vec2{side * 12.0, 2 * std::round(side * std::sin(context.time * 3)) - 8},
                  {.mirrored = side > 0});
}

} // namespace

void draw_stalks(const DrawContext& context, const Level& level) {
  constexpr int tallest = 24;
  CellRange caps = tiles_touching(context.view.visible().grown(4 * tile_size, 0));
  caps.top -= tallest;
  for_each_stretch(
      caps, [&](int column, int row) { return level.tile(column, row) == Tile::bounce_pad; },
      [&](const Box& cap) {
        const CellRange under = tiles_touching(point_box(foot_of(cap)));
        for (int row = under.top; row < under.top + tallest && level.tile(under.left, row - 1) != Tile::solid; ++row)
          context.thing(Thing::toadstool, 4, {cap.middle().x, (row + 1) * tile_size - 8});
      });
}

void draw_presses(const DrawContext& context, const Level& level, const State& state) {
  constexpr double longest_rod = 24 * tile_size;
  const World world{level};
  world.for_each<Platform>(context.view.visible().grown(0, longest_rod), [&](const Platform& platform, std::size_t) {
    if (!is_press(platform)) return;
    const Box box = platform.patrol.at(state.time);
    CellRange above = tiles_touching(point_box({box.middle().x, box.top}));
    while (above.top * tile_size > box.top - longest_rod && level.tile(above.left, above.top) != Tile::solid)
      --above.top;
    for (const double x : {box.left + box.width() / 4, box.right - box.width() / 4}) {
      const Box rod{x - 6, above.top * tile_size, x + 6, box.top};
      context.fill(rod, colours::ink);
      context.fill(rod.grown(-2, 0), colours::silver);
      context.fill(rod.grown(-5, 0).moved({-1, 0}), colours::white);
    }
    draw_block(context, box, true);
  });
}

void draw_special_tiles(const DrawContext& context, const Level& level, const State& state, Theme theme) {
  tiles_touching(context.view.visible().grown(2 * tile_size, 2 * tile_size)).for_each([&](int column, int row) {
    if (theme == Theme::grotto && level.tile(column, row) == Tile::bounce_pad)
      return context.thing(Thing::toadstool, ends_of(level, column, row), foot_of(tile_box(column, row)));
    draw_tile(context, level, state, column, row);
  });
}

void draw_shapes(const DrawContext& context, const ThemeArt& theme_art, const Level& level, const State& state) {
  const World world{level};
  const Box seen = context.view.visible().grown(tile_size, 2 * tile_size);
  world.for_each<Solid>(seen, [&](const Solid& solid, std::size_t index) {
    if (is_gone(level, state, index)) return;
    if (solid.one_way && solid.surface != Surface::thin_ice && !is_slope(solid)) return draw_raft(context, solid.box);
    draw_solid(context, theme_art, level, solid);
  });
  world.for_each<Zone>(seen, [&](const Zone& zone, std::size_t) { draw_zone(context, zone); });
}

void draw_all_thin_ice(const DrawContext& context, const Level& level, const State& state) {
  const Box seen = context.view.visible().grown(tile_size, tile_size);
  tiles_touching(seen).for_each([&](int column, int row) {
    if (level.tile(column, row) == Tile::thin_ice) draw_thin_ice(context, level, state, column, row);
  });
  World{level}.for_each<Solid>(seen, [&](const Solid& solid, std::size_t index) {
    if (solid.surface != Surface::thin_ice || is_gone(level, state, index)) return;
    const SpriteSheet& things = context.sprites.things;
    const SDL_Rect& picture = things.used(0, static_cast<int>(Thing::thin_ice));
    const Box sheet{solid.box.left, solid.box.top, solid.box.right, solid.box.top + picture.h * tile_size / art_tile};
    draw_stretched(context, things, picture, sheet, 0);
  });
}

void draw_objects(const DrawContext& context, const Level& level, const State& state, const std::optional<Box>& moon) {
  const World world{level};
  const Box seen = context.view.visible().grown(tile_size, 2 * tile_size);
  world.for_each<Zone>(seen, [&](const Zone& zone, std::size_t index) {
    if (zone.kind == Zone::Kind::goal && moon && moon->contains(zone.box.middle())) return;
    draw_marker(context, zone.kind, foot_of(zone.box), state, is_gone(level, state, index));
  });
  world.for_each<Spring>(seen, [&](const Spring& spring, std::size_t) { draw_spring(context, spring, state.player); });
  world.for_each<Platform>(seen, [&](const Platform& platform, std::size_t) {
    if (!is_press(platform)) draw_platform(context, platform, state.time);
  });
  world.for_each<Pickup>(seen, [&](const Pickup& pickup, std::size_t index) {
    if (!is_gone(level, state, index)) draw_pickup(context, pickup);
  });
  world.for_each<Walker>(seen, [&](const Walker& walker, std::size_t index) {
    if (!is_gone(level, state, index)) draw_walker(context, walker, state.time);
  });
}

} // namespace hangtime
