#include "editor/editor.hpp"
#include "formats/disk.hpp"
#include "support/headless_game.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

std::string small_level(const std::string& name = "one", const std::string& sky = "........") {
  return "{\n\"name\": \"" + name + "\",\n\"tiles\": [\n\"" + sky + "\",\n\"P......G\",\n\"########\"\n]}\n";
}

struct Editing : testing::Test, HeadlessGame {
  void SetUp() override { open(small_level()); }
  void open(const std::string& bytes) {
    start(bytes);
    editor.emplace(game->gameplay(), context->notices);
    editor->follow_files(true);
  }
  void stroke(Vec2 from, Vec2 to) {
    editor->press(from * tile_size);
    editor->drag(to * tile_size);
    editor->release();
  }
  void save_from_outside(const std::string& text) {
    folder.write("level.json", text);
    frames(5);
    editor->follow_files(true);
  }
  void undo() {
    editor->act([](Draft& draft) { draft.undo(); });
  }
  std::string sky() {
    std::string row;
    for (int column = 0; column < playthrough().level().plan().columns; ++column)
      row += static_cast<char>(playthrough().level().tile(column, 0));
    return row;
  }
  std::string on_disk() { return read_bytes(folder / "level.json"); }

  std::optional<Editor> editor;
};

TEST_F(Editing, AStrokeIsPlayedAtOnceUndoneAsOneAndWrittenOnlyBySave) {
  stroke({1.5, 0.5}, {5.5, 0.5});
  EXPECT_EQ(sky(), ".#####..");
  EXPECT_EQ(on_disk(), small_level());
  undo();
  EXPECT_EQ(sky(), "........");
  EXPECT_TRUE(editor->unsaved_work().empty());
  editor->act([](Draft& draft) { draft.redo(); });
  editor->save();
  frames(5);
  EXPECT_EQ(on_disk(), small_level("one", ".#####.."));
  EXPECT_EQ(sky(), ".#####..");
  EXPECT_TRUE(editor->unsaved_work().empty());
}

TEST_F(Editing, AnOutsideEditElsewhereIsTakenInAsOneStepToUndo) {
  stroke({1.5, 0.5}, {2.5, 0.5});
  save_from_outside(small_level("two"));
  EXPECT_EQ(editor->draft()->text().text(), small_level("two", ".##....."));
  undo();
  editor->save();
  EXPECT_EQ(on_disk(), small_level("one", ".##....."));
}

TEST_F(Editing, UndoBringsBackSavedStrokesThatAnOlderBufferWroteOver) {
  stroke({1.5, 0.5}, {2.5, 0.5});
  editor->save();
  save_from_outside(small_level());
  EXPECT_EQ(sky(), "........");
  undo();
  EXPECT_EQ(sky(), ".##.....");
}

TEST_F(Editing, KeepMineLeavesEvenABrokenFileOneUndoAway) {
  stroke({1.5, 0.5}, {1.5, 0.5});
  const std::string no_comma = R"({"objects": [{"type": "sign" "at": [1, 1]}],)" + small_level().substr(1);
  save_from_outside(no_comma);
  EXPECT_FALSE(editor->save());
  editor->act([](Draft& draft) { draft.keep_mine(); });
  EXPECT_TRUE(editor->save());
  EXPECT_EQ(on_disk(), small_level("one", ".#......"));
  undo();
  EXPECT_TRUE(editor->draft()->error().starts_with("level.json:1:")) << editor->draft()->error();
  stroke({3.5, 0.5}, {3.5, 0.5});
  EXPECT_EQ(sky(), ".#......") << "the last good level goes on, and takes no stroke";
  EXPECT_TRUE(editor->save());
  EXPECT_EQ(on_disk(), no_comma);
}

TEST_F(Editing, WhatIsTypedIsInTheLevelAtOnceAndIsOneStepToUndo) {
  const auto type_par = [&](const char* json) { editor->type([&](LevelText& text) { text.set("par", json); }); };
  for (const char* json : {"1", "12"}) type_par(json);
  EXPECT_EQ(playthrough().file()->par, 12);
  type_par("\"12x\"");
  EXPECT_EQ(playthrough().file()->par, 0);
  EXPECT_EQ(notices(), "");
  EXPECT_TRUE(editor->unsaved_work().at(0).description.starts_with("What is being typed"));
  type_par("125");
  editor->stop_typing();
  EXPECT_EQ(playthrough().file()->par, 125);
  undo();
  EXPECT_FALSE(editor->draft()->can_undo());
  EXPECT_TRUE(editor->unsaved_work().empty());
}

TEST_F(Editing, StrokesCanBeReachedAndSavedAfterTheirFileHasGone) {
  stroke({1.5, 0.5}, {1.5, 0.5});
  game->gameplay().open(folder.write("other.json", small_level()));
  editor->follow_files(true);
  std::filesystem::remove(folder / "level.json");
  EXPECT_TRUE(editor->unsaved_work().at(0).save());
  EXPECT_EQ(on_disk(), small_level("one", ".#......"));
}

