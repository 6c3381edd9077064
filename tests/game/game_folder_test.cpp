#include "formats/disk.hpp"
#include "game/new_files.hpp"
#include "support/headless_game.hpp"
#include "support/shipped.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace hangtime::test {
namespace {

struct GameFolder : testing::Test, HeadlessGame {
  std::filesystem::path write_game(const std::string& name, const std::string& json) {
    for (const std::string level : {"a", "b"})
      folder.write(fmt::format("{}/{}.json", name, level), level_json({"P..G", "####"}));
    return folder.write(name + "/game.json", json).parent_path();
  }
  /// From the title or the results, through one level to its results.
  void play_on() {
    tap(SDL_SCANCODE_RETURN);
    if (screen() == Screen::levels) frames(120);
    ASSERT_EQ(screen(), Screen::playing);
    for (int ticks = 0; ticks < 1000 && screen() == Screen::playing; ++ticks) tick({Button::right});
    tick({});
    ASSERT_EQ(screen(), Screen::results);
  }
  [[nodiscard]] const Menu& menu() const { return game->screens().menu(); }
  [[nodiscard]] std::string labels() const {
    std::string text;
    for (const MenuItem& item : menu().items) text += item.label + "|";
    return text;
  }
  static std::string levels_of(const std::filesystem::path& path) {
    std::string text;
    for (const GameLevel& level : read_game(path).levels)
      text += utf8_of(level.path.filename()) + level.choice.name + "|";
    return text;
  }
};

TEST(ShippedGame, ListsEveryShippedLevelWithoutAWarning) {
  const GameFile game = read_shipped_game(Catalogue{project_file("")});
  EXPECT_EQ(game.levels.size(), shipped_file_names().size());
  EXPECT_EQ(game.id, "") << "or released progress would not be found";
  EXPECT_TRUE(game.warnings.empty());
  for (const GameLevel& level : game.levels) EXPECT_TRUE(std::filesystem::exists(level.path)) << level.path;
}

TEST_F(GameFolder, IsPlayedInItsOrderPastAMissingLevelToItsOwnEnding) {
  folder.write("mine/feel.json", R"({"jump": {"height": 77}})");
  start_game(write_game("mine", R"({"title": "Mine", "physics": "feel.json", "ending": "Home at last.",
                                    "levels": ["b.json",
  "gone.json", "a.json"]})"));
  EXPECT_EQ(menu().name_of_game, "Mine");
  EXPECT_THAT(notices(), testing::HasSubstr("game.json:3:3: \"gone.json\" is missing"));
  game->draw();
  play_on();
  EXPECT_EQ(menu().title, "b");
  EXPECT_EQ(tuning().jump_height, 77);
  EXPECT_EQ(game->gameplay().result().category, Category::standard);
  play_on();
  EXPECT_EQ(menu().title, "a");
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(screen(), Screen::ending);
  EXPECT_EQ(menu().text, "Home at last.");
}

TEST_F(GameFolder, KeepsItsProgressApartFromAGameWithTheSameFiles) {
  const auto one = write_game("one", R"({"title": "Same"})");
  start_game(one);
  play_on();
  start_game(write_game("two", R"({"title": "Same"})"));
  EXPECT_EQ(menu().items.front().label, "Play");
  start_game(one);
  EXPECT_EQ(menu().items.front().label, "Continue");
  start(level_json({"P..G", "####"}));
  game->open(folder / "one/a.json");
  EXPECT_FALSE(game->gameplay().record().finished) << "the level on its own";
}

TEST_F(GameFolder, ProgressFollowsAnIdAndTimesHoldOnlyForTheirPhysics) {
  start_game(write_game("one", R"({"id": "mine"})"));
  play_on();
  std::filesystem::rename(folder / "one", folder / "moved");
  start_game(folder / "moved");
  EXPECT_GT(game->gameplay().record().best, 0);
  folder.write("moved/physics.json", R"({"run": {"max_speed": 500}})");
  start_game(folder / "moved");
  EXPECT_TRUE(game->gameplay().record().finished);
  EXPECT_EQ(game->gameplay().record().best, 0);
}

TEST_F(GameFolder, ASaveOfGameJsonTakesEffectAndABadOneChangesNothing) {
  start_game(write_game("mine", R"({"levels": ["a.json"]})"));
  game->screens().show(Screen::levels);
  folder.write("mine/feel.json", R"({"jump": {"height": 77}})");
  folder.write("mine/game.json", R"({"levels": ["b.json", "a.json"], "physics": "feel.json"})");
  frames(10);
  EXPECT_EQ(labels(), "01  b|02  a|Back|");
  EXPECT_EQ(tuning().jump_height, 77);
  folder.write("mine/game.json", R"({"levels": [7]})");
  frames(10);
  EXPECT_EQ(labels(), "01  b|02  a|Back|");
  EXPECT_THAT(notices(), testing::HasSubstr("game.json:1:13:"));
}

TEST_F(GameFolder, AFolderWithNothingToPlayLeavesTheOpenGameAsItWas) {
  start_game(write_game("mine", R"({"title": "Mine"})"));
  EXPECT_THROW(game->open(folder.write("empty/notes.txt", "").parent_path()), FileError);
  frames(10);
  EXPECT_EQ(menu().name_of_game, "Mine");
}

TEST_F(GameFolder, ItsHeroAndLogoGoWhenAnotherGameOpens) {
  const std::string hero = json_string(utf8_of(project_file("examples/hero/robot.json")));
  const std::string logo = json_string(utf8_of(project_file("assets/art/meadow-day.png")));
  start_game(write_game("one", fmt::format(R"({{"hero": {}, "logo": {}}})", hero, logo)));
  EXPECT_TRUE(context->sprites.own_hero && context->sprites.logo);
  game->draw();
  game->open(write_game("two", R"({"logo": "a.json"})"));
  EXPECT_FALSE(context->sprites.own_hero || context->sprites.logo);
  EXPECT_THAT(notices(), testing::HasSubstr("game.json:1:10: \"a.json\" cannot be used"));
}

TEST_F(GameFolder, WithThePanelOffThePresetKeyDoesNothing) {
  start_game(write_game("mine", R"({"panel": false})"));
  tap(SDL_SCANCODE_RETURN);
  tap(SDL_SCANCODE_P);
  tap(SDL_SCANCODE_F1);
  EXPECT_EQ(game->gameplay().files().preset(), "");
  EXPECT_THAT(notices(), testing::Not(testing::HasSubstr("panel")));
}

TEST_F(GameFolder, ABareFolderHasItsLevelsInNaturalOrderAndNothingElse) {
  for (const char* name : {"bare/Level 10.json", "bare/level 2.json", "bare/.hidden.json"})
    folder.write(name, level_json({"PG", "##"}));
  folder.write("bare/level 3.json", "{broken");
  folder.write("bare/level 2.hangtime.json", "{broken");
  folder.write("bare/physics.json", "{}");
  folder.write("bare/set.json", R"({"tilecount": 1, "tiles": []})");
  folder.write("bare/hero.json", read_bytes(project_file("examples/hero/robot.json")));
  folder.write("bare/z.ldtk", R"({"defs": {}, "levels": [{"identifier": "One"}, {"identifier": "Two"}]})");
  EXPECT_EQ(levels_of(folder / "bare"), "level 2.json|level 3.json|Level 10.json|z.ldtkOne|z.ldtkTwo|");
}

TEST_F(GameFolder, ALevelThatIsNamedGameJsonIsStillALevel) {
  const auto level = folder.write("old/game.json", level_json({"PG", "##"}));
  EXPECT_FALSE(is_game(level));
  EXPECT_FALSE(is_game(folder.write("older/game.json", R"({"jump": {"height": 77}})")));
  EXPECT_EQ(levels_of(folder / "old"), "game.json|");
}

TEST_F(GameFolder, AddingALevelKeepsTheCommentsAndTheLevelsThatWereFound) {
  const auto listed = write_game("listed", "{\n  // Mine.\n  \"levels\": [\"b.json\"]\n}");
  add_new_level(read_game(listed));
  EXPECT_EQ(read_bytes(listed / "game.json"), "{\n  // Mine.\n  \"levels\": [\"b.json\", \"level-2.json\"]\n}");
  const auto found = write_game("found", "{}");
  add_level(read_game(found), folder.write("found/rooms/c.json", level_json({"PG", "##"})), {});
  EXPECT_EQ(levels_of(found), "a.json|b.json|c.json|");
}

TEST_F(GameFolder, FiveHundredLevelsAreListedAndMoreThanTheLimitAreRefused) {
  const auto write_levels = [&](std::size_t count) {
    for (std::size_t number = 1; number <= count; ++number)
      folder.write(fmt::format("many/{}.json", number), level_json({"PG", "##"}));
  };
  write_levels(500);
  start_game(folder / "many");
  game->screens().show(Screen::levels);
  ASSERT_EQ(menu().items.size(), 501U);
  EXPECT_EQ(menu().items[499].label, "500  500");
  tap(SDL_SCANCODE_UP);
  EXPECT_EQ(game->screens().selected().label, "14  14");
  write_levels(max_game_levels + 1);
  EXPECT_THAT([&] { read_game(folder / "many"); },
              testing::ThrowsMessage<FileError>(testing::HasSubstr("limit of 1,000")));
}

} // namespace
} // namespace hangtime::test
