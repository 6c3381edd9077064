// What the controller remembers for itself. It is in a header only so that a `State` can be a plain
// value. Nothing in `detail` is promised: any release may change it.
#pragma once

#include "hangtime/level.hpp"
#include "hangtime/signals.hpp"

#include <bitset>

namespace hangtime::detail {

/// What last sent the player up, which decides the gravity. Anything else, and standing, is `not_a_jump`.
enum class Flight : std::uint8_t { not_a_jump, jump, released_jump, bounce, off_ramp };

/// Ticks left of each; 0 when it is not running.
struct Timers {
  using Count = std::uint16_t;
  Count coyote{}, jump_buffer{}, dash_buffer{}, dash{}, dash_cooldown{}, wall_lock{}, stun{}, immunity{}, respawn{};
  Count jump_hold{}, least_hold{}, ledge_hang{}, ledge_coyote{};

  template <class Visit> constexpr void for_each(Visit visit) {
    const auto each = [&](auto&... timers) { (visit(timers), ...); };
    each(coyote, jump_buffer, dash_buffer, dash, dash_cooldown, wall_lock, stun, immunity, respawn, jump_hold,
         least_hold, ledge_hang, ledge_coyote);
  }
  constexpr void count_down() {
    for_each([](Count& timer) { timer -= timer > 0 ? 1 : 0; });
  }
  friend bool operator==(const Timers&, const Timers&) = default;
};

inline constexpr int no_object = -1;

struct PlayerInternals {
  /// Sideways, and kept apart from the velocity so that running cannot swallow it.
  double wind_speed = 0;
  /// The velocity of the ground last stood on.
  Vec2 carry;
  /// As the last tick left it, to tell an impulse from outside.
  double last_vy = 0;
  /// How far the ground underfoot goes down for each pixel to the right.
  double slope = 0;
  /// A running jump is the standing one with every speed and gravity this many times as great.
  double jump_scale = 1;
  /// In a jump made on top of an impulse: how much speed the jump added, which is all that its release may take back.
  std::optional<double> jump_gain;
  /// The height of the pad or ramp that launched the player.
  double launched_from_y = 0;
  /// In a fall under more than plain gravity, the square of the speed that plain gravity would have given.
  std::optional<float> fall_energy;
  /// The moving thing underfoot, as a `PartId`.
  int platform = no_object;
  Timers timers;
  Surface surface = Surface::plain;
  Flight flight = Flight::not_a_jump;
  std::uint8_t air_jumps_used = 0;
  /// False if `dead` was only just set from outside.
  bool awaits_respawn = false;
  friend bool operator==(const PlayerInternals&, const PlayerInternals&) = default;
};

struct StateInternals {
  /// Gems taken, walkers stomped and thin ice broken.
  std::bitset<max_gems_and_walkers> gone;
  /// Of actions since the last tick.
  Events pending;
  /// The rate that the timers count at.
  std::uint16_t tick_rate = 0;
  /// The bit of the thin ice that is cracking, and the ticks until it breaks. With none, until all of it is back.
  std::optional<std::uint16_t> cracking;
  Timers::Count ice_timer = 0;
  /// The abilities that the level has a pickup for, and that are not found yet.
  Flags<Ability> lacking;
  /// The object that is chasing, and how far it has come.
  int chaser = no_object;
  float chased = 0;

  /// With no timer running, broken ice is not this player's: it came with a shared `Taken`, and would never freeze.
  [[nodiscard]] bool is_ice_broken(std::size_t bit) const { return ice_timer > 0 && gone[bit]; }
  friend bool operator==(const StateInternals&, const StateInternals&) = default;
};

} // namespace hangtime::detail
