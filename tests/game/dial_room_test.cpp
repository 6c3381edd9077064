#include "formats/standard_physics.hpp"
#include "support/headless_game.hpp"
#include "support/shipped.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace hangtime::test {
namespace {

/// A lantern on the flat, a gap, and a cliff that only the highest jump gets onto.
std::string cliff_room(const std::string& more = "") {
  return level_json({"", "", "", "................G...", "..............######", "..............######",
                     "..............######", ".P....C.......######", "###########...######"},
                    more + R"("fixed_physics": true, "hint": "Higher.", "dials": [
                      {"key": "jump.height", "label": "Height", "notches": [64, 104, 120, 200], "lesson": "A lesson."},
                      {"key": "run.max_speed", "label": "Speed", "notches": [200, 304, 400]}], )");
}

class DialRooms : public testing::Test, public HeadlessGame {
protected:
  DialRoom& room() { return game->gameplay().dial_room(); }
  DialConsole& console() { return game->gameplay().presenter().console(); }
  void press(SDL_Scancode key, int times = 1) {
    for (; times > 0; --times) {
      tap(key);
      frame();
    }
  }
  void run_to(double column) {
    while (player().position.x < column * tile_size) tick({Button::right});
  }
  void stop() {
    for (int ticks = 0; ticks < 20; ++ticks) tick({});
  }
  void jump_at_the_cliff() {
    run_to(10.5);
    while (!player().dead && !playthrough().state().finished) tick({Button::right, Button::jump});
    do tick({});
    while (player().dead);
  }
  void mouse(Uint32 type, SDL_Point in_art, Uint32 which = 0) {
    const int zoom = context->canvas.zoom();
    SDL_Event event{};
    if (type == SDL_MOUSEMOTION) {
      event.motion = {type, 0, 0, which, SDL_BUTTON_LMASK, in_art.x * zoom, in_art.y * zoom, 1, 0};
    } else {
      event.button = {type, 0, 0, which, SDL_BUTTON_LEFT, 0, 1, 0, in_art.x * zoom, in_art.y * zoom};
    }
    game->handle(event);
  }
  void click(SDL_Point in_art, Uint32 which = 0) {
    mouse(SDL_MOUSEBUTTONDOWN, in_art, which);
    mouse(SDL_MOUSEBUTTONUP, in_art, which);
    frame();
  }
  bool choose_item(const std::string& label) {
    const std::vector<MenuItem> items = game->screens().menu().items;
    const auto item = std::find_if(items.begin(), items.end(), [&](const MenuItem& it) { return it.label == label; });
    if (item != items.end()) item->choose();
    return item != items.end();
  }
};

TEST_F(DialRooms, KeysTurnOneDialAtATimeAndStartNoClock) {
  start(cliff_room());
  press(SDL_SCANCODE_UP, 5);
  EXPECT_EQ(tuning().jump_height, 200) << "it stops at its end";
  press(SDL_SCANCODE_E);
  EXPECT_EQ(tuning().jump_height, 200) << "choosing another is not turning it";
  press(SDL_SCANCODE_DOWN);
  EXPECT_EQ(tuning().run_max_speed, 200);
  EXPECT_EQ(tuning().jump_height, 104);
  EXPECT_EQ(game->gameplay().result().seconds, 0);
}

TEST_F(DialRooms, APadAMouseAndAFingerTurnThemToo) {
  start(cliff_room());
  for (const Uint8 button : {SDL_CONTROLLER_BUTTON_Y, SDL_CONTROLLER_BUTTON_DPAD_UP}) {
    for (const Uint32 type : {SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLERBUTTONUP}) {
      SDL_Event event{};
      event.cbutton.type = type;
      event.cbutton.button = button;
      game->handle(event);
    }
  }
  EXPECT_EQ(tuning().run_max_speed, 400);
  click(console().place_of(0, 3));
  EXPECT_EQ(tuning().jump_height, 200);
  mouse(SDL_MOUSEBUTTONDOWN, console().middle_of(0));
  mouse(SDL_MOUSEMOTION, console().place_of(0, 0));
  mouse(SDL_MOUSEBUTTONUP, console().place_of(0, 0));
  EXPECT_EQ(tuning().jump_height, 64);
  click(console().place_of(0, 3), SDL_TOUCH_MOUSEID);
  EXPECT_EQ(tuning().jump_height, 104) << "a finger turns by one";
}

