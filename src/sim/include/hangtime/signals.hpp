// What goes into a tick (buttons) and what comes out (events).
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace hangtime {

/// A set of the values of a small enum.
template <class Enum> class Flags {
public:
  constexpr Flags() = default;
  constexpr Flags(std::initializer_list<Enum> values) {
    for (const Enum value : values) add(value);
  }

  constexpr void add(Enum value) { bits_ |= bit(value); }
  constexpr void add(Flags others) { bits_ |= others.bits_; }
  [[nodiscard]] constexpr bool has(Enum value) const { return (bits_ & bit(value)) != 0; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr std::uint32_t bits() const { return bits_; }
  [[nodiscard]] constexpr Flags without(Flags others) const {
    others.bits_ = bits_ & ~others.bits_;
    return others;
  }
  friend constexpr bool operator==(Flags, Flags) = default;

private:
  static constexpr std::uint32_t bit(Enum value) { return 1U << static_cast<unsigned>(value); }
  std::uint32_t bits_ = 0;
};

enum class Button { left, right, up, down, jump, dash, run };
/// The buttons that are down during a tick. Left with right is neither.
using Buttons = Flags<Button>;
/// In the order of `Button`.
inline constexpr auto button_names =
    std::to_array<std::string_view>({"left", "right", "up", "down", "jump", "dash", "run"});

/// `air_jump`, `wall_jump` and `stroke` come with `jump`, and `crush` comes with `die`.
enum class Event {
  jump,
  air_jump,
  wall_jump,
  stroke,
  dash,
  land,
  bounce,
  spring,
  splash,
  hurt,
  stomp,
  gem,
  checkpoint,
  crush,
  die,
  respawn,
  goal,
  slide,
  grab,
  ramp,
  pickup,
  burst,
  crack,
  shatter,
  chase
};
using Events = Flags<Event>;
/// In the order of `Event`.
inline constexpr auto event_names = std::to_array<std::string_view>(
    {"jump", "air_jump", "wall_jump", "stroke",     "dash",  "land",    "bounce",  "spring", "splash",
     "hurt", "stomp",    "gem",       "checkpoint", "crush", "die",     "respawn", "goal",   "slide",
     "grab", "ramp",     "pickup",    "burst",      "crack", "shatter", "chase"});

} // namespace hangtime
