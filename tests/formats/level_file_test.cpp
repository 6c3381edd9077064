#include "formats/reading.hpp"

namespace hangtime::test {
namespace {

TEST(LevelFile, NeedsOnlyTilesWithAStart) {
  const LevelFile file = level_from(R"({"tiles": [".P", "##"]})");
  EXPECT_EQ(file.level.plan().start, (Vec2{48, 32}));
  EXPECT_EQ(file.name, "level");
  EXPECT_EQ(file.art.theme, Theme::meadow);
  EXPECT_EQ(file.par, 0);
  EXPECT_TRUE(file.overrides.empty());
  EXPECT_TRUE(file.warnings.empty());
}

TEST(LevelFile, ReadsEveryKey) {
  const LevelFile file = level_from(R"({"version": 1, "Name": "Café", "theme": "Peaks", "par": "12.5 s",
      "tiles": ["...", "###"], "start": [2, 0], "physics": {"dash": {"enabled": true}, "jump.height": "2 tiles"}})");
  EXPECT_EQ(file.name, "Café");
  EXPECT_EQ(file.art.theme, Theme::peaks);
  EXPECT_EQ(file.par, 12.5);
  EXPECT_EQ(file.level.plan().start, (Vec2{80, 32}));
  EXPECT_EQ(file.overrides, settings({{"dash.enabled", 1}, {"jump.height", 64}}));
}

TEST(LevelFile, ReadsEveryTile) {
  const std::string row = ".#=/`^v~IB<>HPG*C";
  const Level level = level_from(R"({"tiles": [")" + row + R"("]})").level;
  for (int column = 0; column < std::ssize(row); ++column)
    EXPECT_EQ(static_cast<char>(level.tile(column, 0)), row[column]);
}

TEST(LevelFile, OtherSpellingsOfARowGiveTheSameTiles) {
  const LevelPlan clean = level_from(R"({"tiles": ["....", "P./`", "##.."]})").level.plan();
  for (const char* text : {R"({"tiles": ["", "P./`", "##"]})", R"({"tiles": ["    ", "P /\\", "##  "]})",
                           R"({"tiles": ["....", "P.\/\u0060", "##.."]})"}) {
    EXPECT_EQ(level_from(text).level.plan(), clean) << text;
  }
}

TEST(LevelFile, ALoneBackslashSuggestsTheBacktickWhereverItStands) {
  expect_each(Reader::level, {
                                 {R"({"tiles": ["P@\.."]})", "backtick"},
                                 {"{\"tiles\": [\"P..@\\\",\n\"####\"]}", "backtick"},
                                 {R"({"tiles": ["P..@\", "####"]})", "backtick"},
                                 {R"({"tiles": ["P..@\"]})", "backtick"},
                                 {R"({"tiles": ["P.@\/.", "#####"]})", "backtick"},
                                 {R"({"tiles": ["P/@\/."]})", "backtick"},
                                 {R"({"tiles": ["P\\@\."]})", "backtick"},
                             });
}

TEST(LevelFile, NamesAMistakeInTheTiles) {
  expect_each(Reader::level, {
                                 {"{\"tiles\": [\n\"P..\",\n\"#@X#\"]}", "unknown tile \"X\"; expected one of . #"},
                                 {R"({"tiles": ["\\\u002e@XP"]})", "unknown tile \"X\""},
                                 {R"({"tiles": [".@p."]})", "did you mean \"P\"?"},
                                 {R"({"tiles": ["P@…"]})", "did you mean three dots?"},
                                 {R"({"tiles": ["P@´"]})", "did you mean a backtick"},
                                 {"{\"tiles\": [\"P@\u00A0\"]}", "\"<U+00A0>\"; did you mean a plain space?"},
                                 {R"({@"tiles": ["..."]})", "no start; put a P"},
                                 {R"({"tiles": ["P", "@P"]})", "a second start"},
                                 {R"({"tiles": @[]})", "has no tiles"},
                                 {R"({"tiles": @"P.."})", "expected a list"},
                                 {R"({"tiles": [@["P"]]})", "expected a row in quotes"},
                                 {R"(@{"name": "x"})", "\"tiles\" is missing"},
                             });
}

TEST(LevelFile, NamesAMistakeInTheOtherKeys) {
  expect_each(Reader::level, {
                                 {R"({"tiles": ["P"], "name": @5})", "\"name\" is 5; expected text"},
                                 {R"({"tiles": ["P"], "theme": @"cave"})", "expected meadow, grotto"},
                                 {R"({"tiles": ["P"], "par": @"1:30"})", "par is \"1:30\"; expected a number"},
                                 {R"({"tiles": ["P"], "objects": @{}})", "expected a list"},
                                 {R"({"tiles": ["P"], "physics": @"ice"})", "expected an object"},
                                 {R"({"tiles": ["P"], "physics": {"tick_rate": @1}})", "tick_rate is 1;"},
                                 {R"({"tiles": ["P"], @"Tiles": ["P"]})", "is repeated"},
                                 {R"({"tiles": ["P"], "version": @2})", "from a newer hangtime"},
                             });
}

TEST(LevelFile, WarnsOfAKeyThatItIgnores) {
  expect_each(Reader::level,
              {
                  {R"({"tiles": ["P"], @"object": []})", "did you mean \"objects\"?"},
                  {R"({"tiles": ["P"], @"jump": {"height": 50}})", "it goes inside \"physics\""},
                  {R"({"tiles": ["P"], "physics": {@"dash.enable": true}})", "did you mean \"dash.enabled\"?"},
              },
              Problem::Severity::warning);
}

TEST(LevelFile, SchemaAndCommentKeysAreWelcomeAnywhereAndMayRepeat) {
  const LevelFile file = read_level(Source{"level.json", R"({"$schema": "a", "_comment": 1, "tiles": ["P.", "##"],
      "_comment": 2, "physics": {"_comment": 3}, "objects": [{"_comment": 4, "type": "spring", "at": [1, 0], "_comment": 5}]})"});
  EXPECT_EQ(file.level.plan().objects.size(), 1U);
  EXPECT_EQ(file.warnings, Problems{});
}

} // namespace
} // namespace hangtime::test
