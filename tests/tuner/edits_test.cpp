#include "formats/disk.hpp"
#include "support/headless_game.hpp"
#include "tuner/edits.hpp"
#include "tuner/key_row.hpp"

#include <gmock/gmock.h>

namespace hangtime::test {
namespace {

using testing::HasSubstr;

struct Sliders : testing::Test, HeadlessGame {
  void SetUp() override {
    start(long_floor(R"("physics": {"dash.time": 0.2},)"),
          "{\r\n  // mine\r\n  \"jump\": {\"height\": \"3 tiles\"},\r\n}\r\n");
    edits.emplace(game->gameplay().files(), catalogue, context->notices);
  }
  void drag(std::string_view key, std::initializer_list<double> values) {
    for (const double value : values) edits->set(*find_tunable(key), value);
    edits->end_gesture();
    settle();
  }
  void settle() {
    frame();
    edits->follow_files();
    frame();
  }
  std::string contents(const char* name) const { return read_bytes(folder / name); }

  std::optional<Edits> edits;
  const Tunable& height = *find_tunable("jump.height");
};

TEST_F(Sliders, ADragIsOneStepToUndoEvenAfterASave) {
  drag("jump.height", {100, 110, 128});
  EXPECT_EQ(tuning().jump_height, 128);
  ASSERT_TRUE(edits->save());
  edits->undo();
  settle();
  EXPECT_EQ(tuning().jump_height, 96);
  EXPECT_FALSE(edits->can_undo());
  edits->redo();
  settle();
  EXPECT_EQ(tuning().jump_height, 128);
  EXPECT_TRUE(edits->unsaved().empty());
}

TEST_F(Sliders, SaveWritesEachValueToTheFileItCameFromAndNothingElse) {
  const std::string preset = contents("config/presets/heavy.json");
  edits->choose_preset("heavy");
  drag("jump.height", {128});
  drag("run.acceleration", {700});
  drag("dash.time", {0.3});
  ASSERT_TRUE(edits->save());
  EXPECT_EQ(contents("physics.json"), "{\r\n  // mine\r\n  \"jump\": {\"height\": \"4 tiles\"},\r\n}\r\n");
  EXPECT_EQ(contents("config/presets/heavy.json"), std::string(preset).replace(preset.find("600"), 3, "700"));
  EXPECT_EQ(contents("level.json"), long_floor(R"("physics": {"dash.time": 0.3},)"));
  settle();
  EXPECT_EQ(std::tie(tuning().jump_height, tuning().run_acceleration, tuning().dash_time), std::tuple(128, 700, 0.3));
}

TEST_F(Sliders, AnOutsideSaveOfAnotherKeyKeepsBothChanges) {
  drag("jump.height", {128});
  folder.write("physics.json", R"({"jump.height": 96, "run.friction": 5})");
  ASSERT_TRUE(edits->save());
  EXPECT_EQ(contents("physics.json"), R"({"jump.height": 128, "run.friction": 5})");
}

TEST_F(Sliders, AnOutsideSaveOfTheSameKeyWaitsForTheTunerToChoose) {
  drag("jump.height", {128});
  folder.write("physics.json", R"({"jump.height": 50})");
  EXPECT_FALSE(edits->save());
  settle();
  EXPECT_THAT(notices(), HasSubstr("jump.height 50 hidden by an unsaved slider"));
  EXPECT_EQ(tuning().jump_height, 128);
  EXPECT_EQ(contents("physics.json"), R"({"jump.height": 50})");
  edits->keep_mine(height);
  EXPECT_TRUE(edits->save());
  EXPECT_EQ(contents("physics.json"), R"({"jump.height": 128})");
}

TEST_F(Sliders, AReadOnlyOrBrokenFileIsAMessageAndNothingIsLost) {
  drag("jump.height", {128});
  for (const std::string text : {R"({"jump.height": 96, )", R"({"run.friction": "lots"})", "{}"}) {
    folder.write("physics.json", text);
    if (text == "{}") std::filesystem::permissions(folder / "physics.json", std::filesystem::perms::owner_read);
    EXPECT_FALSE(edits->save());
    EXPECT_EQ(contents("physics.json"), text);
    EXPECT_EQ(edits->unsaved().at(&height), 128);
  }
  EXPECT_THAT(notices(), HasSubstr("read-only"));
}

TEST_F(Sliders, OneKeyFlipsBetweenTwoTunings) {
  drag("jump.height", {128});
  edits->flip();
  settle();
  EXPECT_EQ(tuning().jump_height, 128) << "B starts as a copy of A";
  edits->reset(height);
  edits->choose_preset("ice");
  settle();
  EXPECT_EQ(std::tie(tuning().jump_height, tuning().run_friction), std::tuple(96, 250));
  edits->flip();
  settle();
  EXPECT_EQ(std::tie(tuning().jump_height, tuning().run_friction), std::tuple(128, 2800));
}

TEST_F(Sliders, BothTuningsAreUnsavedWorkAndAreSavedOneAtATime) {
  drag("jump.height", {128});
  edits->flip();
  ASSERT_EQ(edits->unsaved_work().size(), 1U) << "a mere copy is no more work";
  edits->reset(height);
  drag("run.friction", {5});
  UnsavedWork work;
  work.add([&] { return edits->unsaved_work(); });
  ASSERT_EQ(work.list().size(), 2U);
  EXPECT_TRUE(work.save_all());
  EXPECT_THAT(contents("physics.json"), HasSubstr("3 tiles"));
  EXPECT_EQ(work.list().at(0).description, "Tuning A has 1 unsaved change.");
  EXPECT_TRUE(work.save_all());
  EXPECT_THAT(contents("physics.json"), HasSubstr("4 tiles"));
  EXPECT_TRUE(work.list().empty());
}

TEST_F(Sliders, WhatAnOutsideSaveOrKeepMineReplacesIsOneUndoAway) {
  drag("jump.height", {128});
  ASSERT_TRUE(edits->save());
  folder.write("physics.json", R"({"jump.height": 96})");
  settle();
  edits->undo();
  settle();
  EXPECT_EQ(tuning().jump_height, 128);

  folder.write("physics.json", R"({"jump.height": 50})");
  settle();
  edits->keep_mine(height);
  ASSERT_TRUE(edits->save());
  edits->undo();
  settle();
  EXPECT_EQ(tuning().jump_height, 50);
}

TEST_F(Sliders, APresetThatSaveAsReplacedIsOneUndoAway) {
  const std::string half_typed = "{ // mine";
  folder.write("config/presets/mine.json", half_typed);
  drag("jump.height", {128});
  ASSERT_TRUE(edits->save_as("mine"));
  const std::string saved = contents("config/presets/mine.json");
  settle();
  edits->undo();
  settle();
  EXPECT_EQ(contents("config/presets/mine.json"), half_typed);
  EXPECT_EQ(edits->unsaved().at(&height), 128);
  edits->redo();
  settle();
  EXPECT_EQ(contents("config/presets/mine.json"), saved);
  EXPECT_TRUE(edits->unsaved().empty());
}

TEST_F(Sliders, SaveAsMakesAPresetOfThePresetAndTheChanges) {
  edits->choose_preset("ice");
  drag("jump.height", {128});
  const Tuning before = tuning();
  EXPECT_FALSE(edits->save_as("../escape"));
  ASSERT_TRUE(edits->save_as("mine"));
  settle();
  EXPECT_EQ(game->gameplay().files().preset(), "mine");
  EXPECT_EQ(tuning(), before);
  EXPECT_TRUE(edits->unsaved().empty());
}

TEST_F(Sliders, ShowTakeAndSaveInTheFilesOwnUnits) {
  folder.write("physics.json",
               R"({"units.tile_size": 16, "jump": {"gravity": "0.25 px/frame^2", "launch_speed": 300}})");
  settle();
  const KeyRow gravity{*find_tunable("jump.height"), *edits, game->gameplay().files().layers()};
  EXPECT_EQ(gravity.text(gravity.number()), "0.25 px/frame^2");
  gravity.set(gravity.parse("0.5"));
  settle();
  EXPECT_DOUBLE_EQ(tuning().jump_height, 50);
  const KeyRow speed{*find_tunable("run.max_speed"), *edits, game->gameplay().files().layers()};
  EXPECT_EQ(speed.number(), 130);
  EXPECT_TRUE(edits->save());
  EXPECT_EQ(contents("physics.json"),
            R"({"units.tile_size": 16, "jump": {"gravity": "0.5 px/frame^2", "launch_speed": 300}})");
}

} // namespace
} // namespace hangtime::test
