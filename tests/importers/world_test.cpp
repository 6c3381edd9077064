// Tiled's worlds and projects, and LDtk's worlds.
#include "game/catalogue.hpp"
#include "maps.hpp"
#include "playthrough/replay.hpp"
#include "render/camera.hpp"
#include "render/level_renderer.hpp"

namespace hangtime::test {
namespace {

struct Worlds : Maps {
  void SetUp() override {
    Maps::SetUp();
    folder.write("room_0_0.tmx", tmx(tileset() + layer("ground") + objects(R"(<object name="start" x="4" y="16"/>)")));
    folder.write("room_1_0.tmx", tmx(tileset() + layer("ground") + objects(R"(<object name="goal" x="28" y="16"/>)")));
  }
  [[nodiscard]] LevelFile world(const std::string& text, const ImportOptions& options = {decode_image}) const {
    return read_any_level(Source::read(folder.write("all.world", text)), options);
  }
  static State after_holding(Button button, const Level& level) {
    const Physics physics;
    State state = start_state(level, physics);
    while (state.time < 3 && !state.finished && !state.player.dead) step(level, physics, state, {button});
    return state;
  }
  static std::string ldtk_level(const std::string& name, int x, int y, const std::string& entity) {
    return fmt::format(
        R"({{"identifier": "{}", "worldX": {}, "worldY": {}, "pxWid": 32, "pxHei": 24, "layerInstances": [
      {{"__identifier": "Entities", "__type": "Entities", "__gridSize": 8, "entityInstances": [{{"__identifier": "{}", "px": [16, 8]}}]}},
      {{"__identifier": "Walls", "__type": "IntGrid", "__gridSize": 8, "__cWid": 4, "__cHei": 3, "intGridCsv": [0,0,0,0, 0,0,0,0, 1,1,1,1]}}]}})",
        name, x, y, entity);
  }
  const std::string two_rooms =
      R"({"type": "world", "maps": [{"fileName": "room_1_0.tmx", "x": 0, "y": 8}, {"fileName": "room_0_0.tmx", "x": -32, "y": 0}]})";
  const std::string project = R"({"jsonVersion": "1.5.3", "defs": {}, "worldLayout": "Free", "levels": [)" +
                              ldtk_level("East", 32, 8, "Exit") + "," + ldtk_level("West", 0, 0, "Player") + "]}";
};

TEST_F(Worlds, TheRoomsOfATiledWorldJoinUpByPlaceOrByPattern) {
  const LevelFile file = world(two_rooms);
  EXPECT_EQ(rows_of(file), "....#... ........ ####.... ...#####");
  EXPECT_TRUE(after_holding(Button::right, file.level).finished);
  const LevelFile found =
      world(R"({"patterns": [{"regexp": "room_(\\d+)_(\\d+)\\.tmx", "multiplierX": 32, "multiplierY": 24}]})");
  EXPECT_EQ(rows_of(found), "........ ........ ########");
}

TEST_F(Worlds, APatternMayNameItsGroupsAndIgnoreCaseButNeedsTwo) {
  const auto with = [](const std::string& pattern) {
    return R"({"patterns": [{"regexp": ")" + pattern + R"(", "multiplierX": 32, "multiplierY": 24}]})";
  };
  for (const char* pattern : {R"(room_(?<x>\\d+)_(?P<y>\\d+))", R"((?i)ROOM_(\\d+)_(\\d+)\\.(?:TMX))"})
    EXPECT_EQ(rows_of(world(with(pattern))), "........ ........ ########") << pattern;
  EXPECT_THAT(refusal(with(R"((room)_(\\d+)_(\\d+))")), HasSubstr("for the column and the row, but has 3"));
}

TEST_F(Worlds, ADeathGoesBackToWhereTheRoomWasEntered) {
  folder.write("room_1_0.tmx", tmx(tileset() + layer("ground") + objects(R"(<object name="spikes" x="28" y="16"/>)")));
  const State state = after_holding(Button::right, world(two_rooms).level);
  EXPECT_TRUE(state.player.dead);
  EXPECT_NEAR(state.respawn_point.x / tile_size, 5, 1);
}