TEST_F(Editing, AnOutsideEditOfTheSameRowStopsSaveUntilOneIsChosen) {
  for (const bool keep_mine : {true, false}) {
    open(small_level());
    stroke({1.5, 0.5}, {1.5, 0.5});
    // Not even noticed yet.
    folder.write("level.json", small_level("one", "......=="));
    editor->save();
    EXPECT_EQ(on_disk(), small_level("one", "......=="));
    ASSERT_TRUE(editor->draft()->is_in_conflict());
    frames(5);
    EXPECT_EQ(sky(), ".#......");
    editor->act([&](Draft& draft) { keep_mine ? draft.keep_mine() : draft.take_theirs(); });
    EXPECT_EQ(sky(), keep_mine ? ".#......" : "......==");
    undo();
    EXPECT_EQ(sky(), keep_mine ? "......==" : ".#......");
  }
}

TEST_F(Editing, SaveDoesNotReplaceAFileThatSomeoneLeftBroken) {
  stroke({1.5, 0.5}, {1.5, 0.5});
  const std::string half_typed = "oops" + small_level();
  save_from_outside(half_typed);
  editor->save();
  EXPECT_EQ(on_disk(), half_typed);
}

TEST_F(Editing, StrokesWaitInALevelThatWasLeft) {
  stroke({1.5, 0.5}, {1.5, 0.5});
  game->gameplay().open(folder.write("other.json", small_level()));
  editor->follow_files(false);
  EXPECT_EQ(sky(), "........");
  game->gameplay().open(folder / "level.json");
  EXPECT_EQ(sky(), ".#......");
  game->gameplay().open(folder / "other.json");
  EXPECT_TRUE(editor->unsaved_work().at(0).save());
  EXPECT_EQ(on_disk(), small_level("one", ".#......"));
}

TEST_F(Editing, GrowingLeftTakesThePlayerAlongAndSoDoesUndo) {
  editor->change([](LevelText& text) { text.grow(Side::left, 3); });
  EXPECT_EQ(player().position, (Vec2{112, 64}));
  undo();
  EXPECT_EQ(player().position, (Vec2{16, 64}));
}

TEST_F(Editing, AChangeThatWouldBeAnErrorIsRefusedWithTheReason) {
  editor->change([](LevelText& text) { text.grow(Side::left, -1); });
  EXPECT_TRUE(editor->unsaved_work().empty());
  EXPECT_NE(notices().find("no start"), std::string::npos);
}

TEST_F(Editing, AnObjectIsPlacedResizedMovedSentFurtherAndRemoved) {
  const auto patrol = [&] { return std::get<Platform>(playthrough().level().plan().objects.at(0)).patrol; };
  editor->tool = Editor::Tool::objects;
  editor->placing = find_object_type("platform");
  stroke({1.5, 0.5}, {2.5, 0.5});
  EXPECT_EQ(patrol(), (Patrol{{32, 0, 128, 16}, {128, 0}, 64}));
  stroke({1.5, 0.25}, {2, 1.25});
  EXPECT_EQ(patrol(), (Patrol{{48, 32, 144, 48}, {128, 0}, 64}));
  stroke({7, 1.25}, {6, 0.25});
  EXPECT_EQ(patrol().travel, (Vec2{96, -32}));
  stroke({4.5, 1.5}, {-9, 2});
  EXPECT_EQ(patrol().box, (Box{48, 32, 64, 64}));
  editor->remove_selected();
  EXPECT_TRUE(playthrough().level().plan().objects.empty());
}

TEST_F(Editing, TheFileKeepsItsEncoding) {
  open(small_level("caf\xE9"));
  stroke({1.5, 0.5}, {1.5, 0.5});
  editor->save();
  EXPECT_EQ(on_disk(), small_level("caf\xE9", ".#......"));
}

TEST_F(Editing, ANameThatTheFilesEncodingLacksIsKept) {
  for (const std::string name : {"Тест", "Łódź"}) {
    open(small_level("caf\xE9"));
    editor->change([&](LevelText& text) { text.set("name", json_string(name)); });
    EXPECT_TRUE(editor->save());
    EXPECT_EQ(on_disk(), small_level(name));
    EXPECT_NE(notices().find("as UTF-8"), std::string::npos);
  }
}

TEST_F(Editing, AnotherEditorsMapSaysWhereItBelongs) {
  game->gameplay().open(project_file("examples/tiled/starter.tmx"));
  editor->follow_files(true);
  EXPECT_EQ(editor->draft(), nullptr);
  EXPECT_NE(editor->refusal().find("Tiled"), std::string::npos);
}

} // namespace
} // namespace hangtime::test
