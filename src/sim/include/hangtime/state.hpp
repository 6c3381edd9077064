// Everything that changes during play. A copy is a save state, a rewind point or a ghost.
#pragma once

#include "hangtime/geometry.hpp"
#include "hangtime/level.hpp"
#include "hangtime/signals.hpp"

#include <bitset>
#include <cstdint>
#include <type_traits>

namespace hangtime {

/// Why the player is in the air, which decides the gravity.
enum class Flight : std::uint8_t { free, jump, released_jump, bounce };

/// Ticks left of each; 0 when it is not running.
struct Timers {
  using Count = std::uint16_t;
  Count coyote = 0;
  Count jump_buffer = 0;
  Count dash_buffer = 0;
  Count dash = 0;
  Count dash_cooldown = 0;
  Count wall_lock = 0;
  Count stun = 0;
  Count safe = 0;
  Count respawn = 0;

  template <class Visit> constexpr void for_each(Visit visit) {
    const auto each = [&](auto&... timers) { (visit(timers), ...); };
    each(coyote, jump_buffer, dash_buffer, dash, dash_cooldown, wall_lock, stun, safe, respawn);
  }
  friend bool operator==(const Timers&, const Timers&) = default;
};

inline constexpr int no_object = -1;

struct Player {
  /// The middle of the soles.
  Vec2 position;
  /// The player's own velocity. Impulses enter it.
  Vec2 velocity;
  /// Horizontal speed from wind, kept apart so that running cannot swallow it.
  double drift = 0;
  /// The velocity of the ground last stood on.
  Vec2 carry;
  /// The platform underfoot, as an index into the plan's objects.
  int platform = no_object;
  Timers timers;
  Surface surface = Surface::plain;
  Flight flight = Flight::free;
  /// -1 for left, 1 for right.
  std::int16_t facing = 1;
  std::uint8_t air_jumps_used = 0;
  bool grounded = false;
  bool swimming = false;
  bool climbing = false;
  bool wall_sliding = false;
  bool dashing = false;
  bool dash_used = false;
  bool dead = false;

  /// The velocity as seen from the level, with wind and moving ground.
  [[nodiscard]] constexpr Vec2 whole_velocity() const {
    return velocity + Vec2{drift, 0} + (grounded ? carry : Vec2{});
  }
  /// The switches that change what buttons do, as one number: a search must tell them apart.
  [[nodiscard]] constexpr std::uint32_t mode() const {
    std::uint32_t bits = air_jumps_used * 4U + static_cast<std::uint32_t>(flight);
    for (const bool on : {grounded, swimming, climbing, dashing, dash_used, dead}) bits = bits * 2 + (on ? 1 : 0);
    return bits;
  }
  friend bool operator==(const Player&, const Player&) = default;
};

struct State {
  Player player;
  /// Where the player comes back after a death.
  Vec2 respawn_point;
  /// Seconds played. Platforms and walkers follow from it.
  double time = 0;
  /// Gems taken and walkers stomped.
  std::bitset<max_gems_and_walkers> gone;
  /// The last tick's buttons, to tell a press from a hold.
  Buttons held;
  /// The rate that the timers count at.
  std::uint16_t tick_rate = 0;
  bool finished = false;

  friend bool operator==(const State&, const State&) = default;
};

static_assert(sizeof(State) <= 256 && std::is_trivially_copyable_v<State>);

} // namespace hangtime