TEST_F(DialRooms, TheyDoNotTurnAwayFromTheStartAndTheirKeyGoesBackThere) {
  start(cliff_room());
  const Vec2 start_place = player().position;
  tick({Button::right});
  tick({Button::right, Button::up});
  run_to(6.5);
  stop();
  press(SDL_SCANCODE_UP);
  EXPECT_TRUE(playthrough().dials().is_at_rest()) << "neither on the run nor at a lantern";
  EXPECT_FALSE(console().hand.can_turn);
  press(SDL_SCANCODE_E);
  EXPECT_EQ(player().position, start_place);
  EXPECT_TRUE(console().hand.can_turn);
}

TEST_F(DialRooms, ALanternKeepsItsOwnSettingAndRestartBringsBackTheStarts) {
  start(cliff_room(R"("dials_turn": "lanterns", )"));
  press(SDL_SCANCODE_DOWN);
  run_to(6.2);
  stop();
  press(SDL_SCANCODE_UP, 2);
  jump_at_the_cliff();
  EXPECT_EQ(tuning().jump_height, 120);
  EXPECT_TRUE(room().can_turn());
  press(SDL_SCANCODE_R);
  EXPECT_EQ(tuning().jump_height, 64);
}

TEST_F(DialRooms, InMidAirTimeStopsAJumpStaysHeldAndADeathUndoesTheTurn) {
  start(cliff_room(R"("dials_turn": "anywhere", )"));
  run_to(10.5);
  for (int ticks = 0; ticks < 8; ++ticks) tick({Button::right, Button::jump});
  press(SDL_SCANCODE_E);
  const State frozen = playthrough().state();
  tick({});
  press(SDL_SCANCODE_UP);
  frames(30);
  EXPECT_EQ(playthrough().state(), frozen);
  EXPECT_EQ(tuning().jump_height, 120);
  ASSERT_NE(room().trail(), nullptr);
  EXPECT_EQ(room().trail()->path.front(), frozen.player.position);
  tick({Button::right});
  EXPECT_EQ(playthrough().state().held, (Buttons{Button::right, Button::jump}));
  jump_at_the_cliff();
  EXPECT_TRUE(playthrough().dials().is_at_rest());
}

TEST_F(DialRooms, AFailureIsRedrawnAsTheDialTurnsAndSeveralBringAHint) {
  start(cliff_room(R"("dials_turn": "lanterns", )"));
  jump_at_the_cliff();
  ASSERT_NE(room().trail(), nullptr);
  EXPECT_TRUE(room().trail()->ghosts.back().player.dead);
  press(SDL_SCANCODE_UP, 2);
  EXPECT_TRUE(room().trail()->ghosts.back().finished);
  game->draw();
  press(SDL_SCANCODE_DOWN, 2);
  for (int failures = 1; failures < 4; ++failures) {
    EXPECT_FALSE(room().offers_hint());
    jump_at_the_cliff();
  }
  EXPECT_THAT(console().hand.caption, testing::HasSubstr("Esc for a hint"));
  press(SDL_SCANCODE_ESCAPE);
  ASSERT_TRUE(choose_item("Show a hint"));
  frame();
  EXPECT_THAT(console().hand.caption, testing::StartsWith("Higher."));
}

TEST_F(DialRooms, GoingBackAfterAFewStepsKeepsTheLastFailure) {
  start(cliff_room(R"("dials_turn": "lanterns", )"));
  jump_at_the_cliff();
  const Vec2 end = room().trail()->path.back();
  run_to(9.5);
  stop();
  press(SDL_SCANCODE_E);
  frames(120);
  ASSERT_TRUE(console().hand.can_turn);
  EXPECT_EQ(room().trail()->path.back(), end);
}

