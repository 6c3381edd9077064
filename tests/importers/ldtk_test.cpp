#include "maps.hpp"

namespace hangtime::test {
namespace {

struct Ldtk : Maps {
  void SetUp() override {
    Maps::SetUp();
    folder.write("project/Two.ldtkl", R"({"pxWid": 16, "pxHei": 16, "layerInstances": [
      {"__identifier": "Hand", "__type": "Tiles", "__gridSize": 8, "__tilesetDefUid": 5,
       "gridTiles": [{"px": [0, 8], "src": [8, 0], "t": 1}, {"px": [8, 0], "src": [0, 0], "t": 0}]}]})");
  }
  const std::string project = R"({"jsonVersion": "1.5.3", "levels": [],
    "defs": {"tilesets": [{"uid": 5, "relPath": "sheet.png", "tileGridSize": 8, "enumTags": [{"enumValueId": "Solid", "tileIds": [1]}]}],
             "layers": [{"uid": 9, "intGridValues": [{"value": 3, "identifier": "Shelf"}, {"value": 1, "identifier": null}, {"value": 2, "identifier": "water"}]}]},
    "worlds": [{"identifier": "A", "levels": [{"identifier": "One", "pxWid": 32, "pxHei": 24, "layerInstances": [
      {"__identifier": "Entities", "__type": "Entities", "__gridSize": 8, "entityInstances": [
        {"__identifier": "Player", "px": [4, 16], "__pivot": [0.5, 1], "width": 6, "height": 8},
        {"__identifier": "Mob", "px": [24, 8], "__grid": [3, 1], "__pivot": [0, 0], "width": 8, "height": 8,
         "fieldInstances": [{"__identifier": "patrol", "__type": "Array<Point>", "__value": [{"cx": 2, "cy": 1}]}]}]},
      {"__identifier": "Collisions", "__type": "IntGrid", "__gridSize": 8, "__cWid": 4, "__cHei": 3, "layerDefUid": 9, "__tilesetDefUid": 5,
       "intGridCsv": [0,3,0,0, 0,0,2,0, 1,1,1,1],
       "autoLayerTiles": [{"px": [0, 0], "src": [8, 0]}, {"px": [0, 0], "src": [0, 0], "f": 3}]}]}]},
      {"identifier": "B", "levels": [{"identifier": "Two", "layerInstances": null, "externalRelPath": "project/Two.ldtkl"}]}]})";
};

TEST_F(Ldtk, ValuesAreKnownByNumberAndEntitiesByTheirPivot) {
  const LevelFile file = read(project);
  EXPECT_EQ(rows_of(file), ".=.. ..~. ####");
  EXPECT_EQ(file.level.plan().start, (Vec2{16, 64}));
  EXPECT_EQ(file.level.plan().objects, (std::vector<Object>{Walker{{walker_box({112, 64}), {-32, 0}, 40}}}));
  EXPECT_EQ(pixel_of(file, 0, 7), green) << "the later tile is on top, and flipped both ways";
}

TEST_F(Ldtk, TheGoalLeadsToTheNextLevelWhichMayBeInAnotherWorldAndFile) {
  EXPECT_EQ(read(project).next_level, "Two");
  EXPECT_EQ(rows_of(read(project, "Two")), ".. #.");
  EXPECT_THAT(refusal(project, "Three"), HasSubstr("expected One or Two"));
  std::filesystem::remove(folder / "project/Two.ldtkl");
  EXPECT_THAT(refusal(project, "Two"), HasSubstr("Two.ldtkl is missing"));
}

TEST_F(Ldtk, AnAsepriteTilesetIsExplained) {
  const LevelFile file = read(std::string(project).replace(project.find("sheet.png"), 9, "a.aseprite"));
  EXPECT_THAT(remarks_of(file), HasSubstr("is an Aseprite file"));
  EXPECT_EQ(rows_of(file), ".=.. ..~. ####");
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
  return text.replace(text.find(old), old.size(), with);
}

TEST_F(Ldtk, ATileOutsideItsSheetOrWithNoTilesetIsAWarning) {
  EXPECT_THAT(remarks_of(read(replaced(project, "[8, 0]}", "[800, 0]}"))),
              HasSubstr("warning: a tile at 800,0 is out of range"));
  const LevelFile file = read(replaced(project, R"("__tilesetDefUid": 5)", R"("__tilesetDefUid": null)"));
  EXPECT_THAT(remarks_of(file), HasSubstr("warning: the layer has tiles, but its tileset is not in the project"));
  EXPECT_EQ(undrawn_of(file), ".=.. ..~. #### and 0");
}

TEST_F(Ldtk, ValuesWithNoRulesHaveTheirColours) {
  const std::string coloured = replaced(project, R"("identifier": null)", R"("identifier": null, "color": "#0000FF")");
  EXPECT_EQ(pixel_of(read(replaced(coloured, "autoLayerTiles", "unused")), 3, 20), blue);
  EXPECT_EQ(pixel_of(read(coloured), 3, 20), 0U);
}

TEST_F(Ldtk, ATileSmallerThanTheGridIsSetByThePivot) {
  const std::string text = replaced(replaced(project, R"("tileGridSize": 8)", R"("tileGridSize": 4)"), R"("uid": 9,)",
                                    R"("uid": 9, "tilePivotX": 0.5, "tilePivotY": 1,)");
  EXPECT_EQ(read(text).art.map_art->layers.at(1).placed_sprites.at(0).box, (Box{2, 4, 6, 8}));
}

} // namespace
} // namespace hangtime::test
