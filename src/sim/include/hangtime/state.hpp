// Everything that changes during play. A copy is a save state, a rewind point or a ghost.
#pragma once

#include "hangtime/detail/workings.hpp"
#include "hangtime/signals.hpp"

namespace hangtime {

struct Player : detail::PlayerWorkings {
  /// -1 for left, 1 for right.
  int facing = 1;
  bool grounded{}, swimming{}, climbing{}, wall_sliding{}, dashing{}, dash_used{}, dead{};
  /// The middle of the soles. Change it with `place`.
  Vec2 position;
  /// The player's own velocity. For an impulse, add to it between ticks.
  Vec2 velocity;

  /// The velocity as seen from the level, with wind and moving ground.
  [[nodiscard]] Vec2 whole_velocity() const { return velocity + Vec2{wind_speed, 0} + (grounded ? carry : Vec2{}); }
  /// After a hit the player is stunned for a moment, and immune for longer.
  [[nodiscard]] bool is_stunned() const { return timers.stun > 0; }
  [[nodiscard]] bool is_immune() const { return timers.immunity > 0; }
  /// For a search: players whom the buttons would move differently give different numbers. Its value is not promised.
  [[nodiscard]] std::uint32_t mode() const {
    std::uint32_t bits = air_jumps_used * 4U + static_cast<std::uint32_t>(flight);
    for (const bool on : {grounded, swimming, climbing, dashing, dash_used, dead}) bits = bits * 2 + (on ? 1 : 0);
    return bits;
  }
  friend bool operator==(const Player&, const Player&) = default;
};

struct State : detail::StateWorkings {
  /// The goal is reached, and the player stands still.
  bool finished = false;
  /// The last tick's buttons, to tell a press from a hold.
  Buttons held;
  Player player;
  /// Where the player comes back after a death.
  Vec2 respawn_point;
  /// Seconds played. Platforms and walkers follow from it.
  double time = 0;
  friend bool operator==(const State&, const State&) = default;
};

} // namespace hangtime
