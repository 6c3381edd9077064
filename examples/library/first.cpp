// The smallest program on the library: it holds right and jump, and prints what happens.
#include <hangtime/step.hpp>

#include <iostream>

int main() {
  using namespace hangtime;
  Tuning tuning;
  tuning.jump_height = 2 * tile_size;
  const Physics physics{tuning};
  const Level level{LevelPlan::from_rows({
      "........",
      "........",
      "P......G",
      "##^#####",
  })};

  State state = start_state(level, physics);
  while (!state.finished && state.time < 5) {
    const Events events = step(level, physics, state, {Button::right, Button::jump});
    if (events.has(Event::land)) std::cout << "landed at x = " << state.player.position.x << '\n';
    if (events.has(Event::goal)) std::cout << "goal after " << state.time << " s\n";
  }
}