TEST_F(Worlds, FilesWhosePathsLeadNowhereAreLookedForBesideTheMap) {
  folder.write("set.tsx", R"(<tileset tilewidth="8" tileheight="8"><image source="C:\art\sheet.png"/></tileset>)");
  const LevelFile file = read(tmx(R"(<tileset firstgid="1" source="../gone/set.tsx"/>)" + layer("ground")));
  EXPECT_EQ(pixel_of(file, 0, 20), red);
  EXPECT_THAT(remarks_of(file), HasSubstr("gone are taken from beside the map"));
  const LevelFile lacking = read(tmx(R"(<tileset firstgid="1" source="sets/later.tsx"/>)" + layer("ground")));
  EXPECT_THAT(remarks_of(lacking), HasSubstr("later.tsx is missing"));
  EXPECT_THAT(lacking.files_used, Contains(folder / "later.tsx"));
}

TEST_F(Worlds, AGroupsBlendModeDoesNotReachItsLayers) {
  const std::string group = R"(<group name="all" mode="multiply">)" + layer("ground", "0,0,0,0, 0,0,0,0, 2,2,2,2");
  EXPECT_EQ(pixel_of(read(tmx(tileset() + layer("under") + group + "</group>")), 0, 20), blue);
}

TEST_F(Worlds, BelowARoomWithNoRoomUnderItIsAPit) {
  folder.write("room_0_0.tmx", tmx(tileset() + layer("ground", "0,0,0,0, 0,0,0,0, 1,1,0,0") +
                                   objects(R"(<object name="start" x="4" y="16"/>)")));
  const LevelFile file = world(
      R"({"maps": [{"fileName": "room_0_0.tmx", "x": 0, "y": 0}, {"fileName": "room_1_0.tmx", "x": 0, "y": 400}]})");
  const State state = after_holding(Button::right, file.level);
  EXPECT_TRUE(state.player.dead);
  EXPECT_LT(state.player.position.y, 6 * tile_size);
}

