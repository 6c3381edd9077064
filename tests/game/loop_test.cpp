#include "support/allocations.hpp"
#include "support/headless_game.hpp"

#include <gmock/gmock.h>

namespace hangtime::test {
namespace {

using testing::HasSubstr;

TEST(Loop, EveryTickIsTheSameAtAnyFrameRate) {
  const std::vector<Buttons> input =
      ticks_of(read_script({"", "40 right\n30 right jump\n7\n9 left jump\n150 left"}, 120));
  std::vector<std::vector<State>> runs;
  for (const std::vector<double>& frames :
       {std::vector{1 / 30.0}, {1 / 60.0}, {1 / 144.0}, {0.001, 0.047, 0.013, 0.0}}) {
    HeadlessGame headless;
    headless.start();
    headless.game->gameplay().watch(input);
    for (std::size_t frame = 0; headless.game->gameplay().is_watching(); ++frame)
      headless.frame(frames[frame % frames.size()]);
    runs.emplace_back();
    for (std::size_t tick = 0; tick <= input.size(); ++tick)
      runs.back().push_back(headless.playthrough().history()[tick].state);
    EXPECT_TRUE(runs.back() == runs.front());
  }
  EXPECT_NE(runs.front().front().player, runs.front().back().player);
}

TEST(Loop, ATapInsideOneFrameIsOneLeastJump) {
  for (const int ticks : {0, 1, 3}) {
    HeadlessGame headless;
    headless.start();
    headless.tap(SDL_SCANCODE_SPACE);
    headless.frame(ticks / 120.0);
    double highest = 1e9;
    for (int tick = 0; tick < 120; ++tick, headless.frame(1 / 120.0))
      highest = std::min(highest, headless.player().position.y);
    EXPECT_EQ(headless.count(Event::jump), 1);
    EXPECT_NEAR(5 * tile_size - highest, 26.5, 0.2);
  }
}

TEST(Loop, APressShowsInTheNextFrameThatRunsATick) {
  HeadlessGame headless;
  headless.start();
  headless.key(SDL_SCANCODE_SPACE, true);
  headless.frame(1.5 / 120);
  EXPECT_LT(headless.game->gameplay().presenter().drawn().player.position.y, 5 * tile_size);
}

TEST(Loop, AStallOrAPauseIsDroppedNotCaughtUp) {
  HeadlessGame headless;
  headless.start();
  headless.frame(10);
  EXPECT_EQ(headless.playthrough().cursor(), 12U);
  headless.frame();
  EXPECT_EQ(headless.playthrough().cursor(), 14U);
  headless.tap(SDL_SCANCODE_ESCAPE);
  headless.frames(600);
  headless.tap(SDL_SCANCODE_ESCAPE);
  headless.frame();
  EXPECT_EQ(headless.playthrough().cursor(), 16U);
}

TEST(Loop, LosingTheFocusLetsGoOfEveryKey) {
  HeadlessGame headless;
  headless.start();
  headless.key(SDL_SCANCODE_RIGHT, true);
  headless.frames(20);
  ASSERT_EQ(headless.player().velocity.x, 260);
  headless.game->handle(window_event(SDL_WINDOWEVENT_FOCUS_LOST));
  headless.game->handle(window_event(SDL_WINDOWEVENT_FOCUS_GAINED));
  headless.frames(20);
  EXPECT_EQ(headless.player().velocity.x, 0);
}

TEST(Loop, HasNothingToDrawWhilePausedOrMinimised) {
  HeadlessGame headless;
  headless.start();
  EXPECT_TRUE(headless.game->update(1 / 60.0));
  headless.game->handle(window_event(SDL_WINDOWEVENT_MINIMIZED));
  EXPECT_EQ(headless.screen(), Screen::pause);
  EXPECT_FALSE(headless.game->update(1 / 60.0));
}

TEST(Loop, ASteadyFrameOfPlayAllocatesNothing) {
  HeadlessGame headless;
  headless.launch(project_file("assets/levels/playground.json"), headless.catalogue.physics_file(), Screen::playing,
                  {});
  headless.frames(130); // Until the files are too old to be read on every frame.
  const auto play = [&] {
    for (int frame = 0; frame < 150; ++frame) {
      if (frame % 25 == 0) headless.key(SDL_SCANCODE_SPACE, frame % 50 == 0);
      headless.frame();
      if (frame % 10 != 0) continue;
      headless.game->draw();
      headless.context->window.present();
    }
  };
  headless.key(SDL_SCANCODE_RIGHT, true);
  play();
  const std::size_t before = allocations();
  play();
  EXPECT_EQ(allocations() - before, 0U);
}

TEST(Loop, DrawsInAWindowOfAnySizeAndAfterItsTexturesAreLost) {
  HeadlessGame headless;
  headless.start();
  const auto middle_pixel = [&] {
    headless.frame(0);
    headless.game->draw();
    const SDL_Rect middle{headless.context->canvas.area().w / 2, headless.context->canvas.area().h / 2, 1, 1};
    Uint32 pixel = 0;
    SDL_RenderReadPixels(headless.context->canvas.renderer(), &middle, SDL_PIXELFORMAT_RGB888, &pixel, 4);
    return pixel & 0xFFFFFFU;
  };
  const Uint32 usual = middle_pixel();
  headless.game->handle(SDL_Event{.type = SDL_RENDER_DEVICE_RESET});
  EXPECT_EQ(middle_pixel(), usual);
  for (const auto& [size, art_pixels_across] : {std::pair{SDL_Point{1, 1}, 640},
                                                {{37, 900}, 640},
                                                {{1024, 768}, 640},
                                                {{1366, 768}, 683},
                                                {{3840, 2160}, 640}}) {
    SDL_SetWindowSize(headless.context->window.handle(), size.x, size.y);
    EXPECT_NE(middle_pixel(), 0U) << size.x;
    EXPECT_EQ(headless.context->canvas.area().w / headless.context->canvas.zoom(), art_pixels_across);
  }
}

TEST(Camera, AdvancesEvenlyAt144HzAndThePlayerDoesNotWobble) {
  HeadlessGame headless;
  headless.start();
  headless.key(SDL_SCANCODE_RIGHT, true);
  const Presenter& presenter = headless.game->gameplay().presenter();
  for (int frame = 0; frame < 144 * 10; ++frame) headless.frame(1 / 144.0);
  const double on_screen = presenter.drawn().player.position.x - presenter.draw_context().view.origin.x;
  for (int frame = 0; frame < 144; ++frame) {
    const double before = presenter.draw_context().view.origin.x;
    headless.frame(1 / 144.0);
    ASSERT_NEAR(presenter.draw_context().view.origin.x - before, 260 / 144.0, 0.001);
    ASSERT_NEAR(presenter.drawn().player.position.x - presenter.draw_context().view.origin.x, on_screen, 0.001);
  }
  EXPECT_LT(on_screen, 640 - 30) << "it looks ahead";
}

TEST(Camera, StaysInsideTheLevelAndIgnoresAJump) {
  std::vector<std::string> rows(60, std::string(50, '.'));
  rows[29][0] = 'P';
  rows[30] = std::string(50, '#');
  HeadlessGame headless;
  headless.start(level_json(rows));
  const Vec2 origin = headless.game->gameplay().presenter().draw_context().view.origin;
  EXPECT_EQ(origin.x, 0);
  headless.key(SDL_SCANCODE_SPACE, true);
  for (int frame = 0; frame < 60; ++frame, headless.frame())
    ASSERT_EQ(headless.game->gameplay().presenter().draw_context().view.origin, origin);
}

TEST(Prompts, NameTheKeysAsTheLayoutHasThem) {
  const Bindings bindings;
  const auto azerty = [](SDL_Scancode key) -> std::string {
    const std::map<SDL_Scancode, std::string> swapped{
        {SDL_SCANCODE_W, "Z"}, {SDL_SCANCODE_A, "Q"}, {SDL_SCANCODE_Z, "W"}};
    return swapped.contains(key) ? swapped.at(key) : SDL_GetScancodeName(key);
  };
  EXPECT_THAT((Prompts{bindings, {}, azerty}.controls_line(false)), HasSubstr("ZQSD move  ·  Space or W jump"));
  EXPECT_EQ((Prompts{bindings, PadKind::xbox_360}.fill_in("{jump}, {dash} and 100%s {} {x")), "A, X and 100%s {} {x");
}

TEST(Prompts, NameShiftOnlyForAPlayerWhoChoseIt) {
  Bindings bindings;
  const Prompts prompts{bindings, {}, SDL_GetScancodeName};
  const auto& dash_keys = bindings.keys[static_cast<std::size_t>(Action::dash)];
  EXPECT_THAT(prompts.controls_line(true), HasSubstr("·  X dash"));
  EXPECT_THAT(prompts.controls_line(false, true), HasSubstr("·  X run"));
  bindings.bind(Action::jump, SDL_SCANCODE_X);
  EXPECT_EQ(prompts.name(Action::dash, 2), "Space");
  EXPECT_THAT(dash_keys, testing::IsSupersetOf({SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT}));
  bindings.bind(Action::dash, SDL_SCANCODE_LSHIFT);
  EXPECT_EQ(prompts.name(Action::dash, 2), "Left Shift or Space");
}

} // namespace
} // namespace hangtime::test
