// From the events of keyboards, pads and touch buttons to what is held on each tick.
#pragma once

#include "platform/bindings.hpp"
#include "platform/sdl.hpp"

#include <cstdint>

namespace hangtime {

inline constexpr Uint32 touch_button_down = SDL_USEREVENT + 1;
inline constexpr Uint32 touch_button_up = SDL_USEREVENT + 2;
SDL_Event touch_button_event(Action action, bool down);

class Controls {
public:
  /// `bindings` must outlive this, and may change.
  explicit Controls(const Bindings& bindings) : bindings_(bindings) {}

  /// Gives the actions that this event presses. A direction repeats while its key is held.
  Actions handle(const SDL_Event& event);
  /// What the next tick should see. A tap that began and ended since the last one still shows, and
  /// of two opposite directions only the later does.
  Actions take_for_tick();
  /// Drops the presses that no tick has seen, and ignores jump and dash until they are pressed anew:
  /// the press that closed a menu was not meant for the game.
  void forget_presses();
  /// The same for one press of any held action, which something other than the player has used.
  void forget_press(Action action);
  void release_all();

  [[nodiscard]] bool pad_was_used_last() const { return pad_last_; }

private:
  struct Hold {
    int unseen_presses = 0;
    std::uint64_t pressed_at = 0;
    bool in_last_tick = false;
    bool ignored = false;
  };

  template <class Input> Actions press(const BindingTable<Input>& table, Input input, bool repeat);
  void press(Action action, Actions& pressed);
  Actions touch(Action action, bool down);
  Actions move_stick(const SDL_ControllerAxisEvent& axis);
  [[nodiscard]] bool is_down(std::size_t action) const;

  const Bindings& bindings_;
  std::bitset<SDL_NUM_SCANCODES> keys_down_;
  std::bitset<SDL_CONTROLLER_BUTTON_MAX> buttons_down_;
  std::array<double, 2> stick_{};
  Actions stick_held_;
  Actions touched_;
  std::array<Hold, held_action_count> holds_{};
  std::uint64_t presses_ = 0;
  bool pad_last_ = false;
};

/// Opens pads as they are plugged in. Without pad support the game still runs.
class Pads {
public:
  void handle(const SDL_Event& event);
  /// Of the pad that was last pressed, pushed or plugged in.
  [[nodiscard]] PadKind kind() const { return kind_; }

private:
  void use(SDL_GameController* pad);

  PadKind kind_ = PadKind::xbox_360;
  Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
  std::vector<Owned<SDL_GameController>> open_;
};

} // namespace hangtime