TEST_F(Worlds, AMissingRoomIsAWarningAndEachRoomKeepsItsOwnCorrections) {
  folder.write("room_0_0.hangtime.json", R"({"meanings": {"ground": "ice"}})");
  const LevelFile file =
      world(R"({"maps": [{"fileName": "room_0_0.tmx", "x": 0, "y": 0}, {"fileName": "gone.tmx", "x": 32, "y": 0}]})");
  EXPECT_EQ(rows_of(file), ".... .... IIII");
  EXPECT_THAT(remarks_of(file), HasSubstr("gone.tmx is missing"));
  EXPECT_THAT(refusal(R"({"patterns": [{"regexp": "("}]})"), HasSubstr("is not a regular expression"));
}

TEST_F(Worlds, AnLdtkWorldIsOneRoomUnlessAskedForWhole) {
  const LevelFile room = world(project);
  EXPECT_EQ(room.name, "East");
  EXPECT_THAT(remarks_of(room), HasSubstr("one of 2 rooms; --world plays them joined up"));
  const LevelFile whole = world(project, {decode_image, "", true});
  EXPECT_EQ(rows_of(whole), "....#... ........ ####.... ...#####");
  EXPECT_TRUE(after_holding(Button::right, whole.level).finished);
  EXPECT_GT(world(project, {decode_image, "East", true}).level.plan().start->x, 4 * tile_size);
}

TEST_F(Worlds, APlaceBesideAProjectBelongsToOneOfItsLevels) {
  folder.write("all.hangtime.json", R"({"levels": {"West": {"start": [3, 0]}, "whole world": {"start": [6, 1]}}})");
  EXPECT_EQ(world(project, {decode_image, "West"}).level.plan().start, (Vec2{112, 32}));
  EXPECT_EQ(world(project, {decode_image, "", true}).level.plan().start, (Vec2{208, 64}));
  EXPECT_EQ(world(project, {decode_image, "East"}).level.plan().start->y, 64);
}

TEST_F(Worlds, TheCameraKeepsToTheRoomAndSlidesToTheNext) {
  const LevelRenderer renderer{std::make_shared<const LevelFile>(world(two_rooms))};
  const Vec2 size{96, 64};
  Camera camera;
  Player player;
  const auto follow = [&](Vec2 feet, int frames) {
    player.position = feet;
    for (int frame = 0; frame < frames; ++frame)
      camera.follow(player, {}, renderer.room_at(feet).value(), size, 1.0 / 60);
    return camera.origin().x;
  };
  EXPECT_EQ(follow({127, 64}, 60), 32);
  EXPECT_LT(follow({129, 64}, 1), 64);
  EXPECT_NEAR(follow({129, 64}, 60), 128, 0.01);
}

TEST_F(Worlds, ARecordingReplaysInTheMapsArtWhileTheMapIsUnchanged) {
  Recorder recorder;
  recorder.begin(world(two_rooms), {});
  const auto recording = folder.write("run.json", recorder.text());
  const SharedLevel recorded = Replay::read(recording).first_level();
  EXPECT_TRUE(in_its_maps_art(recorded, recording)->art.map_art);
  folder.write("room_1_0.tmx", tmx(tileset() + layer("ground", "0,0,0,0, 1,0,0,0, 1,1,1,1")));
  EXPECT_EQ(in_its_maps_art(recorded, recording), recorded);
  folder.write("all.world", "{ broken");
  EXPECT_EQ(in_its_maps_art(recorded, recording), recorded);
}

TEST_F(Worlds, AnObjectHasItsOwnPropertiesThenItsTilesThenItsClasss) {
  const std::string settings = R"({"folders": ["."], "propertyTypes": [{"name": "Pad", "type": "class", "members":
      [{"name": "hangtime", "value": "spring"}, {"name": "height", "value": 1}]}]})";
  folder.write("game.tiled-project", settings);
  const auto height = [](int tiles) {
    return fmt::format(R"(<properties><property name="height" value="{}"/></properties>)", tiles);
  };
  const LevelFile file = read(tmx(
      tileset(R"(<tile id="0" type="Pad"/><tile id="1" type="Pad">)" + height(2) + "</tile>") +
      objects(R"(<object gid="1" y="8"/><object gid="2" y="9"/><object gid="2" y="10">)" + height(3) + "</object>")));
  std::vector<double> heights;
  for (const Object& object : file.level.plan().objects) heights.push_back(std::get<Spring>(object).height / tile_size);
  EXPECT_EQ(heights, (std::vector<double>{1, 2, 3}));
  EXPECT_THAT(refusal(settings), HasSubstr("this is a Tiled project"));
}

TEST_F(Maps, BlendModesMixWithWhatIsBelow) {
  const auto over_red = [&](const std::string& attributes) {
    return pixel_of(read(tmx(tileset() + layer("ground") + layer("light", "0,0,0,0, 0,0,0,0, 2,2,2,2", attributes))), 1,
                    20);
  };
  EXPECT_EQ(over_red(R"(mode="normal")"), blue);
  EXPECT_EQ(over_red(R"(mode="multiply")"), 0xFF000000);
  EXPECT_EQ(over_red(R"(mode="multiply" opacity="0.5")"), 0xFF800000);
  EXPECT_EQ(over_red(R"(mode="screen")"), 0xFFFF00FF);
  EXPECT_EQ(over_red(R"(mode="add" opacity="0.5")"), 0xFFFF0080);
}

TEST_F(Maps, AnImageMayBeEmbedded) {
  // A bitmap of one green pixel.
  const std::string data = "Qk06AAAAAAAAADYAAAAoAAAAAQAAAAEAAAABABgAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAP8AAA==";
  for (const std::string& image : {R"(<image format="bmp"><data encoding="base64">)" + data + "</data></image>",
                                   R"(<image source="data:image/bmp;base64,)" + data + "\"/>"})
    EXPECT_EQ(pixel_of(read(tmx("<imagelayer>" + image + "</imagelayer>")), 0, 0), green);
}

TEST_F(Maps, ACapsuleIsFlatBetweenItsEnds) {
  const LevelFile file =
      read(tmx(objects(R"(<object x="0" y="16" width="32" height="8"><capsule/></object>)", "ground")));
  EXPECT_THAT(file.level.plan().objects, Contains(Object{Solid{{16, 64, 112, 96}}}));
}

} // namespace
} // namespace hangtime::test
