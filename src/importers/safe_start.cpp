#include "importers/safe_start.hpp"

#include "hangtime/world.hpp"

namespace hangtime {

bool is_safe_start(const Level& level, Vec2 feet) {
  static const Physics physics;
  State state = start_state(level, physics);
  place(level, physics, state, feet);
  bool rested = false;
  while (state.time < 4) {
    step(level, physics, state, {});
    if (state.player.dead || state.finished) return false;
    rested = rested || state.player.grounded;
  }
  return rested && state.player.position.y > 0;
}

std::optional<Vec2> find_safe_start(const Level& level) {
  const World world{level};
  const Physics physics;
  int tries_left = 200;
  // First with two tiles to walk in and dry feet, so as not to start in a pocket of the ground.
  for (const bool choosy : {true, false}) {
    for (int column = choosy ? 1 : 0; column < level.plan().columns && tries_left > 0; ++column) {
      for (int row = level.plan().rows - 1; row > 0; --row) {
        if (level.tile(column, row - 1) == Tile::solid) continue;
        const Sweep drop = world.sweep(body_of(physics, foot_of(tile_box(column, row - 1))), {0, tile_size - grain});
        if (!drop.contacts.floor || !world.fits(drop.box)) continue;
        const Vec2 feet = foot_of(drop.box);
        const bool roomy = !world.sweep(drop.box, {2 * tile_size, 0}, {.stick_to_ground = true}).blocked_x &&
                           !world.sweep(drop.box, {0, -tile_size - grain}).blocked_y &&
                           !world.at(feet - Vec2{0, 8}).zones.has(Zone::Kind::water);
        if ((roomy || !choosy) && --tries_left >= 0 && is_safe_start(level, feet)) return feet;
      }
    }
    tries_left = 200;
  }
  return std::nullopt;
}

} // namespace hangtime
