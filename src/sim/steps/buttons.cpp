#include "sim/tick.hpp"

namespace hangtime {

void read_buttons(State& state, Tick& tick, Buttons buttons) {
  const Buttons pressed = buttons.without(state.held);
  state.held = buttons;

  // A press waits in its buffer until something uses it or the time runs out.
  Timers& timers = state.player.timers;
  if (pressed.has(Button::jump)) timers.jump_buffer = tick.window_of(tick.tuning.jump_buffer_time);
  if (pressed.has(Button::dash)) timers.dash_buffer = tick.window_of(tick.tuning.jump_buffer_time);
  if (state.player.is_stunned()) return;

  const auto axis = [&](Button negative, Button positive) {
    return static_cast<int>(buttons.has(positive)) - static_cast<int>(buttons.has(negative));
  };
  tick.intent = {.x = axis(Button::left, Button::right),
                 .y = axis(Button::up, Button::down),
                 .jump_held = buttons.has(Button::jump) || timers.least_hold > 0,
                 .run_held = buttons.has(Button::run)};
  if (tick.intent.x != 0 && timers.wall_lock == 0) state.player.facing = tick.intent.x;
}

} // namespace hangtime
