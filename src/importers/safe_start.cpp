#include "importers/safe_start.hpp"

#include "hangtime/step.hpp"
#include "sim/world/collider.hpp"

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
  const Collider collider{Terrain::of(level), Tuning{}, 0};
  int tries_left = 200;
  // First with two tiles to walk in and dry feet, so as not to start in a pocket of the ground.
  for (const bool choosy : {true, false}) {
    for (int column = choosy ? 1 : 0; column < level.plan().columns && tries_left > 0; ++column) {
      for (int row = level.plan().rows - 1; row > 0; --row) {
        const Vec2 above = foot_of(tile_box(column, row - 1));
        const std::optional<Floor> floor =
            level.tile(column, row - 1) == Tile::solid ? std::nullopt : collider.floor_below(above, tile_size - grain);
        const Vec2 feet{above.x, floor ? floor->y : 0};
        if (!floor || !collider.fits(feet)) continue;
        Vec2 ahead = feet;
        const bool roomy = collider.go_sideways(ahead, 2 * tile_size, true) &&
                           !collider.ceiling_above(feet, tile_size) && !Terrain::of(level).is_water(feet - Vec2{0, 8});
        if ((roomy || !choosy) && --tries_left >= 0 && is_safe_start(level, feet)) return feet;
      }
    }
    tries_left = 200;
  }
  return std::nullopt;
}

} // namespace hangtime
