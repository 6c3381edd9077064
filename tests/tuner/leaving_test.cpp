// Quitting, signals and crashes with work unsaved in the real panel, and the next start.
#include "formats/disk.hpp"
#include "tuner/level_watch.hpp"
#include "tuner/tuning_panel.hpp"

#include <gmock/gmock.h>

namespace hangtime::test {
namespace {

using testing::HasSubstr;

struct Leaving : TuningPanel {
  void SetUp() override {
    start(level_json({"....", "P..G", "####"}), "{}", make_tuner);
    game->open_editor();
    frames(5);
  }
  void start_again() { launch(folder / "level.json", folder / "physics.json", Screen::playing, make_tuner); }
  void quit() { game->handle(SDL_Event{.type = SDL_QUIT}); }
  void answer(std::string_view label) {
    ASSERT_EQ(screen(), Screen::question);
    for (std::size_t tried = 0; tried < 3 && game->screens().selected().label != label; ++tried) tap(SDL_SCANCODE_DOWN);
    ASSERT_EQ(game->screens().selected().label, label);
    tap(SDL_SCANCODE_RETURN);
  }
  void slide(std::string_view key, double value) {
    game->gameplay().files().set_panel({{find_tunable(key), value}});
    frame();
  }
  /// With no frame between the keys and whatever comes next.
  void type_a_name(std::string_view name) {
    click(1100, 335);
    SDL_Event text{.type = SDL_TEXTINPUT};
    name.copy(text.text.text, name.size());
    game->handle(text);
  }
  [[nodiscard]] std::string question() const { return game->screens().menu().text; }
  [[nodiscard]] std::string saved_name() const { return read_level(Source::read(folder / "level.json")).name; }
  [[nodiscard]] std::size_t files_in_rescue() const {
    std::error_code error;
    return std::distance(std::filesystem::directory_iterator{folder / "user/rescue", error}, {});
  }
};

TEST_F(Leaving, ControlSSavesANameThatIsStillBeingTyped) {
  type_a_name("Cave");
  SDL_Event save = key_event(SDL_SCANCODE_S, true, SDLK_s);
  save.key.keysym.mod = KMOD_LCTRL;
  game->handle(save);
  EXPECT_EQ(saved_name(), "Cave");
  quit();
  EXPECT_TRUE(game->is_over());
}

TEST_F(Leaving, QuittingNamesAllTheWorkAndSavesItOrStays) {
  slide("jump.height", 128);
  type_a_name("Cave");
  quit();
  EXPECT_EQ(question(), "level.json has unsaved strokes.\nTuning A has 1 unsaved change.");
  tap(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(screen(), Screen::playing);
  EXPECT_FALSE(game->is_over());
  quit();
  answer("Save and quit");
  EXPECT_TRUE(game->is_over());
  EXPECT_EQ(saved_name(), "Cave");
  EXPECT_THAT(read_bytes(folder / "physics.json"), HasSubstr("128"));
  game.reset();
  EXPECT_EQ(files_in_rescue(), 0U);
}

TEST_F(Leaving, ASaveThatFailsDoesNotQuit) {
  slide("jump.height", 128);
  folder.write("physics.json", "{oops");
  quit();
  answer("Save and quit");
  EXPECT_FALSE(game->is_over());
  EXPECT_THAT(notices(), HasSubstr("Not saved"));
}

TEST_F(Leaving, QuittingWithoutSavingLeavesNothingToOffer) {
  slide("jump.height", 128);
  quit();
  answer("Quit without saving");
  frame(1);
  EXPECT_TRUE(game->is_over());
  start_again();
  EXPECT_EQ(screen(), Screen::playing);
  EXPECT_EQ(files_in_rescue(), 0U);
}

TEST_F(Leaving, AfterASignalBothTuningsAndTheTypingComeBackAndNoFileChanges) {
  slide("jump.height", 128);
  tap(SDL_SCANCODE_B);
  game->gameplay().files().choose_preset("ice");
  slide("run.max_speed", 111);
  type_a_name("Cave");
  game->interrupt();
  start_again();
  answer("Bring it back");
  frames(5);
  EXPECT_EQ(playthrough().file()->name, "Cave");
  EXPECT_EQ(std::tie(tuning().jump_height, tuning().run_max_speed, tuning().run_friction), std::tuple(96, 111, 250));
  tap(SDL_SCANCODE_B);
  frame();
  EXPECT_EQ(std::tie(tuning().jump_height, tuning().run_max_speed), std::tuple(128, 260));
  EXPECT_EQ(saved_name(), "level");
  EXPECT_EQ(read_bytes(folder / "physics.json"), "{}");
}

TEST_F(Leaving, ATuningComesBackInItsLevelAndAFileThatChangedSinceIsAConflict) {
  click(825, 20);
  move_the_height_slider();
  const double height = tuning().jump_height;
  game->interrupt();
  folder.write("physics.json", R"({"jump.height": 50})");
  launch(folder.write("other.json", long_floor()), catalogue.physics_file(), Screen::playing, make_tuner);
  answer("Bring it back");
  frames(2);
  EXPECT_EQ(playthrough().file()->name, "level");
  EXPECT_EQ(tuning().jump_height, height);
  EXPECT_FALSE(game->unsaved_work().save_all());
  EXPECT_THAT(notices(), HasSubstr("jump.height was changed in its file too"));
}

TEST_F(Leaving, TheOfferStandsUntilItIsTakenOrThrownAway) {
  slide("jump.height", 128);
  frame(1); // And then a crash.
  for (const char* label : {"Not now", "Bring it back", "Throw it away"}) {
    start_again();
    EXPECT_THAT(question(), HasSubstr("Tuning A has 1 unsaved change."));
    answer(label);
    EXPECT_EQ(screen(), Screen::playing) << "there is only ever the one copy";
  }
  game.reset();
  EXPECT_EQ(files_in_rescue(), 0U);
}

TEST_F(Leaving, ARunningGamesCopyIsNotOfferedToAnother) {
  slide("jump.height", 128);
  ASSERT_TRUE(game->write_rescue_copy());
  const UnsavedWork none;
  Notices others_notices;
  const Rescue other{folder / "user", none, others_notices};
  EXPECT_TRUE(other.left_behind().empty());
  game.reset();
  EXPECT_EQ(other.left_behind().size(), 1U);
}

TEST_F(Leaving, ACopyThatCannotBeReadOrRestoredIsNamedAndStays) {
  std::filesystem::create_directories(folder / "user/rescue");
  for (const std::string text : {R"({"version": 2})", R"({"version": 1, "writ)",
                                 R"({"written": 0, "work": [{"description": "Some.", "level": 7}]})"}) {
    const auto copy = folder.write("user/rescue/old.json", text);
    start_again();
    if (screen() == Screen::question) answer("Bring it back");
    EXPECT_THAT(notices(), HasSubstr("old.json:1:"));
    EXPECT_EQ(read_bytes(copy), text);
  }
}

TEST_F(Leaving, ACopyThatCannotBeWrittenIsSaid) {
  folder.write("user/rescue", "a file in the way");
  slide("jump.height", 128);
  EXPECT_FALSE(game->write_rescue_copy());
  EXPECT_THAT(notices(), HasSubstr("it has no rescue copy"));
}

// Never regenerate this file: it stands for the copies that users may have. Neither file that it names exists.
TEST_F(Leaving, ACopyOfVersion1ComesBackEvenWithoutItsFiles) {
  std::filesystem::create_directories(folder / "user/rescue");
  std::filesystem::copy(project_file("tests/tuner/fixtures/rescue-v1.json"), folder / "user/rescue");
  start_again();
  answer("Bring it back");
  frames(2);
  EXPECT_EQ(playthrough().file()->name, "Cave");
  EXPECT_EQ(tuning().jump_height, 128);
}

TEST_F(Leaving, YourOwnLevelsStayInTheRowWhileTheyHaveStrokesAndSoDoesTheLastOne) {
  const auto shipped = folder.write("assets/levels/01-shipped.json", level_json({"PG", "##"}));
  LevelWatch watch{game->gameplay(), 2'000};
  const auto row_after_opening = [&](const std::filesystem::path& level) {
    game->gameplay().open(level);
    watch.update(0);
    std::string row;
    for (const LevelWatch::Entry& entry : watch.entries()) row += entry.file->name + (entry.is_unsaved ? "* " : " ");
    return row;
  };
  type_a_name("Cave");
  frames(3);
  EXPECT_EQ(row_after_opening(shipped), "01-shipped Cave* ");
  EXPECT_EQ(row_after_opening(folder.write("two.json", level_json({"PG", "##"}))), "01-shipped Cave* two ");
  EXPECT_EQ(row_after_opening(folder.write("three.json", level_json({"PG", "##"}))), "01-shipped Cave* three ");
  EXPECT_EQ(row_after_opening(shipped), "01-shipped Cave* three ");
}

} // namespace
} // namespace hangtime::test
