#include "analysis/solve.hpp"
#include "formats/disk.hpp"
#include "support/headless_game.hpp"
#include "support/shipped.hpp"

#include <gmock/gmock.h>

namespace hangtime::test {
namespace {

using testing::HasSubstr;

struct Menus : testing::Test, HeadlessGame {
  void SetUp() override {
    folder.write("assets/levels/01-one.json", level_json({"P..*....G", "#########"}));
    folder.write("assets/levels/02-two.json", level_json({"P.^.G", "#####"}));
    start_at_title();
  }
  void choose(const std::string& label) {
    for (int tries = 0; tries < 20 && game->screens().selected().label != label; ++tries) tap(SDL_SCANCODE_DOWN);
    ASSERT_EQ(game->screens().selected().label, label);
    tap(SDL_SCANCODE_RETURN);
    frame(0);
    game->draw();
  }
  void mouse(Uint32 type, int x, int y, int dy = 1) {
    SDL_Event event{.type = type};
    if (type == SDL_MOUSEMOTION)
      event.motion = {
          .type = type, .timestamp = 0, .windowID = 0, .which = 0, .state = 0, .x = x, .y = y, .xrel = 0, .yrel = dy};
    if (type != SDL_MOUSEMOTION)
      event.button = {.type = type,
                      .timestamp = 0,
                      .windowID = 0,
                      .which = 0,
                      .button = SDL_BUTTON_LEFT,
                      .state = 0,
                      .clicks = 1,
                      .padding1 = 0,
                      .x = x,
                      .y = y};
    game->handle(event);
  }
  /// Points down the middle of the screen until that item is selected, and gives how far down it is.
  int point_at(const std::string& label) {
    int y = 0;
    for (; y < 720 && (y == 0 || game->screens().selected().label != label); y += 4) mouse(SDL_MOUSEMOTION, 640, y);
    return y;
  }
  [[nodiscard]] const MenuItem& item(std::size_t index) const { return game->screens().menu().items.at(index); }
  /// Starts the clock, waits, runs right to the goal, and gives the time.
  double finish(int ticks_of_waiting = 0) {
    tick({Button::up});
    while (ticks_of_waiting-- > 0) tick({});
    for (int ticks = 0; ticks < 1000 && screen() == Screen::playing; ++ticks) tick({Button::right});
    tick({});
    EXPECT_EQ(screen(), Screen::results);
    return game->gameplay().result().seconds;
  }
  std::string saved(const char* name) const { return read_bytes(folder / "user" / name); }
};

TEST(Standard, IsThePhysicsThatTheGameComesWith) {
  EXPECT_EQ(fingerprint_of(shipped_tuning()), standard_fingerprints.front())
      << "If the new physics is to ship, put its fingerprint in src/game/time_trial.hpp.";
}

TEST(WholeGame, GoesFromTheTitleToTheEndingByKeysAlone) {
  HeadlessGame headless;
  std::filesystem::copy(project_file("assets/levels"), headless.folder / "assets/levels");
  std::filesystem::copy(project_file("assets/game.json"), headless.catalogue.game_file());
  headless.start_at_title();
  const std::vector<GameLevel> stops = read_shipped_game(headless.catalogue).levels_of(Series::game);
  const auto go_on_to = [&](const GameLevel& stop) {
    headless.tap(SDL_SCANCODE_RETURN);
    if (headless.screen() == Screen::levels) headless.tap(SDL_SCANCODE_RETURN);
    return headless.screen() == Screen::playing && headless.game->gameplay().files().path_of(Layer::level) == stop.path;
  };
  for (const GameLevel& stop : std::span{stops}.first(stops.size() - 1)) {
    const std::filesystem::path& level = stop.path;
    ASSERT_TRUE(go_on_to(stop)) << level;
    if (!headless.playthrough().file()->dials.empty()) {
      headless.tap(SDL_SCANCODE_ESCAPE);
      for (int item = 0; item < 9 && headless.game->screens().selected().label != "Skip this room"; ++item)
        headless.tap(SDL_SCANCODE_DOWN);
      continue;
    }
    for (const Buttons buttons : solve(headless.playthrough().level(), headless.playthrough().physics()).route)
      headless.tick(buttons);
    headless.game->draw();
    for (int ticks = 0; ticks < 200; ++ticks) headless.tick({});
    ASSERT_EQ(headless.screen(), Screen::results) << level;
  }
  EXPECT_TRUE(headless.game->screens().hides_level()) << "the last level ends on the moon";
  headless.frames(240);
  headless.tap(SDL_SCANCODE_RETURN);
  ASSERT_EQ(headless.screen(), Screen::ending);
  headless.game->draw();
  const std::vector<ResultRow>& totals = headless.game->screens().menu().figures;
  EXPECT_EQ(totals.front().label, "Total time");
  EXPECT_EQ(totals.back().value, "★ 12/12");
  EXPECT_EQ(headless.game->screens().tune(), "ending");
  EXPECT_TRUE(go_on_to(stops.back())) << "the last dial room";
}

TEST_F(Menus, GivenALevelTheGoalLeadsStraightToTheNext) {
  launch(catalogue.levels().front(), catalogue.physics_file(), Screen::playing, {});
  for (int ticks = 0; ticks < 230; ++ticks) tick({Button::right});
  EXPECT_EQ(screen(), Screen::playing);
  EXPECT_EQ(playthrough().file()->name, "02-two");
}

TEST_F(Menus, OnlyAFasterRunReplacesTheBestAndItAllSurvivesARestart) {
  choose("Play");
  const double first = finish(30);
  choose("Try again");
  EXPECT_GT(finish(60), first);
  EXPECT_EQ(game->gameplay().record().best, first);
  tap(SDL_SCANCODE_R);
  const double fastest = finish();

  start_at_title();
  EXPECT_EQ(game->screens().selected().label, "Continue");
  EXPECT_EQ(game->gameplay().record().best, fastest);
  choose("Levels");
  EXPECT_EQ(item(0).value, clock_text(fastest) + "   ◆");
}

TEST_F(Menus, TheGhostRunsTheBestRunAgain) {
  choose("Play");
  finish();
  const Vec2 after_half_a_second = playthrough().history()[60].state.player.position;
  const LevelRecord best = game->gameplay().record();
  choose("Try again");
  TimeTrial race;
  race.start(playthrough(), Category::standard, best);
  for (int ticks = 0; ticks < 60; ++ticks) race.follow(playthrough(), {});
  EXPECT_FALSE(race.ghost(1)) << "it waits for the player";
  tick({Button::up});
  for (int ticks = 0; ticks < 60; ++ticks) race.follow(playthrough(), {});
  EXPECT_EQ(race.ghost(1).value().player.position, after_half_a_second);
}

TEST_F(Menus, TunedAssistedAndRewoundRunsNeverTouchTheBest) {
  choose("Play");
  const double best = finish(60);
  choose("Try again");
  game->gameplay().files().choose_preset("snappy");
  frame(0);
  game->gameplay().files().choose_preset("");
  const double tuned = finish(30);
  context->saves.preferences.no_death = true;
  choose("Try again");
  EXPECT_EQ(game->gameplay().record().best_apart, tuned);
  const double assisted = finish(10);
  context->saves.preferences.no_death = false;
  choose("Try again");
  game->gameplay().place({200, 32});
  EXPECT_LT(finish(), assisted);
  EXPECT_EQ(game->gameplay().record().best, best);
  EXPECT_EQ(game->gameplay().record().best_apart, assisted);
}

TEST_F(Menus, EditingTheGamesOwnPhysicsFileCountsAsTuning) {
  folder.write("config/physics.json", R"({"run.max_speed": 900})");
  start_at_title();
  choose("Play");
  finish();
  EXPECT_EQ(game->gameplay().record().best, 0);
}

TEST_F(Menus, TheClockWaitsForTheFirstButton) {
  choose("Play");
  const double at_once = finish();
  choose("Try again");
  frames(100);
  EXPECT_EQ(game->gameplay().result().seconds, 0);
  EXPECT_EQ(finish(), at_once);
}

TEST_F(Menus, TheResultsCheerOnlyForANewBest) {
  choose("Play");
  finish(30);
  choose("Try again");
  finish(60);
  EXPECT_EQ(game->screens().menu().cheer, "");
  choose("Try again");
  finish();
  EXPECT_EQ(game->screens().menu().cheer, "A new best!");
  EXPECT_THAT(game->screens().menu().figures.at(1).value, HasSubstr("0.25 s under"));
}

TEST_F(Menus, APointerThatHasNotMovedSelectsNothing) {
  const int options = point_at("Options");
  point_at("Play");
  mouse(SDL_MOUSEMOTION, 640, options, 0);
  EXPECT_EQ(game->screens().selected().label, "Play");
}

TEST_F(Menus, TakeTheMouseAndRememberTheCursor) {
  mouse(SDL_MOUSEBUTTONDOWN, 640, point_at("Options"));
  ASSERT_EQ(screen(), Screen::options);
  const int music = point_at("Music");
  mouse(SDL_MOUSEBUTTONDOWN, 845, music);
  EXPECT_EQ(context->saves.preferences.music_volume, 6);
  mouse(SDL_MOUSEBUTTONDOWN, 780, music);
  mouse(SDL_MOUSEBUTTONDOWN, 5, music);
  EXPECT_EQ(context->saves.preferences.music_volume, 5);
  tap(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(game->screens().selected().label, "Options");
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(game->screens().selected().label, "Music");
}

TEST_F(Menus, BackToTheLanternWorksEvenForOneWhoCannotDie) {
  context->saves.preferences.no_death = true;
  start(level_json({"P.C" + std::string(40, '.'), std::string(43, '#')}));
  for (int ticks = 0; ticks < 100; ++ticks) tick({Button::right});
  tick({});
  tap(SDL_SCANCODE_ESCAPE);
  choose("Back to the lantern");
  frames(40);
  EXPECT_EQ(player().position, (Vec2{80, 32}));
}

TEST_F(Menus, TheHudSpeaksOfPhysicsOnlyOnceItIsTouchedAndThePauseMenuGoesBack) {
  choose("Play");
  EXPECT_FALSE(game->hud().shows_physics());
  tap(SDL_SCANCODE_P);
  EXPECT_TRUE(game->hud().shows_physics());
  EXPECT_THAT(notices(), HasSubstr("preset drift"));
  tap(SDL_SCANCODE_ESCAPE);
  choose("Use the usual physics");
  EXPECT_EQ(game->gameplay().files().preset(), "");
}

TEST_F(Menus, GemsOpenABonusAndWhatWasWonBeforeAnEditStillShows) {
  folder.write("assets/levels/01-one.json", level_json({"P********G", "##########"}));
  folder.write("assets/levels/bonus-1-a.json", level_json({"PG", "##"}));
  folder.write("assets/levels/bonus-2-b.json", level_json({"PG", "##"}));
  folder.write("assets/game.json", R"({"bonus": [{"file": "levels/bonus-1-a.json", "gems": 8},
                                                 {"file": "levels/bonus-2-b.json", "gems": 16}]})");
  start_at_title();
  choose("Levels");
  EXPECT_FALSE(item(2).choose);
  choose("01  01-one");
  const std::string time = clock_text(finish());
  EXPECT_EQ(game->screens().menu().cheer, "A bonus level!");

