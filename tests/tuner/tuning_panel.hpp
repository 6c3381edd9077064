// The game with its panel open, and a mouse.
#pragma once

#include "support/headless_game.hpp"
#include "tuner/tuner.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {

struct TuningPanel : testing::Test, HeadlessGame {
  void SetUp() override {
    start(long_floor(), "{}", make_tuner);
    tap(SDL_SCANCODE_F1);
    frames(5);
  }
  void point_at(int x, int y) {
    SDL_Event event{.type = SDL_MOUSEMOTION};
    event.motion.x = x;
    event.motion.y = y;
    game->handle(event);
    frames(2);
  }
  void button(Uint32 type) {
    SDL_Event event{.type = type};
    event.button.button = SDL_BUTTON_LEFT;
    game->handle(event);
  }
  void click(int x, int y) {
    point_at(x, y);
    button(SDL_MOUSEBUTTONDOWN);
    button(SDL_MOUSEBUTTONUP);
    frames(5);
    game->draw();
  }
  std::vector<Uint32> colours_in(const SDL_Rect& area) {
    game->draw();
    std::vector<Uint32> pixels(static_cast<std::size_t>(area.w) * area.h);
    SDL_RenderReadPixels(context->canvas.renderer(), &area, SDL_PIXELFORMAT_RGB888, pixels.data(), 4 * area.w);
    return pixels;
  }
  Uint32 colour_at(int x, int y) { return colours_in({x, y, 1, 1}).front() & 0xffffff; }
  /// For a button that appears when a search has an answer, however long that takes.
  void wait_for_button(int x, int y) {
    constexpr SDL_Color button = colours::violet;
    while (colour_at(x, y) != Uint32{button.r} * 0x10000 + button.g * 0x100 + button.b) frames(20);
  }
  void click_when_offered(int x, int y) {
    wait_for_button(x, y);
    click(x, y);
  }
  void with_control(SDL_Scancode letter) {
    for (const bool down : {true, false}) {
      SDL_Event event = key_event(letter, down, SDL_GetKeyFromScancode(letter));
      event.key.keysym.mod = KMOD_LCTRL;
      game->handle(event);
      frames(3);
    }
  }
  void move_the_height_slider() {
    click(1120, 202);
    ASSERT_GT(tuning().jump_height, 150);
  }
};

} // namespace hangtime::test
