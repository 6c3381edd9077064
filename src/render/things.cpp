#include "render/things.hpp"

#include "hangtime/step.hpp"
#include "render/ground.hpp"
#include "sim/world/terrain.hpp"

namespace hangtime {
namespace {

void draw_marker(const Brush& brush, Zone::Kind kind, Vec2 feet, const State& state, std::size_t gone_bit) {
  const int phase = static_cast<int>(feet.x / tile_size) % 8;
  if (kind == Zone::Kind::goal) brush.thing(Thing::flag, brush.frame(4, 8), feet + Vec2{6, 0});
  if (kind == Zone::Kind::checkpoint)
    brush.thing(Thing::lantern, feet == state.respawn_point ? 1 + brush.frame(2, 4) : 0, feet);
  if (kind == Zone::Kind::gem && !state.gone[gone_bit]) {
    brush.thing(Thing::gem, brush.frame(4, 6, phase), feet + Vec2{0, 2 * std::round(std::sin(brush.time * 3 + phase))});
  }
}

int ice_joins(const Level& level, int column, int row) {
  const auto ice = [&](int dx, int dy) { return level.tile(column + dx, row + dy) == Tile::ice ? 1 : 0; };
  return ice(0, -1) + 2 * ice(1, 0) + 4 * ice(0, 1) + 8 * ice(-1, 0);
}

int plank_ends(const Level& level, int column, int row) {
  return (level.tile(column - 1, row) != Tile::one_way ? 1 : 0) +
         (level.tile(column + 1, row) != Tile::one_way ? 2 : 0);
}

void draw_tile(const Brush& brush, const Level& level, const State& state, int column, int row) {
  const Terrain::Cell cell = Terrain::of(level).cell(column, row);
  const Vec2 feet = foot_of(tile_box(column, row));
  switch (cell.tile()) {
  case Tile::one_way: return brush.thing(Thing::plank, plank_ends(level, column, row), feet);
  case Tile::spikes: return brush.thing(Thing::spikes, 0, feet);
  case Tile::hanging_spikes: return brush.thing(Thing::spikes, 1, feet);
  case Tile::ice: return brush.thing(Thing::ice, ice_joins(level, column, row), feet);
  case Tile::bounce_pad: return brush.thing(Thing::pad, 0, feet);
  case Tile::conveyor_left: return brush.thing(Thing::belt, brush.frame(4, 24), feet, {.mirrored = true});
  case Tile::conveyor_right: return brush.thing(Thing::belt, brush.frame(4, 24), feet);
  case Tile::ladder: return brush.thing(Thing::ladder, 0, feet);
  case Tile::goal: return draw_marker(brush, Zone::Kind::goal, feet, state, 0);
  case Tile::checkpoint: return draw_marker(brush, Zone::Kind::checkpoint, feet, state, 0);
  case Tile::gem: return draw_marker(brush, Zone::Kind::gem, feet, state, cell.number);
  default: return;
  }
}

/// Covers `box` with a picture: its rim stays at the edges and its middle repeats.
void draw_stretched(const Brush& brush, const SDL_Rect& picture, const Box& box, int rim) {
  constexpr double pixel = tile_size / art_tile;
  const Box seen = brush.view.visible();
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
      brush.part(brush.sprites.things, {picture.x + source_x, picture.y + source_y, width, height},
                 {box.left + x * pixel, box.top + y * pixel});
    });
  });
}

const SDL_Rect& picture_of(const Brush& brush, Thing thing, int column = 0) {
  return brush.sprites.things.used(column, static_cast<int>(thing));
}

void draw_raft(const Brush& brush, Box box) {
  box.bottom = box.top + 8;
  draw_stretched(brush, picture_of(brush, Thing::platform, 1), box, 1);
}

/// A solid platform that is too thick to be a lift. Stripes mark the face that comes down.
void draw_block(const Brush& brush, const Box& box, bool comes_down) {
  draw_stretched(brush, picture_of(brush, Thing::platform, 2), box, 3);
  const Box foot{box.left + 2, box.bottom - 14, box.right - 2, box.bottom - 2};
  if (comes_down) draw_stretched(brush, picture_of(brush, Thing::platform, 3), foot, 0);
}

