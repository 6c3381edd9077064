#pragma once

#include "support/shipped.hpp"

#include <utility>

namespace hangtime::bench {

/// The playground without its gems, `across` by `down` times over. The start is in the bottom left copy.
inline LevelFile tiled_playground(int across, int down) {
  LevelFile file = test::shipped_level("playground");
  const LevelPlan one = file.level.plan();
  LevelPlan plan{one.columns * across, one.rows * down};
  for (int row = 0; row < plan.rows; ++row) {
    for (int column = 0; column < plan.columns; ++column) {
      const Tile tile = file.level.tile(column % one.columns, row % one.rows);
      plan.tiles.push_back(tile == Tile::start || tile == Tile::goal || tile == Tile::gem ? Tile::empty : tile);
    }
  }
  const std::vector<Sign> signs = std::exchange(file.art.signs, {});
  for (int copy = 0; copy < across * down; ++copy) {
    const int copy_row = copy / across;
    const Vec2 by{copy % across * one.columns * tile_size, copy_row * one.rows * tile_size};
    for (const Sign& sign : signs) file.art.signs.push_back({sign.feet + by, sign.text});
    for (Object object : one.objects) {
      std::visit(
          [&](auto& it) {
            if constexpr (requires { it.patrol; }) {
              it.patrol.box = it.patrol.box.moved(by);
            } else {
              it.box = it.box.moved(by);
            }
          },
          object);
      plan.objects.push_back(object);
    }
  }
  plan.start = one.start.value() + Vec2{0, (down - 1) * one.rows * tile_size};
  file.level = Level{plan};
  return file;
}

} // namespace hangtime::bench
