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
  /// Runs right to the goal after a wait, and gives the time.
  double finish(int ticks_of_waiting = 0) {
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
  headless.start_at_title();
  for (const std::filesystem::path& level : headless.catalogue.levels(Series::game)) {
    headless.tap(SDL_SCANCODE_RETURN);
    ASSERT_EQ(headless.screen(), Screen::playing);
    ASSERT_EQ(headless.game->gameplay().files().path_of(Layer::level), level);
    for (const Buttons buttons : solve(headless.playthrough().level(), headless.playthrough().physics()).route)
      headless.tick(buttons);
    headless.game->draw();
    for (int ticks = 0; ticks < 200; ++ticks) headless.tick({});
    ASSERT_EQ(headless.screen(), Screen::results) << level;
  }
  headless.tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(headless.screen(), Screen::ending);
  EXPECT_THAT(headless.game->screens().menu().text, HasSubstr("12/12 under par"));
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
  EXPECT_EQ(game->screens().selected().value, clock_text(fastest) + "   ◆");
}

TEST_F(Menus, TheGhostRunsTheBestRunAgain) {
  choose("Play");
  finish();
  const Vec2 after_half_a_second = playthrough().history()[60].state.player.position;
  const InputScript best = game->gameplay().record().ghost;
  choose("Try again");
  TimeTrial race;
  race.start(playthrough(), Category::standard, best);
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
