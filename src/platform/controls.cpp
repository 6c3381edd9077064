#include "platform/controls.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangtime {
namespace {

bool is_direction(Action action) { return action <= Action::down; }

bool is_touch_button(const SDL_Event& event) {
  return event.type == touch_button_down || event.type == touch_button_up;
}

} // namespace

SDL_Event touch_button_event(Action action, bool down) {
  SDL_Event event{};
  event.type = down ? touch_button_down : touch_button_up;
  event.user.code = static_cast<Sint32>(action);
  return event;
}

Actions Controls::handle(const SDL_Event& event) {
  const bool is_key = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
  const bool is_button = event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP;
  if (is_key && event.key.keysym.scancode < SDL_NUM_SCANCODES) {
    keys_down_[event.key.keysym.scancode] = event.type == SDL_KEYDOWN;
    if (event.type == SDL_KEYUP) return {};
    pad_last_ = false;
    return press(bindings_.keys, event.key.keysym.scancode, event.key.repeat != 0);
  }
  if (is_button && event.cbutton.button < SDL_CONTROLLER_BUTTON_MAX) {
    buttons_down_[event.cbutton.button] = event.type == SDL_CONTROLLERBUTTONDOWN;
    if (event.type == SDL_CONTROLLERBUTTONUP) return {};
    pad_last_ = true;
    return press(bindings_.buttons, static_cast<SDL_GameControllerButton>(event.cbutton.button), false);
  }
  if (event.type == SDL_CONTROLLERAXISMOTION) return move_stick(event.caxis);
  if (is_touch_button(event)) return touch(static_cast<Action>(event.user.code), event.type == touch_button_down);
  // After either of these, the releases would never arrive.
  const bool lost_focus = event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
  if (lost_focus || event.type == SDL_CONTROLLERDEVICEREMOVED) release_all();
  return {};
}

template <class Input> Actions Controls::press(const BindingTable<Input>& table, Input input, bool repeat) {
  Actions pressed;
  for (std::size_t index = 0; index < table.size(); ++index) {
    if (std::find(table[index].begin(), table[index].end(), input) == table[index].end()) continue;
    const auto action = static_cast<Action>(index);
    if (repeat) {
      pressed.set(action, is_direction(action));
    } else {
      press(action, pressed);
    }
  }
  return pressed;
}

void Controls::press(Action action, Actions& pressed) {
  pressed.set(action);
  if (static_cast<std::size_t>(action) >= held_action_count) return;
  Hold& hold = holds_[static_cast<std::size_t>(action)];
  hold.unseen_presses = std::min(hold.unseen_presses + 1, is_direction(action) ? 1 : 2);
  hold.pressed_at = ++presses_;
  hold.ignored = false;
}

Actions Controls::touch(Action action, bool down) {
  pad_last_ = true;
  touched_.set(action, down);
  Actions pressed;
  if (down) press(action, pressed);
  return pressed;
}

Actions Controls::move_stick(const SDL_ControllerAxisEvent& axis) {
  if (axis.axis != SDL_CONTROLLER_AXIS_LEFTX && axis.axis != SDL_CONTROLLER_AXIS_LEFTY) return {};
  stick_[axis.axis] = axis.value / 32768.0;
  const double tilt = std::hypot(stick_[0], stick_[1]);
  const std::array<double, 4> towards{-stick_[0], stick_[0], -stick_[1], stick_[1]};
  Actions pressed;
  for (std::size_t index = 0; index < towards.size(); ++index) {
    const auto action = static_cast<Action>(index);
    // Eight equal sectors outside a round dead zone. A held direction gets some slack, so that a
    // stick resting on a border does not chatter.
    const double slack = stick_held_.has(action) ? 0.05 : 0;
    const bool held = tilt > 0.35 - slack && towards[index] > tilt * (0.383 - slack);
    if (held && !stick_held_.has(action)) press(action, pressed);
    stick_held_.set(action, held);
  }
  pad_last_ = pad_last_ || pressed.any();
  return pressed;
}

bool Controls::is_down(std::size_t action) const {
  const auto& keys = bindings_.keys[action];
  const auto& buttons = bindings_.buttons[action];
  return stick_held_.has(static_cast<Action>(action)) || touched_.has(static_cast<Action>(action)) ||
         std::any_of(keys.begin(), keys.end(), [&](SDL_Scancode key) { return keys_down_[key]; }) ||
         std::any_of(buttons.begin(), buttons.end(),
                     [&](SDL_GameControllerButton button) { return buttons_down_[button]; });
}

Actions Controls::take_for_tick() {
  Actions held;
  for (std::size_t index = 0; index < holds_.size(); ++index) {
    const auto action = static_cast<Action>(index);
    Hold& hold = holds_[index];
    if (hold.unseen_presses == 0) {
      hold.in_last_tick = !hold.ignored && is_down(index);
    } else {
      // A second press only reads as one after a tick with the button up.
      hold.in_last_tick = is_direction(action) || !hold.in_last_tick;
      hold.unseen_presses -= hold.in_last_tick ? 1 : 0;
    }
    held.set(action, hold.in_last_tick);
  }
  for (const auto& [one, other] : {std::pair{Action::left, Action::right}, {Action::up, Action::down}}) {
    const bool one_is_later =
        holds_[static_cast<std::size_t>(one)].pressed_at > holds_[static_cast<std::size_t>(other)].pressed_at;
    if (held.has(one) && held.has(other)) held.set(one_is_later ? other : one, false);
  }
  return held;
}

void Controls::forget_presses() {
  for (std::size_t index = 0; index < holds_.size(); ++index) {
    Hold& hold = holds_[index];
    // A jump held since before the pause goes on.
    hold.ignored = hold.ignored || (hold.unseen_presses > 0 && !is_direction(static_cast<Action>(index)));
    hold.unseen_presses = 0;
  }
}

void Controls::forget_press(Action action) {
  Hold& hold = holds_[static_cast<std::size_t>(action)];
  hold.ignored = true;
  hold.unseen_presses = 0;
}

void Controls::release_all() {
  keys_down_.reset();
  buttons_down_.reset();
  stick_ = {};
  stick_held_ = touched_ = {};
  holds_ = {};
}

void Pads::use(SDL_GameController* pad) {
  if (pad != nullptr) kind_ = kind_of(SDL_GameControllerGetType(pad), SDL_GameControllerGetVendor(pad));
}

void Pads::handle(const SDL_Event& event) {
  if (is_touch_button(event)) {
    kind_ = PadKind::touch;
  } else if (event.type == SDL_CONTROLLERBUTTONDOWN) {
    use(SDL_GameControllerFromInstanceID(event.cbutton.which));
  } else if (event.type == SDL_CONTROLLERAXISMOTION && std::abs(event.caxis.value) > SDL_JOYSTICK_AXIS_MAX / 3) {
    use(SDL_GameControllerFromInstanceID(event.caxis.which));
  } else if (event.type == SDL_CONTROLLERDEVICEADDED) {
    SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which);
    if (pad != nullptr) open_.emplace_back(pad);
    use(pad);
  } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    std::erase_if(open_, [](const auto& pad) { return SDL_GameControllerGetAttached(pad.get()) == SDL_FALSE; });
  }
}

} // namespace hangtime
