// Which keys and pad buttons do what. Keys are known by position, and named as the layout has them.
#pragma once

#include <SDL.h>

#include <array>
#include <bitset>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace hangtime {

/// The first seven are the simulation's buttons, in the same order.
enum class Action {
  left,
  right,
  up,
  down,
  jump,
  dash,
  run,
  restart,
  dial,
  pause,
  confirm,
  back,
  panel,
  preset,
  full_screen
};
inline constexpr auto action_names =
    std::to_array<std::string_view>({"left", "right", "up", "down", "jump", "dash", "run", "restart", "dial", "pause",
                                     "confirm", "back", "panel", "preset", "full_screen"});
inline constexpr std::size_t held_action_count = 7;
/// The rest are fixed, so that no binding can lock a player out of the menus.
inline constexpr std::size_t rebindable_action_count = 9;

class Actions {
public:
  [[nodiscard]] bool has(Action action) const { return bits_[static_cast<std::size_t>(action)]; }
  [[nodiscard]] bool any() const { return bits_.any(); }
  void set(Action action, bool on = true) { bits_[static_cast<std::size_t>(action)] = on; }

private:
  std::bitset<action_names.size()> bits_;
};

template <class Input> using BindingTable = std::array<std::vector<Input>, action_names.size()>;

struct Bindings {
  /// The defaults.
  Bindings();

  BindingTable<SDL_Scancode> keys;
  BindingTable<SDL_GameControllerButton> buttons;

  /// Makes this the action's first key, in place of the one that was. An action that loses its last
  /// key by it, or all but Shift, gets that one instead. False if the key has a fixed use.
  bool bind(Action action, SDL_Scancode key);
  bool bind(Action action, SDL_GameControllerButton button);

  friend bool operator==(const Bindings&, const Bindings&) = default;
};

/// Five presses of Shift set off Sticky Keys on Windows. So it works, but is named only where the player chose it.
constexpr bool is_discouraged(SDL_Scancode key) { return key == SDL_SCANCODE_LSHIFT || key == SDL_SCANCODE_RSHIFT; }
constexpr bool is_discouraged(SDL_GameControllerButton /*button*/) { return false; }

using KeyNamer = std::function<std::string(SDL_Scancode)>;
/// What is printed on the key at this position, in the user's layout.
std::string layout_key_name(SDL_Scancode key);

/// Pads differ in what is printed on their buttons. One of no known make is taken for the first.
/// The buttons on a touch screen count as a pad, but each is for one action, whatever the bindings.
enum class PadKind { xbox_360, xbox, playstation_3, playstation_4, playstation_5, nintendo, touch };
PadKind kind_of(SDL_GameControllerType type, Uint16 vendor);
std::string button_name(SDL_GameControllerButton button, PadKind pad);

} // namespace hangtime
