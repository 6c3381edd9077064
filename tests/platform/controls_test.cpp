#include "platform/controls.hpp"
#include "support/events.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

struct Keyboard : testing::Test {
  void down(SDL_Scancode key, SDL_Keycode symbol = SDLK_UNKNOWN) { controls.handle(key_event(key, true, symbol)); }
  void up(SDL_Scancode key) { controls.handle(key_event(key, false)); }
  /// One character a tick: # if the action is held.
  std::string ticks(Action action, int count) {
    std::string seen;
    while (count-- > 0) seen += controls.take_for_tick().has(action) ? '#' : '.';
    return seen;
  }
  void tilt(double x, double y) {
    SDL_Event event{.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                              .timestamp = 0,
                              .which = 0,
                              .axis = SDL_CONTROLLER_AXIS_LEFTX,
                              .padding1 = 0,
                              .padding2 = 0,
                              .padding3 = 0,
                              .value = static_cast<Sint16>(x * 32767),
                              .padding4 = 0}};
    controls.handle(event);
    event.caxis.axis = SDL_CONTROLLER_AXIS_LEFTY;
    event.caxis.value = static_cast<Sint16>(y * 32767);
    controls.handle(event);
  }

  Bindings bindings;
  Controls controls{bindings};
};

TEST_F(Keyboard, KeysGoByPositionNotByLetter) {
  down(SDL_SCANCODE_Q, SDLK_a);
  EXPECT_EQ(ticks(Action::left, 1), ".");
  down(SDL_SCANCODE_A, SDLK_q);
  EXPECT_EQ(ticks(Action::left, 2), "##");
}

TEST_F(Keyboard, ATouchButtonDoesWhatItSaysWhateverThePadIsBoundTo) {
  bindings.bind(Action::down, SDL_CONTROLLER_BUTTON_A);
  const Actions pressed = controls.handle(touch_button_event(Action::jump, true));
  EXPECT_TRUE(pressed.has(Action::jump));
  EXPECT_FALSE(pressed.has(Action::down));
  EXPECT_EQ(ticks(Action::jump, 2), "##");
  controls.handle(touch_button_event(Action::jump, false));
  EXPECT_EQ(ticks(Action::jump, 1), ".");
}

TEST_F(Keyboard, TwoTapsBetweenTicksAreTwoPresses) {
  for (int tap = 0; tap < 2; ++tap) {
    down(SDL_SCANCODE_SPACE);
    up(SDL_SCANCODE_SPACE);
  }
  EXPECT_EQ(ticks(Action::jump, 5), "#.#..");
}

TEST_F(Keyboard, ASecondJumpKeyIsANewPressAndEitherHoldsIt) {
  down(SDL_SCANCODE_SPACE);
  EXPECT_EQ(ticks(Action::jump, 2), "##");
  down(SDL_SCANCODE_Z);
  up(SDL_SCANCODE_SPACE);
  EXPECT_EQ(ticks(Action::jump, 3), ".##");
}

TEST_F(Keyboard, KeyRepeatIsNoPress) {
  down(SDL_SCANCODE_SPACE);
  EXPECT_EQ(ticks(Action::jump, 1), "#");
  SDL_Event repeat = key_event(SDL_SCANCODE_SPACE, true);
  repeat.key.repeat = 1;
  EXPECT_FALSE(controls.handle(repeat).any());
  EXPECT_EQ(ticks(Action::jump, 2), "##");
}

TEST_F(Keyboard, OfLeftAndRightTheLaterWinsUntilItIsLetGo) {
  down(SDL_SCANCODE_RIGHT);
  down(SDL_SCANCODE_LEFT);
  EXPECT_EQ(ticks(Action::left, 2), "##");
  EXPECT_EQ(ticks(Action::right, 1), ".");
  up(SDL_SCANCODE_LEFT);
  EXPECT_EQ(ticks(Action::right, 2), "##");
}

TEST_F(Keyboard, TheJumpThatClosedAMenuIsNotAJump) {
  down(SDL_SCANCODE_SPACE);
  controls.forget_presses();
  EXPECT_EQ(ticks(Action::jump, 2), "..");
  up(SDL_SCANCODE_SPACE);
  down(SDL_SCANCODE_SPACE);
  EXPECT_EQ(ticks(Action::jump, 2), "##");
}

TEST_F(Keyboard, AStickHasADeadZoneAndASlightSlantIsNoDiagonal) {
  tilt(0.2, 0.2);
  EXPECT_FALSE(controls.take_for_tick().any());
  tilt(0.95, 0.3);
  EXPECT_EQ(ticks(Action::right, 1) + ticks(Action::down, 1), "#.");
  tilt(0.7, 0.7);
  EXPECT_EQ(ticks(Action::right, 1) + ticks(Action::down, 1), "##");
}

TEST_F(Keyboard, RebindingLeavesNoActionWithoutAKeyAndRefusesFixedKeys) {
  ASSERT_TRUE(bindings.bind(Action::jump, SDL_SCANCODE_R));
  EXPECT_TRUE(controls.handle(key_event(SDL_SCANCODE_SPACE, true)).has(Action::restart));
  const Actions pressed = controls.handle(key_event(SDL_SCANCODE_R, true));
  EXPECT_TRUE(pressed.has(Action::jump) && !pressed.has(Action::restart));
  EXPECT_FALSE(bindings.bind(Action::jump, SDL_SCANCODE_ESCAPE));
}

} // namespace
} // namespace hangtime::test
