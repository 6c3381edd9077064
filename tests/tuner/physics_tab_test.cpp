#include "analysis/traits.hpp"
#include "formats/disk.hpp"
#include "tuner/key_list.hpp"
#include "tuning_panel.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace hangtime::test {
namespace {

using testing::HasSubstr;

struct PhysicsPages : TuningPanel {
  void type(std::string_view text) {
    for (const char letter : text) {
      SDL_Event event{.type = SDL_TEXTINPUT};
      event.text.text[0] = letter;
      game->handle(event);
      frames(2);
    }
  }
  void search(std::string_view words) {
    click(1212, 112);
    click(900, 112);
    type(words);
  }
  /// Into the first row that a search has found.
  void type_value(std::string_view text, SDL_Scancode last_key = SDL_SCANCODE_RETURN) {
    frames(30); // Or an earlier click would be part of the double one.
    for (int clicks = 0; clicks < 2; ++clicks) click(810, 174);
    type(text);
    tap(last_key);
    frames(8);
  }
  /// The finger goes down on the first point, and is lifted from the last.
  void touch(std::initializer_list<SDL_Point> points) {
    SDL_Event press{.type = SDL_MOUSEBUTTONDOWN};
    press.button.which = SDL_TOUCH_MOUSEID;
    press.button.button = SDL_BUTTON_LEFT;
    for (const SDL_Point& point : points) {
      point_at(point.x, point.y);
      press.button.x = point.x;
      press.button.y = point.y;
      if (&point == points.begin()) game->handle(press);
    }
    frames(3);
    press.type = SDL_MOUSEBUTTONUP;
    game->handle(press);
    frames(6);
  }
  void choose_16_px_and_frames() {
    click(880, 700);
    click(895, 430);
    click(1150, 550);
    tap(SDL_SCANCODE_ESCAPE);
    frames(5);
  }
};

TEST_F(PhysicsPages, AFloatyJumpIsMadeSnappierInStepsThatOneUndoEachTakesBack) {
  click(912, 142);
  click(900, 358);
  const Tuning after_one = tuning();
  EXPECT_LT(traits::air_time.of(after_one), 0.85 * traits::air_time.of({}));
  click(900, 358);
  EXPECT_LT(traits::air_time.of(tuning()), 0.85 * traits::air_time.of(after_one));
  click(1015, 82);
  EXPECT_EQ(tuning(), after_one);
  click(1015, 82);
  EXPECT_EQ(tuning(), Tuning{});
}

TEST_F(PhysicsPages, TheSwitchesAndCloseWorkByMouse) {
  click(962, 446);
  EXPECT_EQ(tuning().jump_air_jumps, 1);
  click(1230, 20);
  click(962, 446);
  EXPECT_EQ(tuning().jump_air_jumps, 1) << "the panel is gone, and the change is kept";
}

TEST_F(PhysicsPages, AFingerTapsAndDragsAndASwipeScrollsWithoutMovingASlider) {
  touch({{962, 446}});
  EXPECT_EQ(tuning().jump_air_jumps, 1);
  touch({{1080, 202}, {1100, 204}, {1130, 206}});
  EXPECT_GT(tuning().jump_height, 150);
  touch({{1212, 112}});
  const Tuning before = tuning();
  touch({{1150, 480}, {1150, 460}, {1152, 420}});
  EXPECT_EQ(tuning(), before);
  touch({{1000, 146}});
  EXPECT_LT(tuning().jump_height, 30) << "the height's row has moved up to the top";
}

TEST_F(PhysicsPages, NoRowMovesWhenTheBandAppears) {
  start(level_json({"...G", "..##", "P.##", "####"}), "{}", make_tuner);
  tap(SDL_SCANCODE_F1);
  frames(5);
  click(1010, 202);
  const SDL_Rect names_below{790, 220, 190, 300};
  const std::vector<Uint32> before = colours_in(names_below);
  wait_for_button(792, 668);
  EXPECT_TRUE(colours_in(names_below) == before);
}

TEST_F(PhysicsPages, FiveFramesAreSavedAsTypedAndEscapeTakesTypingBack) {
  search("coyote");
  type_value("0.5", SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(tuning(), Tuning{});
  type_value("5 frames");
  click(830, 82);
  EXPECT_EQ(read_bytes(folder / "physics.json"), R"({"jump.coyote_time": "5 frames"})");
}

TEST_F(PhysicsPages, TheUnitsHoldForTypingMessagesSaveAsAndTheNextStart) {
  choose_16_px_and_frames();
  start(long_floor(), "{}", make_tuner);
  tap(SDL_SCANCODE_F1);
  frames(5);
  folder.write("physics.json", R"({"run.max_speed": 360})");
  frames(5);
  EXPECT_THAT(notices(), HasSubstr("→ 3 px/frame"));
  search("jump.height");
  type_value("60");
  EXPECT_EQ(tuning().jump_height, 120);
  click(1235, 54);
  tap(SDL_SCANCODE_RETURN);
  frames(5);
  EXPECT_THAT(read_bytes(catalogue.preset_file("mine")),
              testing::AllOf(HasSubstr(R"("tile_size": 16)"), HasSubstr(R"("jump.height": 60)")));
}

TEST_F(PhysicsPages, ExportWritesTheUnsavedTuningInTheUsersPixels) {
  std::filesystem::create_directory_symlink(project_file("assets/export"), folder / "assets/export");
  choose_16_px_and_frames();
  game->gameplay().files().set_panel({{find_tunable("run.max_speed"), 2 * 137}});
  click(1140, 700);
  click(1030, 600);
  EXPECT_THAT(read_bytes(folder / "user/exports/love-16px/player.lua"), HasSubstr("TOP_SPEED = 137"));
}

TEST_F(PhysicsPages, ADroppedLogIsFittedAsOneUnsavedStepAndItsArcStays) {
  std::string log = "frame,x,y\n";
  for (int frame = 0; frame < 120; ++frame) {
    const double from_apex = (frame - 60) / 30.0;
    log += fmt::format("{},{},{}\n", frame, 3 * frame, -140 * std::max(1 - from_apex * from_apex, 0.0));
  }
  const SDL_Rect chart{10, 616, 236, 96};
  const std::vector<Uint32> without_log = colours_in(chart);
  tap(SDL_SCANCODE_F1);
  game->open(folder.write("log.csv", log));
  while (tuning() == Tuning{}) frame();
  frames(5);
  EXPECT_NEAR(tuning().jump_height, 140, 3);
  EXPECT_NEAR(tuning().run_max_speed, 180, 2);
  EXPECT_EQ(read_bytes(folder / "physics.json"), "{}");
  click(1015, 82);
  EXPECT_EQ(tuning(), Tuning{});
  EXPECT_FALSE(colours_in(chart) == without_log);

  game->open(folder.write("short.csv", "frame,x,y\n0,0,0\n"));
  while (notices().find("short.csv:") == std::string::npos) frame();
  EXPECT_EQ(tuning(), Tuning{});
}

TEST_F(PhysicsPages, JOpensThePanelAtTheLastJump) {
  tap(SDL_SCANCODE_F1);
  tap(SDL_SCANCODE_SPACE);
  frames(60);
  tap(SDL_SCANCODE_J);
  frames(5);
  EXPECT_LT(playthrough().cursor(), 30U);
}

TEST_F(PhysicsPages, APresetsNameIsShownWhole) {
  const auto picture_of = [&](const std::string& name) {
    folder.write("config/presets/" + name + ".json", "{}");
    game->gameplay().files().choose_preset(name);
    frames(5);
    return colours_in({800, 40, 300, 24});
  };
  EXPECT_NE(picture_of("a##b"), picture_of("a##c"));
}

TEST(KeyList, SaysWhatAKeyLacksInTheOtherKeysOrInTheLevel) {
  HeadlessGame headless;
  headless.start(level_json({"P~", "##"}));
  Gameplay& gameplay = headless.game->gameplay();
  Edits edits{gameplay.files(), headless.catalogue, headless.context->notices};
  LevelWatch levels{gameplay};
  const RangeWatch ranges{gameplay, levels};
  SliderRows rows{*headless.context, gameplay.files(), edits, ranges};
  KeyList list{gameplay, edits, rows};
  EXPECT_EQ(list.unmet_need(*find_tunable("water.drag")), "");
  EXPECT_EQ(list.unmet_need(*find_tunable("ice.grip")), "a level with ice");
  EXPECT_EQ(list.unmet_need(*find_tunable("dash.speed")), "dash.enabled on");
  edits.set(*find_tunable("dash.enabled"), 1);
  gameplay.sync();
  EXPECT_EQ(list.unmet_need(*find_tunable("dash.speed")), "");
}

} // namespace
} // namespace hangtime::test