void draw_platform(const Brush& brush, const Platform& platform) {
  const Patrol& patrol = platform.patrol;
  if (patrol.speed > 0) {
    // Its track, so that the player can see where it will go.
    const double length = std::hypot(patrol.travel.x, patrol.travel.y);
    const int dots = static_cast<int>(std::min(length / 16, 400.0));
    for (int dot = 0; dot <= dots && dots > 0; ++dot) {
      const double size = dot == 0 || dot == dots ? 3 : 1;
      const Box box = point_box(patrol.box.middle() + patrol.travel * (1.0 * dot / dots)).grown(size, size);
      brush.fill(box.moved({2, 2}), colours::ink);
      brush.fill(box, colours::silver);
    }
  }
  if (platform.one_way) return draw_raft(brush, patrol.at(brush.time));
  if (patrol.box.height() >= tile_size) return draw_block(brush, patrol.at(brush.time), patrol.travel.y != 0);
  draw_stretched(brush, picture_of(brush, Thing::platform), patrol.at(brush.time), 3);
}

void draw_zone(const Brush& brush, const Zone& zone) {
  switch (zone.kind) {
  case Zone::Kind::hazard: return draw_stretched(brush, picture_of(brush, Thing::spikes), zone.box, 0);
  case Zone::Kind::ladder: return draw_stretched(brush, picture_of(brush, Thing::ladder), zone.box, 0);
  case Zone::Kind::water: return brush.fill(zone.box, colours::faded(colours::blue, 0.6));
  default: return;
  }
}

void draw_spring(const Brush& brush, const Spring& spring, const Player& player) {
  const double risen = spring.box.bottom - player.position.y;
  const bool just_thrown = player.velocity.y < 0 && player.flight == Flight::not_a_jump && risen >= 0 && risen < 96 &&
                           std::abs(player.position.x - spring.box.middle().x) < 48;
  brush.thing(Thing::spring, just_thrown ? 1 : 0, foot_of(spring.box));
}

void draw_walker(const Brush& brush, const Patrol& patrol) {
  const Box now = patrol.at(brush.time);
  const Box soon = patrol.at(brush.time + 0.01);
  brush.thing(Thing::beetle, now == soon ? 0 : brush.frame(2, 7), foot_of(now), {.mirrored = soon.left <= now.left});
}

} // namespace

void draw_special_tiles(const Brush& brush, const Level& level, const State& state) {
  tiles_touching(brush.view.visible().grown(8, tile_size)).for_each([&](int column, int row) {
    draw_tile(brush, level, state, column, row);
  });
}

void draw_shapes(const Brush& brush, const Place& place, const Level& level) {
  const Terrain& terrain = Terrain::of(level);
  const Box seen = brush.view.visible().grown(tile_size, 2 * tile_size);
  terrain.for_each<Solid>(seen, [&](const Solid& solid, int) {
    if (solid.one_way && solid.left_drop + solid.right_drop == 0) return draw_raft(brush, solid.box);
    draw_solid(brush, place, solid);
  });
  terrain.for_each<Zone>(seen, [&](const Zone& zone, int) { draw_zone(brush, zone); });
}

void draw_objects(const Brush& brush, const Level& level, const State& state) {
  const Terrain& terrain = Terrain::of(level);
  const Box seen = brush.view.visible().grown(tile_size, 2 * tile_size);
  terrain.for_each<Zone>(seen, [&](const Zone& zone, int index) {
    draw_marker(brush, zone.kind, foot_of(zone.box), state, terrain.gone_bits[index]);
  });
  terrain.for_each<Spring>(seen, [&](const Spring& spring, int) { draw_spring(brush, spring, state.player); });
  terrain.for_each<Platform>(seen, [&](const Platform& platform, int) { draw_platform(brush, platform); });
  terrain.for_each<Walker>(seen, [&](const Walker& walker, int index) {
    if (!is_gone(level, state, index)) draw_walker(brush, walker.patrol);
  });
}

} // namespace hangtime