  folder.write("assets/levels/01-one.json", level_json({"P*********G", "###########"}));
  start_at_title();
  choose("Levels");
  EXPECT_THAT(item(0).value, HasSubstr("✓ (" + time + ")"));
  EXPECT_THAT(item(0).hint, HasSubstr(time + " on an earlier version"));
  EXPECT_TRUE(item(2).choose);
  EXPECT_FALSE(item(3).choose);
}

TEST_F(Menus, TheTourEndsOnASummaryThatOffersThePanel) {
  folder.write("assets/levels/tour-1-only.json", level_json({"P.G", "###"}));
  folder.write("assets/game.json", R"({"tour": {"title": "The tour of a jump", "levels": ["levels/tour-1-only.json"],
                                                "ending": {"rows": {"Coyote time": "jump.coyote_time"}}}})");
  start_at_title();
  choose("The tour of a jump");
  for (int ticks = 0; ticks < 200; ++ticks) tick({Button::right});
  ASSERT_EQ(screen(), Screen::tour_summary);
  choose("Change them in the panel");
  EXPECT_EQ(screen(), Screen::playing);
  EXPECT_THAT(notices(), HasSubstr("no tuning panel")) << "it was asked for, and this game has none";
}

TEST_F(Menus, TheAssistsWork) {
  choose("Options");
  choose("No death");
  choose("Extra air jump");
  tap(SDL_SCANCODE_UP);
  for (int press = 0; press < 9; ++press) tap(SDL_SCANCODE_LEFT);
  launch(catalogue.levels().back(), catalogue.physics_file(), Screen::playing, {});
  key(SDL_SCANCODE_RIGHT, true);
  frames(60);
  EXPECT_EQ(playthrough().cursor(), 60U) << "half speed";
  EXPECT_EQ(tuning().jump_air_jumps, 1);
  EXPECT_EQ(count(Event::goal), 1) << "straight through the spikes";
}

