// The evidence is weighed, all is accounted for, and a wrong guess can be corrected.
#include "analysis/solve.hpp"
#include "formats/disk.hpp"
#include "importers/sidecar.hpp"
#include "maps.hpp"

namespace hangtime::test {
namespace {

using testing::ElementsAre;
using testing::Not;

struct Guesses : Maps {
  /// Twelve tiles wide; each row is a text with a digit for each gid.
  static std::string wide_layer(const std::string& name, const std::vector<std::string>& rows) {
    std::string gids;
    for (const std::string& row : rows) {
      for (const char gid : row) gids += {gid == '.' ? '0' : gid, ','};
    }
    return fmt::format(R"(<layer name="{}" width="12" height="3"><data encoding="csv">{}</data></layer>)", name, gids);
  }
  [[nodiscard]] LevelFile wide(const std::string& inside) const {
    return read(R"(<map width="12" height="3" tilewidth="8" tileheight="8">)" + tileset() + inside + "</map>");
  }
  static std::string thing(const std::string& type, int column) {
    return fmt::format(R"(<object id="{}" type="{}" x="{}" y="8" width="8" height="8"/>)", column + 1, type,
                       column * 8);
  }
  [[nodiscard]] std::vector<double> goal_columns(const std::string& things) const {
    std::vector<double> columns;
    for (const Box& goal : goals_of(wide(wide_layer("ground", floor) + objects(things)).level))
      columns.push_back(goal.left / tile_size);
    return columns;
  }
  const std::vector<std::string> floor{"............", "............", "111111111111"};
  const std::vector<std::string> stray{"...........2", "............", "............"};
};

TEST_F(Guesses, OneStrayTileNeitherTurnsTheTerrainOneWayNorStopsTheGuess) {
  const std::string expected = "...........# ............ ############";
  EXPECT_EQ(rows_of(wide(wide_layer("platforms", floor) + wide_layer("barrier", stray))), expected);
  const LevelFile file = wide(wide_layer("Tile Layer 1", floor) + wide_layer("wall", stray));
  EXPECT_EQ(rows_of(file), expected);
  EXPECT_THAT(remarks_of(file), HasSubstr(R"(little says what is solid, so layer "Tile Layer 1" was guessed)"));
}

TEST_F(Guesses, AGuessThatBuriesTheStartGivesWayToTheNext) {
  const LevelFile file =
      wide(wide_layer("A", {"............", "222222222222", "222222222222"}) +
           wide_layer("B", {"............", "............", "11111111111."}) + objects(thing("player", 2)));
  EXPECT_EQ(rows_of(file), "............ ............ ###########.");
}

TEST_F(Guesses, ATextIsNeverGround) {
  const LevelFile file = wide(
      wide_layer("Layer", floor) +
      objects(R"(<object name="Wall note" x="8" y="0" width="64" height="8"><text>wall</text></object>)", "collision"));
  EXPECT_EQ(rows_of(file), "............ ............ ############");
  EXPECT_TRUE(file.level.plan().objects.empty());
  EXPECT_EQ(file.art.signs.size(), 1U);
}

TEST_F(Guesses, TheGoalIsThePlainestOrElseTheLikeliest) {
  const std::string start = thing("start", 6);
  EXPECT_THAT(goal_columns(start + thing("Portal", 11) + thing("Finish", 8)), ElementsAre(8));
  EXPECT_THAT(goal_columns(start + thing("Door", 8) + thing("Door", 0) + thing("Checkpoint", 11)), ElementsAre(0));
  EXPECT_THAT(goal_columns(start + thing("Checkpoint", 11) + thing("Checkpoint", 8) + thing("Star", 0)),
              ElementsAre(11));
  EXPECT_THAT(goal_columns(start + thing("Star", 9) + thing("Coin", 11)), ElementsAre(9));
  EXPECT_THAT(goal_columns(start + thing("Star", 9) + thing("Star", 11)), ElementsAre());
  EXPECT_THAT(remarks_of(wide(wide_layer("ground", floor) + objects(thing("Star", 9)))),
              HasSubstr("no goal is marked, so it is the only star"));
}

TEST_F(Guesses, ADoubtfulWordGivesWayToItsLayer) {
  EXPECT_EQ(rows_of(wide(wide_layer("ground", floor) + objects(thing("Tree", 3) + thing("Door", 5), "Collision"))),
            "............ ...#.#...... ############");
}

TEST_F(Guesses, EveryLayerAndKindOfObjectIsListed) {
  const LevelFile file =
      wide(wide_layer("ground", floor) + objects(thing("Mine", 3) + thing("Widget", 5) + thing("Widget", 6)) +
           objects("", "Spare") + R"(<imagelayer name="Far"><image source="sheet.png"/></imagelayer>)");
  EXPECT_THAT(findings_of(file),
              ElementsAre(R"(tiles of layer "ground": solid (the layer's name), 12 times)",
                          R"(objects "Mine" of layer "things": hazard (its type is "Mine"))",
                          R"(objects "Widget" of layer "things": scenery (not understood), 2 times)",
                          R"(layer "Spare": scenery (it is empty))", R"(layer "Far": scenery (it is only a picture))"));
}

TEST_F(Guesses, ALiftFollowsWhateverItPointsAtAndOtherwiseIsANote) {
  const auto lift_to = [&](const std::string& target) {
    return wide(wide_layer("ground", floor) + objects(R"(<object id="1" type="lift" x="0" y="0" width="8" height="2">
      <properties><property name="route" type="object" value="2"/></properties></object>)" +
                                                      target));
  };
  const auto travel = [](const LevelFile& file) {
    return std::get<Platform>(file.level.plan().objects.at(0)).patrol.travel;
  };
  EXPECT_EQ(travel(lift_to(R"(<object id="2" x="20" y="2"><point/></object>)")), (Vec2{64, 0}));
  EXPECT_EQ(travel(lift_to(R"(<object id="2" x="44" y="9"><polyline points="0,0 -40,-8"/></object>)")),
            (Vec2{160, 32}));
  EXPECT_THAT(remarks_of(lift_to("")),
              HasSubstr("note: in layer \"things\", object \"lift\" at 0,0 is a lift with nowhere to go"));
}

TEST_F(Guesses, TheGameDrawsJustWhatTheMapDoesNot) {
  const std::string shape = objects(R"(<object x="0" y="16" width="32" height="8"/>)", "collision");
  const std::string saw = objects(thing("saw", 2));
  const std::string prop = objects(R"(<object gid="2" x="0" y="16"/>)", "props");
  const std::string backdrop = layer("background", "2,2,2,2,2,2,2,2,2,2,2,2");
  EXPECT_EQ(undrawn_of(read(tmx(tileset() + layer("art") + shape))), "nothing");
  EXPECT_EQ(undrawn_of(read(tmx(tileset() + backdrop + prop + shape))), ".... .... .... and 1");
  EXPECT_EQ(undrawn_of(read(tmx(tileset() + backdrop + layer("ground") + saw))), ".... .... .... and 1");
  EXPECT_EQ(undrawn_of(read(tmx(tileset() + layer("art", "0,0,0,0, 0,0,2,0, 0,0,0,0") + layer("ground") + saw))),
            "nothing");
  EXPECT_EQ(undrawn_of(read(tmx(tileset() + prop + layer("ground", "0,0,0,0, 0,0,0,0, 1,1,1,1", R"(visible="0")")))),
            ".... .... #### and 0");
}

TEST_F(Guesses, ACorrectionIsWrittenBesideTheMapAndKeepsWhatWasThere) {
  const std::string map = wide_layer("ground", {"............", "............", "111121111111"});
  const auto path = folder.write("map.hangtime.json", "// mine\n{\n  \"physics\": {\"jump\": {\"height\": 50}}\n}\n");
  const LevelFile before = wide(map);
  write_meaning(before, "Ground", Meaning::one_way);
  write_meaning(before, "ground", Meaning::ice);
  write_meaning(before, before.map->things.at(1).own_name, Meaning::bounce_pad);
  write_place(before, "start", 1, 1);
  write_place(before, "goal", 10, 1);
  write_physics(before, *find_tunable("jump.height"), 120);
  const LevelFile after = wide(map);
  EXPECT_EQ(rows_of(after), "............ ............ IIIIBIIIIIII");
  EXPECT_EQ(after.level.plan().start, (Vec2{48, 64}));
  EXPECT_THAT(goals_of(after.level), ElementsAre(tile_box(10, 1)));
  EXPECT_EQ(after.overrides.at(find_tunable("jump.height")), 120);
  EXPECT_EQ(remarks_of(after), "");
  EXPECT_THAT(read_bytes(path), HasSubstr("// mine"));
  write_meaning(after, "GROUND", {});
  EXPECT_EQ(rows_of(wide(map)), "............ ............ ####B#######");
}

TEST_F(Guesses, AJumpIsWrittenInTheFilesOwnTerms) {
  const Tunable& height = *find_tunable("jump.height");
  const std::string map = tmx(tileset() + layer("ground"));
  for (const std::string physics : {R"({"jump": {"gravity": 1200, "launch_speed": 480}})",
                                    R"({"units": {"tile_size": 16}})", R"({"units.tile_size": 16, "jump.height": 40})",
                                    R"({"jump": {"time_to_apex": 0.3}, "jump.height": "2 tiles"})"}) {
    folder.write("map.hangtime.json", R"({"physics": )" + physics + "}");
    write_physics(read(map), height, 4.9 * tile_size);
    EXPECT_NEAR(read(map).overrides.at(&height), 4.9 * tile_size, 1e-6) << physics;
  }
}

TEST_F(Guesses, AJumpThatTheFileCannotHoldIsNotWritten) {
  const std::string text = R"({"physics": {"jump": {"gravity": 20000, "launch_speed": 1200}}})";
  const auto path = folder.write("map.hangtime.json", text);
  EXPECT_THROW(write_physics(read(tmx(tileset() + layer("ground"))), *find_tunable("jump.height"), 900), FileError);
  EXPECT_EQ(read_bytes(path), text);
}

TEST_F(Guesses, ACorrectionKeepsTheFilesEncoding) {
  const std::string text = R"({"start": [0, 1]} // café)";
  for (const std::string& bytes :
       {from_utf8("\uFEFF" + text, Encoding::utf16_little), "\uFEFF" + text, from_utf8(text, Encoding::windows_1252)}) {
    const auto path = folder.write("map.hangtime.json", bytes);
    write_place(read(tmx(tileset() + layer("ground"))), "start", 2, 1);
    EXPECT_EQ(read_bytes(path), (Source{"", bytes}.encoded(R"({"start": [2, 1]} // café)")));
  }
}

TEST_F(Guesses, ANewFileBesideTheMapHasAVersionAndABrokenOneIsLeftAlone) {
  const LevelFile file = wide(wide_layer("ground \\ 1", floor));
  write_meaning(file, file.map->findings.at(0).name, Meaning::ice);
  EXPECT_THAT(read_bytes(file.overrides_file), HasSubstr("\"version\": 1"));
  EXPECT_THAT(rows_of(wide(wide_layer("ground \\ 1", floor))), Not(HasSubstr("#")));
  folder.write("map.hangtime.json", "{ oops");
  EXPECT_THROW(write_place(file, "start", 1, 1), FileError);
  EXPECT_EQ(read_bytes(file.overrides_file), "{ oops");
}

} // namespace
} // namespace hangtime::test
