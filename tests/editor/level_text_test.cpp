#include "editor/level_text.hpp"
#include "editor/line_edit.hpp"
#include "formats/level_file.hpp"
#include "hangtime/shapes.hpp"
#include "hangtime/tiles.hpp"

#include <gtest/gtest.h>

#include <random>

namespace hangtime::test {
namespace {

const std::string commented = R"({
	// Mine.
	"tiles": [
		"....",  // sky
		"P.\\G",
		"####"   /* floor */
	],
	"objects": [
		{"type": "sign", "at": [1, 1], "text": "hi"},  // first
		{"type": "platform", "at": [0.1, "8 px"], "to": [2, 0]}
	]
}
)";

std::string with(std::string text, const std::string& was, const std::string& now) {
  return text.replace(text.find(was), was.size(), now);
}

LevelFile read(const LevelText& text) { return read_level(Source{"level", text.text()}); }

void paint(LevelText& text, CellRange area, Tile tile) { text.paint({&area, 1}, tile); }

TEST(LevelText, PaintingChangesOnlyThoseTiles) {
  LevelText text{commented};
  paint(text, {1, -5, 99, 0}, Tile::one_way);
  EXPECT_EQ(text.text(), with(commented, "....", ".==="));
}

TEST(LevelText, DialsOutlastEveryKindOfEdit) {
  LevelText text{with(commented, "// Mine.", R"("dials": [{"key": "jump.height", "notches": [96, "4 tiles"]}],)")};
  const Dials dials = read(text).dials;
  paint(text, {1, 0, 2, 0}, Tile::solid);
  text.grow(Side::left, 3);
  text.remove_object(0);
  text.set("name", R"("Another")");
  ASSERT_FALSE(dials.empty());
  EXPECT_EQ(read(text).dials, dials);
}

TEST(LevelText, TheStartIsMovedAndNeverPaintedOver) {
  LevelText text{commented};
  paint(text, {0, 1, 1, 1}, Tile::solid);
  EXPECT_EQ(text.text(), with(commented, "P.", "P#"));
  paint(text, {0, 0, 3, 0}, Tile::start);
  EXPECT_EQ(text.text(), with(with(commented, "....", "...P"), "P.", ".#"));

  LevelText by_key{R"({"start": [0, 0], "tiles": ["..", "##"]})"};
  paint(by_key, {1, 0, 1, 0}, Tile::start);
  EXPECT_EQ(by_key.text(), R"({"start": [1, 0], "tiles": ["..", "##"]})");
}

TEST(LevelText, ShortRowsAndSpacesStayAsTheyWere) {
  LevelText text{R"({"tiles": ["", "P #", "####"]})"};
  paint(text, {2, 0, 3, 1}, Tile::empty);
  paint(text, {1, 0, 1, 0}, Tile::gem);
  EXPECT_EQ(text.text(), R"({"tiles": [" *", "P  ", "####"]})");
}

TEST(LevelText, GrowingKeepsObjectsAmongTheirTilesAndCuttingUndoesIt) {
  for (const Side side : {Side::left, Side::right, Side::top, Side::bottom}) {
    LevelText text{commented};
    const LevelFile before = read(text);
    text.grow(side, 2);
    const LevelFile after = read(text);
    const Vec2 by{side == Side::left ? 64.0 : 0, side == Side::top ? 64.0 : 0};
    EXPECT_EQ(text.moved(), by);
    EXPECT_EQ(after.level.plan().columns * after.level.plan().rows,
              side == Side::left || side == Side::right ? 18 : 20);
    EXPECT_EQ(after.level.plan().start, *before.level.plan().start + by);
    EXPECT_EQ(reach_of(after.level.plan().objects[0]), reach_of(before.level.plan().objects[0]).moved(by));
    EXPECT_EQ(after.art.signs[0].feet, before.art.signs[0].feet + by);
    EXPECT_EQ(after.level.tile(after.level.plan().columns - 1, after.level.plan().rows - 1), Tile::solid);
    text.grow(side, -2);
    EXPECT_EQ(text.text(), side == Side::top ? with(commented, "\"8 px\"", "0.25") : commented);
  }
}

TEST(LevelText, ObjectsComeAndGoLaidOutLikeTheirNeighbours) {
  LevelText text{commented};
  text.add_object(*find_object_type("spring"), {64, 0});
  text.set(2, "height", "100");
  EXPECT_EQ(text.text(),
            with(commented, "[2, 0]}\n", "[2, 0]},\n\t\t{\"type\": \"spring\", \"at\": [2, 0], \"height\": 100}\n"));
  text.remove_object(2);
  EXPECT_EQ(text.text(), commented);
  text.remove_object(0);
  EXPECT_EQ(text.text(), with(commented, R"({"type": "sign", "at": [1, 1], "text": "hi"},  )", ""));
}

TEST(LevelText, WindowsLineEndsAreKeptOnNewLines) {
  LevelText text{"{\r\n  \"tiles\": [\r\n    \"P\"\r\n  ]\r\n}"};
  text.grow(Side::top, 1);
  text.add_object(*find_object_type("gem"), {});
  EXPECT_EQ(text.text(), "{\r\n  \"tiles\": [\r\n    \".\",\r\n    \"P\"\r\n  ],\r\n  \"objects\": [\r\n"
                         "    {\"type\": \"gem\", \"at\": [0, 0]}\r\n  ]\r\n}");
}

TEST(LevelText, EachTypesUsualValuesAreWhatLeavingThemOutGives) {
  for (const ObjectType& type : object_types()) {
    LevelText text{R"({"tiles": ["P......."]})"};
    text.add_object(type, {32, 0});
    const LevelFile before = read(text);
    EXPECT_EQ(before.warnings, Problems{}) << type.name;
    const WrittenObject object = text.objects()[0];
    for (const auto& [key, json] : object.values) text.set(0, key, json);
    EXPECT_EQ(read(text).level.plan(), before.level.plan()) << type.name;
  }
}

TEST(LevelText, AnyRunOfEditsLeavesALevelWithItsComments) {
  std::minstd_rand random{3};
  const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
  LevelText text{commented};
  for (int edit = 0; edit < 400; ++edit) {
    const int kind = below(8);
    if (kind < 3) paint(text, {below(6), below(6), below(9), below(9)}, tile_kinds[below(tile_kinds.size())].tile);
    if (kind == 3 && edit < 80) text.grow(static_cast<Side>(below(4)), 1);
    if (kind == 4 || kind == 5) text.add_object(object_types()[below(object_types().size())], {32, 32});
    if (kind > 5 && !text.objects().empty()) text.remove_object(below(text.objects().size()));
    ASSERT_NO_THROW(read(text)) << text.text();
  }
  for (const char* comment : {"// Mine.", "// sky", "/* floor */", "// first"})
    EXPECT_NE(text.text().find(comment), std::string::npos) << comment;
}

TEST(Merge, TakesBothChangesUnlessTheyTouchTheSameLines) {
  EXPECT_EQ(merged("a\nb\nc\n", "A\nb\nc\n", "a\nb\nC\nd\n"), "A\nb\nC\nd\n");
  EXPECT_EQ(merged("a\nb\nc", "a\nb\nc!", "b\nc"), "b\nc!");
  EXPECT_EQ(merged("ab\n", "Ab\n", "aB\n"), std::nullopt);
  EXPECT_EQ(merged("a\nc\n", "a\nb\nc\n", "a\nB\nc\n"), std::nullopt);
}

} // namespace
} // namespace hangtime::test