TEST_F(Menus, AReboundKeyWorksIsNamedAndIsKept) {
  choose("Options");
  choose("Controls");
  choose("Jump");
  tap(SDL_SCANCODE_K);
  launch(catalogue.levels().front(), catalogue.physics_file(), Screen::playing, {});
  EXPECT_EQ(context->prompts().fill_in("{jump}"), "K");
  tap(SDL_SCANCODE_K);
  frame();
  EXPECT_EQ(count(Event::jump), 1);
}

TEST_F(Menus, APadPlugsInPlaysAndPausesTheGameWhenPulledOutInMidJump) {
  const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                               SDL_CONTROLLER_BUTTON_MAX, 0);
  frame();
  SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
  ASSERT_NE(pad, nullptr) << "the game opened it";
  const auto set_a = [&](Uint8 state) {
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, state);
    frames(3);
  };
  set_a(SDL_PRESSED);
  ASSERT_EQ(screen(), Screen::playing);
  EXPECT_EQ(count(Event::jump), 0);
  set_a(SDL_RELEASED);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 30'000);
  set_a(SDL_PRESSED);
  EXPECT_EQ(playthrough().state().held, (Buttons{Button::right, Button::jump}));
  SDL_JoystickDetachVirtual(device);
  frame();
  EXPECT_EQ(screen(), Screen::pause);
  choose("Resume");
  frame();
  EXPECT_TRUE(playthrough().state().held.empty());
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
TEST_F(Menus, ButtonsAreNamedAsOnThePadInUse) {
  for (const auto& [vendor, product, names] : {std::tuple{0x054C, 0x09CC, "Cross Square Share Options"},
                                               {0x057E, 0x2009, "A X Minus Plus"},
                                               {0x045E, 0x028E, "A X Back Start"}}) {
    SDL_VirtualJoystickDesc pad{};
    pad.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    pad.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    pad.naxes = SDL_CONTROLLER_AXIS_MAX;
    pad.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    pad.vendor_id = vendor;
    pad.product_id = product;
    const int device = SDL_JoystickAttachVirtualEx(&pad);
    frame();
    SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)),
                                 SDL_CONTROLLER_BUTTON_Y, SDL_PRESSED);
    frames(3);
    EXPECT_EQ(context->prompts().fill_in("{jump} {dash} {restart} {pause}"), names);
  }
  EXPECT_EQ(button_name(SDL_CONTROLLER_BUTTON_BACK, kind_of(SDL_CONTROLLER_TYPE_PS5, 0x054C)), "Create");
}
#endif

TEST_F(Menus, ADamagedOrNewerSaveIsSetAsideWholeAndNamed) {
  int number = 0;
  for (const std::string text : {R"({"version": 1, "levels": {"a)", R"({"version": 99, "levels": {}})", ""}) {
    folder.write("user/progress.json", text);
    start_at_title();
    const std::string aside = "progress.unread-" + std::to_string(++number) + ".json";
    EXPECT_THAT(notices(), HasSubstr(aside));
    choose("Play");
    finish();
    EXPECT_EQ(saved(aside.c_str()), text);
  }
}

TEST_F(Menus, AFolderThatCannotBeWrittenToIsANotice) {
  std::filesystem::remove_all(folder / "user");
  choose("Play");
  finish();
  EXPECT_THAT(notices(), HasSubstr("Not saved."));
}

} // namespace
} // namespace hangtime::test
