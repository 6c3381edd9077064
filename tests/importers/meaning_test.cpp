#include "importers/shapes.hpp"
#include "importers/words.hpp"
#include "maps.hpp"

namespace hangtime::test {
namespace {

using Marks = Maps;

TEST(Words, AreFoundHoweverANameIsSpelt) {
  using enum Meaning;
  const std::vector<std::pair<std::string, std::optional<Meaning>>> cases{{"Collisions", solid},
                                                                          {"WALLS_2", solid},
                                                                          {"oneWayPlatforms", one_way},
                                                                          {"jump-through", one_way},
                                                                          {"Player Death Zones", hazard},
                                                                          {"mainPlayer", start},
                                                                          {"EnemySpawn", walker},
                                                                          {"Ground decoration", scenery},
                                                                          {"Moving Platforms", moving_platform},
                                                                          {"BackWall", scenery},
                                                                          {"Cloud Platforms", one_way},
                                                                          {"PlayerBlocker", solid},
                                                                          {"foreground", {}},
                                                                          {"window", {}},
                                                                          {"Tile Layer 1", {}}};
  for (const auto& [name, meaning] : cases) {
    const std::optional<Reading> reading = read_meaning({name}, {});
    EXPECT_EQ(reading ? std::optional{reading->meaning} : std::nullopt, meaning) << name;
  }
}

TEST_F(Marks, PlatformsAreSolidAloneAndOneWayBesideOtherGround) {
  const std::string platforms = layer("Platforms", "0,0,0,1, 0,0,0,0, 0,0,0,0");
  EXPECT_EQ(rows_of(read(tmx(tileset() + platforms))), "...# .... ....");
  EXPECT_EQ(rows_of(read(tmx(tileset() + platforms + layer("Terrain")))), "...= .... ####");
}

TEST_F(Marks, WhereTilesAreMarkedSolidTheOthersAreNotAndABackgroundNeverIs) {
  const std::string marked =
      tileset(R"(<tile id="0"><properties><property name="collides" value="true"/></properties></tile>)");
  const LevelFile file = read(
      tmx(marked + layer("Background", "1,1,1,1, 0,0,0,0, 0,0,0,0") + layer("Ground", "0,0,0,0, 2,0,0,0, 1,1,1,1")));
  EXPECT_EQ(rows_of(file), ".... .... ####");
  EXPECT_THAT(findings_of(file),
              Contains(R"(tiles of layer "Ground": solid (its property "collides" is "true"), 4 times)"));
}

TEST_F(Marks, ASlopeIsKnownByItsShapeOrItsPictureAndFlipsWithItsTile) {
  const std::string shaped = tileset(
      R"(<tile id="1"><objectgroup><object x="0.2" y="8"><polygon points="0,0 7.7,-7.8 7.7,0"/></object></objectgroup></tile>)");
  const std::vector<Object> hill{Solid{tile_box(1, 1), 32, 0}, Solid{tile_box(2, 1), 0, 32}};
  EXPECT_EQ(read(tmx(shaped + layer("ground", "0,0,0,0, 0,2,2147483650,0, 1,1,1,1"))).level.plan().objects, hill);
  EXPECT_EQ(read(tmx(tileset() + layer("ground", "0,0,0,0, 0,3,2147483651,0, 1,1,1,1"))).level.plan().objects, hill);
}

TEST(Shapes, AHollowPolygonKeepsItsHollowAndASteepOneBecomesSteps) {
  const Pieces cave = cut_into_solids(
      {Shape::Kind::polygon, {{0, 0}, {90, 0}, {90, 10}, {30, 10}, {30, 50}, {90, 50}, {90, 60}, {0, 60}}});
  EXPECT_EQ(cave.solids, (std::vector{Solid{{0, 0, 30, 60}}, Solid{{30, 0, 90, 10}}, Solid{{30, 50, 90, 60}}}));
  EXPECT_FALSE(cave.approximate);
  const Pieces steep = cut_into_solids({Shape::Kind::polygon, {{0, 64}, {16, 0}, {16, 64}}});
  EXPECT_TRUE(steep.approximate);
  EXPECT_EQ(steep.solids.size(), 4U);
}

TEST_F(Marks, WithNothingMarkedItGuessesTheGroundPicksASafeStartAndSaysSo) {
  const LevelFile file = read(tmx(tileset() + layer("Tile Layer 1", "2,2,2,2,2,2,2,2,2,2,2,2") + layer("Tile Layer 2") +
                                  layer("spikes", "0,0,0,0, 1,1,0,0, 0,0,0,0")));
  EXPECT_THAT(remarks_of(file), HasSubstr(R"(note: nothing says what is solid, so layer "Tile Layer 2" was guessed)"));
  EXPECT_THAT(remarks_of(file), HasSubstr("no start is marked, so the start is tile 2,1"));
  EXPECT_EQ(file.level.plan().start, (Vec2{80, 64}));
}

TEST_F(Marks, APropertyOrTheFileBesideTheMapCorrectsAGuess) {
  const auto ground_as = [](const std::string& meaning) {
    std::string text = layer("ground");
    return tmx(tileset() +
               text.insert(text.find("<data"),
                           fmt::format(R"(<properties><property name="hangtime" value="{}"/></properties>)", meaning)));
  };
  EXPECT_EQ(rows_of(read(ground_as("one-way"))), ".... .... ====");
  EXPECT_THAT(remarks_of(read(ground_as("soild"))), HasSubstr("did you mean \"solid\"?"));
  folder.write(
      "map.hangtime.json",
      R"({"meanings": {"Ground": "ice"}, "start": [3, 0], "goal": [0, 1], "physics": {"dash.enabled": true}})");
  const LevelFile file = read(ground_as("one-way"));
  EXPECT_EQ(rows_of(file), ".... .... IIII");
  EXPECT_EQ(file.level.plan().start, (Vec2{112, 32}));
  EXPECT_EQ(file.level.plan().objects, (std::vector<Object>{Zone{tile_box(0, 1), Zone::Kind::goal}}));
  EXPECT_EQ(file.overrides.size(), 1U);
}

TEST_F(Marks, AMistakeInTheFileBesideTheMapIsLocated) {
  const std::string map = tmx(tileset() + layer("Ground"));
  folder.write("map.hangtime.json", R"({"meanings": {"Grund": "solid"}})");
  EXPECT_THAT(
      remarks_of(read(map)),
      HasSubstr(R"(map.hangtime.json:1:15: warning: nothing in the map is called "Grund"; did you mean "ground"?)"));
  folder.write("map.hangtime.json", R"({"start": [300, 2]})");
  EXPECT_THAT(refusal(map), HasSubstr("outside the map; its last tile is [3, 2]"));
}

TEST_F(Marks, OfSeveralStartsThePlainestNameWins) {
  const LevelFile file = read(tmx(tileset() + layer("ground") +
                                  objects(R"(<object name="Key" x="4" y="1"/><object name="GoblinSpawn" x="12" y="2"/>
    <object name="Player" x="20" y="16"/><object name="PatrolStart" x="28" y="3"/>)",
                                          "Spawns")));
  EXPECT_EQ(file.level.plan().start, (Vec2{80, 64}));
  EXPECT_THAT(remarks_of(file), HasSubstr("several starts are marked, so the start is tile 2,1"));
}

TEST_F(Marks, APropertyThatCannotBeReadIsPassedOverWithAWarning) {
  const LevelFile file = read(tmx(objects(
      R"(<object name="spring" x="4" y="9"><properties><property name="height" value="high"/></properties></object>)")));
  EXPECT_THAT(remarks_of(file), HasSubstr(R"(warning: in layer "things", object "spring" at 4,9: height is "high")"));
  EXPECT_EQ(std::get<Spring>(file.level.plan().objects.at(0)).height, 5 * tile_size);
}

TEST_F(Marks, APlatformCanPointAtWhereItGoes) {
  const LevelFile file =
      read(tmx(tileset() + layer("ground") + objects(R"(<object id="1" type="lift" x="0" y="0" width="8" height="2">
    <properties><property name="to" type="object" value="2"/><property name="speed" value="3 tiles/s"/></properties></object><object id="2" x="20" y="2"><point/></object>)")));
  EXPECT_EQ(file.level.plan().objects, (std::vector<Object>{Platform{{{0, 0, 32, 8}, {64, 0}, 96}}}));
}

TEST_F(Marks, GemsPastTheLimitBecomeSceneryWithAWarning) {
  std::string coins;
  for (int coin = 0; coin < 1030; ++coin) coins += R"(<object gid="2" x="24" y="8"/>)";
  const LevelFile file = read(tmx(tileset() + layer("ground") + objects(coins, "Coins")));
  EXPECT_THAT(remarks_of(file), HasSubstr("warning: 6 gems and enemies past the limit"));
}

TEST_F(Marks, TilesThatAreNotSquareAreScaledByTheirHeight) {
  const LevelFile file = read(
      R"(<map width="3" height="2" tilewidth="12" tileheight="8"><tileset firstgid="1" tilewidth="12" tileheight="8"><image source="sheet.png"/></tileset>
    <layer name="ground" width="3" height="2"><data encoding="csv">0,0,0,1,1,1</data></layer></map>)");
  EXPECT_EQ(file.level.plan().objects, (std::vector<Object>{Solid{{0, 32, 144, 64}}}));
}

TEST(Starter, HasEveryObjectThatAMapCanHave) {
  const LevelFile file = read_any_level(Source::read(project_file("examples/tiled/starter.tmx")), {decode_image});
  std::set<std::size_t> kinds;
  for (const Object& object : file.level.plan().objects) kinds.insert(object.index());
  EXPECT_EQ(kinds.size(), Object{Spring{}}.index() + 1);
  EXPECT_EQ(file.art.signs.size(), 1U);
  EXPECT_TRUE(file.warnings.empty());
}

} // namespace
} // namespace hangtime::test
