// What stopped a search, as a level's designer would put it.
#pragma once

#include "analysis/frontier.hpp"

#include <string>
#include <string_view>

namespace hangtime {

struct Obstacle {
  enum class Kind {
    /// No one measurement explains it. Only `next` is known.
    other,
    /// These two are too high, and a wall rises from where the player stands.
    wall,
    ledge,
    gap,
    /// The goal or gem itself hangs out of reach.
    high_target,
    far_target,
    low_opening,
    narrow_opening,
  };

  Kind kind = Kind::other;
  /// The place on the way that the player did not get to.
  Vec2 next{};
  /// In pixels: how high or wide it is, and how high or far the player got there, or how large they are.
  double size = 0;
  double player = 0;

  [[nodiscard]] std::string_view name() const;
  /// Such as "the wall there is 5 tiles high, and the player rises 3.3".
  [[nodiscard]] std::string text(std::string_view target = "goal") const;
};

/// Follows the heuristic's way on from `feet`, to the first ground that the search did not get to.
Obstacle obstacle_after(const Level& level, const Physics& physics, const Heuristic& heuristic, const Reached& reached,
                        Vec2 feet);

/// The tile that the feet are in, as COLUMN,ROW.
std::string tile_text(Vec2 feet);

} // namespace hangtime
