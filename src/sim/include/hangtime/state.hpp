// Everything that changes during play. A copy is a save state, a rewind point or a ghost.
#pragma once

#include "hangtime/detail/internals.hpp"
#include "hangtime/signals.hpp"

namespace hangtime {

class Physics;

struct Player : detail::PlayerInternals {
  /// -1 for left, 1 for right.
  int facing = 1;
  /// Of these only `dead` may be set, and the next tick then takes it as a death.
  bool grounded{}, swimming{}, climbing{}, wall_sliding{}, dashing{}, dash_used{}, dead{};
  /// The middle of the soles. Change it with `place` or `move_to`.
  Vec2 position;
  /// The player's own velocity. For an impulse, add to it between ticks: one that sends the player up leaves the
  /// ground, a ladder, a dash or a jump behind, as a spring does.
  Vec2 velocity;
  /// `hanging` is from a ledge, and lasts through the pull-up.
  bool sprinting{}, crouching{}, hanging{}, pulling_up{};

  /// The collision box, which is lower in a crouch.
  [[nodiscard]] Box body(const Physics& physics) const;
  /// Somewhere that the player can rest and jump from.
  [[nodiscard]] bool has_footing() const { return grounded || swimming || climbing || hanging; }
  /// The velocity as seen from the level, with wind and moving ground.
  [[nodiscard]] Vec2 whole_velocity() const { return velocity + Vec2{wind_speed, 0} + (grounded ? carry : Vec2{}); }
  /// In the air by a jump of their own, and not by a fall or an impulse.
  [[nodiscard]] bool is_jumping() const {
    return flight == detail::Flight::jump || flight == detail::Flight::released_jump;
  }
  /// After a hit the player is stunned for a moment, and immune for longer.
  [[nodiscard]] bool is_stunned() const { return timers.stun > 0; }
  [[nodiscard]] bool is_immune() const { return timers.immunity > 0; }
  /// For a search: players whom the buttons would move differently give different numbers. Its value is not promised.
  [[nodiscard]] std::uint32_t mode() const {
    std::uint32_t bits = air_jumps_used * 8U + static_cast<std::uint32_t>(flight);
    for (const bool on :
         {grounded, swimming, climbing, dashing, dash_used, dead, sprinting, crouching, hanging, pulling_up})
      bits = bits * 2 + (on ? 1 : 0);
    return bits;
  }
  /// A finer key for a search: a bit for each assist, cooldown or the like that is running. Its value is not promised.
  [[nodiscard]] std::uint32_t running_timers() const {
    std::uint32_t bits = 0;
    detail::Timers{timers}.for_each([&](detail::Timers::Count timer) { bits = bits * 2 + (timer > 0 ? 1 : 0); });
    return bits;
  }
  friend bool operator==(const Player&, const Player&) = default;
};

struct State : detail::StateInternals {
  /// The goal is reached, and the player stands still.
  bool finished = false;
  /// The last tick's buttons, to tell a press from a hold.
  Buttons held;
  Player player;
  /// Where the player comes back after a death.
  Vec2 respawn_point;
  /// Seconds played; with `respawn_restart_movers`, in this life. Platforms and walkers follow from it.
  double time = 0;
  friend bool operator==(const State&, const State&) = default;
};

} // namespace hangtime
