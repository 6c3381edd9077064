#include "importers/safe_start.hpp"

#include "hangtime/world.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hangtime {

bool is_safe_start(const Level& level, Vec2 feet, bool may_dodge) {
  constexpr double time_to_react = 0.5;
  static const Physics physics;
  State state = start_state(level, physics);
  place(level, physics, state, feet);
  bool rested = false;
  while (state.time < 4) {
    Contacts contacts;
    step(level, physics, state, {}, {}, &contacts);
    if (may_dodge && rested && state.player.dead && contacts.walker && state.time > time_to_react) return true;
    if (state.player.dead || state.finished) return false;
    rested = rested || state.player.grounded;
  }
  return rested && state.player.position.y > 0;
}

/// Whether running one way or the other, with a jump now and then, gets some way from `feet`.
static bool leads_somewhere(const Level& level, Vec2 feet) {
  static const Physics physics;
  const double far_enough = std::min(4 * tile_size, level.bounds().width() / 4);
  const auto gets_away = [&](Button way, double first_jump) {
    State state = start_state(level, physics);
    place(level, physics, state, feet);
    while (state.time < 4 && !state.player.dead) {
      Buttons held{way};
      if (std::fmod(state.time + 1 - first_jump, 1) < 0.5) held.add(Button::jump);
      step(level, physics, state, held);
      if (state.finished || std::abs(state.player.position.x - feet.x) >= far_enough) return true;
    }
    return false;
  };
  constexpr std::array first_jumps{0.5, 0.25, 0.1};
  return std::any_of(first_jumps.begin(), first_jumps.end(),
                     [&](double at) { return gets_away(Button::right, at) || gets_away(Button::left, at); });
}

bool is_good_start(const Level& level, Vec2 feet) {
  // A marker may be sunk a little into the floor, but not buried.
  const bool is_in_the_open = World{level}.fits(point_box(feet - Vec2{0, tile_size * 0.6}).grown(1, 1));
  return is_in_the_open && is_safe_start(level, feet) && leads_somewhere(level, feet);
}

std::optional<Vec2> find_safe_start(const Level& level, const Box& area) {
  const CellRange tiles{cell_at(area.left / tile_size, level.plan().columns),
                        cell_at(area.top / tile_size, level.plan().rows),
                        cell_at((area.right - 1) / tile_size, level.plan().columns),
                        cell_at((area.bottom - 1) / tile_size, level.plan().rows)};
  const World world{level};
  const Physics physics;
  int tries_left = 200;
  // First with two tiles to walk in and dry feet, so as not to start in a pocket of the ground.
  for (const bool choosy : {true, false}) {
    for (int column = tiles.left + (choosy ? 1 : 0); column <= tiles.right && tries_left > 0; ++column) {
      for (int row = tiles.bottom; row > tiles.top; --row) {
        if (level.tile(column, row - 1) == Tile::solid) continue;
        const Sweep drop = world.sweep(body_of(physics, foot_of(tile_box(column, row - 1))), {0, tile_size - grain});
        if (!drop.contacts.floor || !world.fits(drop.box)) continue;
        const Vec2 feet = foot_of(drop.box);
        const bool roomy = !world.sweep(drop.box, {2 * tile_size, 0}, {.stick_to_ground = true}).blocked_x &&
                           !world.sweep(drop.box, {0, -tile_size - grain}).blocked_y &&
                           !world.at(feet - Vec2{0, 8}).zones.has(Zone::Kind::water);
        if ((roomy || !choosy) && --tries_left >= 0 &&
            (choosy ? is_good_start(level, feet) : is_safe_start(level, feet)))
          return feet;
      }
    }
    tries_left = 200;
  }
  return std::nullopt;
}

} // namespace hangtime