TEST_F(DialRooms, AWinTeachesCountsAsStandardWhateverIsTunedAndLeavesAGhostThatTurns) {
  const std::string room_text = cliff_room(R"("dials_turn": "lanterns", )");
  start(room_text, R"({"jump.height": 300})");
  EXPECT_EQ(tuning().jump_height, 104);
  run_to(6.2);
  stop();
  press(SDL_SCANCODE_UP, 2);
  jump_at_the_cliff();
  std::size_t moment = 0;
  while (!playthrough().history()[moment + 1].state.finished) ++moment;
  const Vec2 before_goal = playthrough().history()[moment].state.player.position;
  frames(70);
  ASSERT_EQ(screen(), Screen::results);
  EXPECT_EQ(game->screens().menu().text, "A lesson.");

  start(room_text);
  const LevelRecord saved = game->gameplay().record();
  EXPECT_GT(saved.best, 0);
  TimeTrial race;
  race.start(playthrough(), Category::standard, saved);
  tick({Button::left});
  State ghost;
  for (race.follow(playthrough(), {}); race.ghost(1); race.follow(playthrough(), {})) ghost = race.ghost(1).value();
  EXPECT_EQ(ghost.player.position, before_goal);
}

TEST_F(DialRooms, ADialWithNoLessonIsExplainedFromTheTableOfKeys) {
  start(cliff_room());
  press(SDL_SCANCODE_E);
  press(SDL_SCANCODE_UP);
  EXPECT_EQ(room().lesson(),
            "That number is called run.max_speed. " + std::string{find_tunable("run.max_speed")->help});
}

TEST_F(DialRooms, AStartInMidAirWaitsForTheDialsAndALadderKeepsItsKeys) {
  const std::string dial = R"("dials": [{"key": "fall.max_speed", "notches": [100, 900, 2000]}], )";
  start(level_json({"P..G", "", "", "...."}, dial));
  frames(30);
  press(SDL_SCANCODE_DOWN);
  EXPECT_EQ(playthrough().state().time, 0);
  EXPECT_EQ(tuning().fall_max_speed, 100);

  start(level_json({"H..G", "H", "H", "####"}, dial + R"("start": [0, 2], )"));
  tick({Button::up});
  EXPECT_TRUE(player().climbing && playthrough().dials().is_at_rest());
}

TEST_F(DialRooms, OnlyAGamesLastRoomOffersThePanel) {
  folder.write("mine/1.json", long_floor());
  for (const char* name : {"mine/2.json", "mine/3.json"}) folder.write(name, cliff_room());
  start_game(folder / "mine");
  for (const char* name : {"mine/2.json", "mine/3.json"}) {
    game->gameplay().open(folder / name);
    game->screens().show(Screen::playing);
    press(SDL_SCANCODE_UP, 2);
    jump_at_the_cliff();
    frames(70);
    EXPECT_EQ(choose_item("Turn every dial"), name == std::string_view{"mine/3.json"});
  }
  EXPECT_EQ(playthrough().file()->name, "1");
}

TEST_F(DialRooms, OnAPhoneEveryRoomIsWholeAndItsDialsFitAFingerAndKeepOffTheButtons) {
  for (const SDL_Point size : {SDL_Point{390, 424}, {844, 340}}) {
    start();
    SDL_SetWindowSize(context->window.handle(), size.x, size.y);
    context->window.small_view = SDL_Point{280, 250};
    game->handle(touch_button_event(Action::jump, false));
    for (const std::string& name : shipped_room_names()) {
      SCOPED_TRACE(name);
      game->gameplay().open(project_file("assets/levels/" + name + ".json"));
      frame();
      const Box seen = game->gameplay().presenter().draw_context().view.visible().grown(1, 1);
      EXPECT_EQ(around(seen, playthrough().level().bounds()), seen);
      const SDL_Rect screen = context->in_art_pixels(context->canvas.area());
      const int buttons = size.x > size.y ? 95 : 0;
      for (std::size_t dial = 0; dial < room().dials().list.size(); ++dial) {
        const SDL_Rect cell = console().cell_of(dial);
        EXPECT_TRUE(cell.w / 2 >= 30 && cell.x >= buttons && cell.x + cell.w <= screen.w - buttons);
        EXPECT_LE(context->sprites.font.width(room().dials().list[dial].label), cell.w - 6);
      }
    }
  }
}

TEST_F(DialRooms, TheStandardPhysicsIsTheOneThatShips) {
  const std::string fingerprint = fingerprint_of(tuning_of(standard_physics()));
  EXPECT_THAT(standard_fingerprints, testing::Contains(fingerprint));
}

} // namespace
} // namespace hangtime::test
