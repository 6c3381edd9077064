#include "maps.hpp"

#include "importers/tiled.hpp"

namespace hangtime::test {
namespace {

using Tiled = Maps;

constexpr const char* step_rows = ".... ...# ####";

TEST_F(Tiled, EveryEncodingOfBothSyntaxesGivesTheSameLevel) {
  const std::map<std::string, std::string> packed{
      {"", "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAABAAAAAQAAAAEAAAABAAAA"},
      {"zlib", "eJxjYMANmICYEQ0DAACAAAc="},
      {"gzip", "H4sIAAAAAAACA2NgwA2YgJgRDQMAHH+deTAAAAA="},
      {"zstd", "KLUv/SAwgQEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAABAAAAAQAAAAEAAAABAAAA"}};
  const auto json = [](const std::string& data) {
    return R"({"width": 4, "height": 3, "tilewidth": 8, "tileheight": 8, "tilesets": [{"firstgid": 1, "source": "set.tsx"}],
               "layers": [{"type": "tilelayer", "name": "ground", "width": 4, "height": 3, )" +
           data + "}]}";
  };
  const auto xml = [](const std::string& data) {
    return tmx(R"(<tileset firstgid="1" source="set.tsj"/><layer name="ground" width="4" height="3">)" + data +
               "</layer>");
  };
  folder.write("set.tsx", tileset("", ""));
  folder.write("set.tsj", R"({"tilewidth": 8, "tileheight": 8, "image": "sheet.png"})");
  std::vector<std::string> maps{
      json(R"("data": [0,0,0,0,0,0,0,2,1,1,1,1])"),
      xml("<data encoding=\"csv\">\r\n0,0,0,0,\r\n0,0,0,2,\r\n1,1,1,1\r\n</data>"),
      xml(R"(<data><tile/><tile/><tile/><tile/><tile/><tile/><tile/><tile gid="2"/><tile gid="1"/><tile gid="1"/><tile gid="1"/><tile gid="1"/></data>)")};
  for (const auto& [method, data] : packed) {
    maps.push_back(json(fmt::format(R"("encoding": "base64", "compression": "{}", "data": "{}")", method, data)));
    maps.push_back(xml(fmt::format("<data encoding=\"base64\" compression=\"{}\">\n {}\n</data>", method, data)));
  }
  for (const std::string& map : maps) {
    const LevelFile file = read(map);
    EXPECT_EQ(rows_of(file), step_rows) << map;
    EXPECT_EQ(pixel_of(file, 28, 12), blue) << map;
  }
}

TEST_F(Tiled, AnInfiniteMapIsAsLargeAsItsPaintedBlocks) {
  const LevelFile file = read(tmx(
      tileset() + R"(<layer name="ground"><data encoding="csv"><chunk x="-2" y="-2" width="2" height="2">0,0,1,0</chunk>
                                                  <chunk x="0" y="0" width="2" height="1">0,2</chunk></data></layer>)",
      R"(infinite="1")"));
  EXPECT_EQ(file.level.bounds(), (Box{0, 0, 32 * tile_size, 32 * tile_size}));
  EXPECT_EQ(file.level.tile(14, 15), Tile::solid);
  EXPECT_EQ(file.level.tile(17, 16), Tile::solid);
}

TEST_F(Tiled, FlipsSwapTheAxesFirstAndThenMirror) {
  const std::map<std::uint32_t, std::pair<int, int>> corners{{0, {7, 0}},   {0x8, {0, 0}}, {0x4, {7, 7}},
                                                             {0xC, {0, 7}}, {0x2, {0, 7}}, {0xA, {7, 7}},
                                                             {0x6, {0, 0}}, {0xE, {7, 0}}, {0x1, {7, 0}}};
  for (const auto& [flags, corner] : corners) {
    const LevelFile file =
        read(tmx(tileset() + layer("ground", fmt::format("{},0,0,0, 0,0,0,0, 1,1,1,1", flags << 28U | 1U))));
    EXPECT_EQ(pixel_of(file, corner.first, corner.second), green) << flags;
  }
}

TEST_F(Tiled, GroupsAddOffsetsMultiplyTintAndHideButAHiddenLayerStillCollides) {
  const LevelFile file = read(tmx(tileset() + R"(<group offsetx="3" tintcolor="#800000">)" +
                                  layer("paint", "1,0,0,0,0,0,0,0,0,0,0,0", R"(offsetx="2")") +
                                  R"(</group><group visible="0">)" + layer("collision") + "</group>"));
  EXPECT_EQ(pixel_of(file, 4, 4), 0U);
  EXPECT_EQ(pixel_of(file, 5, 4), 0xFF800000U);
  EXPECT_EQ(pixel_of(file, 4, 20), 0U);
  EXPECT_EQ(rows_of(file), ".... .... ####");
}

TEST_F(Tiled, ATransparentColourIsKeyedOutOfARepeatingImageLayer) {
  const LevelFile file =
      read(tmx(R"(<imagelayer repeaty="1"><image source="sheet.png" trans="ff0000"/></imagelayer>)"));
  EXPECT_EQ(pixel_of(file, 2, 18), 0U);
  EXPECT_EQ(pixel_of(file, 10, 18), blue);
}

TEST_F(Tiled, ATemplateGivesDefaultsAndCountsGidsFromItsOwnTileset) {
  folder.write("set.tsx", tileset("", ""));
  folder.write("parts/spring.tj", R"({"type": "template", "tileset": {"firstgid": 7, "source": "../set.tsx"},
    "object": {"gid": 8, "width": 8, "height": 8, "class": "spring", "properties": [{"name": "height", "value": 2}]}})");
  const LevelFile file =
      read(tmx(tileset() + layer("ground") + objects(R"(<object template="parts/spring.tj" x="24" y="16"/>
    <object template="parts/spring.tj" x="16" y="16"><properties><property name="height" value="3"/></properties></object>)")));
  EXPECT_EQ(pixel_of(file, 28, 12), blue);
  EXPECT_EQ(file.level.plan().objects,
            (std::vector<Object>{Spring{spring_box({112, 64}), 64}, Spring{spring_box({80, 64}), 96}}));
}

TEST_F(Tiled, AnObjectHasItsTemplatesOpacityUnlessItSetsItsOwn) {
  folder.write("set.tsx", tileset("", ""));
  folder.write("faint.tx", R"(<template><tileset firstgid="1" source="set.tsx"/>
    <object gid="2" width="8" height="8" opacity="0.5"/></template>)");
  const LevelFile file = read(tmx(tileset() + layer("ground") + objects(R"(<object template="faint.tx" x="0" y="8"/>
    <object template="faint.tx" x="8" y="8" opacity="1"/>)")));
  EXPECT_NEAR(pixel_of(file, 4, 4) >> 24U, 128, 2);
  EXPECT_EQ(pixel_of(file, 12, 4), blue);
}

TEST_F(Tiled, ATileObjectFollowsItsTilesetsAlignmentAndFillModeAndClassPropertiesCount) {
  const LevelFile file = read(
      tmx(tileset("", R"(firstgid="1" objectalignment="topleft" fillmode="preserve-aspect-fit")") +
          objects(R"(<object gid="2" x="0" y="8" width="24" height="8"><properties><property name="body" type="class">
                 <properties><property name="solid" value="true"/></properties></property></properties></object>)")));
  EXPECT_EQ(pixel_of(file, 4, 12), 0U);
  EXPECT_EQ(pixel_of(file, 12, 12), blue);
  EXPECT_EQ(file.level.plan().objects, (std::vector<Object>{Solid{{0, 32, 96, 64}}}));
}

TEST_F(Tiled, TheOldDictionariesOfPropertiesAreRead) {
  const LevelFile file = read(R"({"version": 1, "width": 2, "height": 2, "tilewidth": 8, "tileheight": 8,
    "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "sheet.png", "tileproperties": {"1": {"solid": "true"}}, "tiles": {"0": {"type": "water"}}}],
    "layers": [{"type": "tilelayer", "name": "a", "width": 2, "height": 2, "data": [0, 1, 2, 2], "properties": {"note": "x"}}]})");
  EXPECT_EQ(rows_of(file), ".~ ##");
}

TEST_F(Tiled, ALayerOfAnUnknownTypeIsNamedAsLeftOut) {
  const LevelFile file = read(R"({"width": 2, "height": 2, "tilewidth": 8, "tileheight": 8, "tilesets": [],
    "layers": [{"type": "tiles"}]})");
  EXPECT_THAT(remarks_of(file), HasSubstr("a layer of the unknown type \"tiles\" is left out"));
}

TEST_F(Tiled, InPlayAnimationsRunAndParallaxMoves) {
  const LevelFile file = read(tmx(
      tileset(
          R"(<tile id="0"><animation><frame tileid="0" duration="100"/><frame tileid="1" duration="100"/></animation></tile>)") +
      layer("far", "1,0,0,0,0,0,0,0,0,0,0,0", R"(parallaxx="0")")));
  const auto pixel = [&](double view_x, double time, int x) {
    OffscreenCanvas picture{64, 64, 2};
    MapRenderer{file.art.map_art.value()}.draw_in_play(picture.canvas(), {{view_x, 0}, 1, picture.canvas().area()},
                                                       time);
    return static_cast<const Argb*>(picture.pixels().pixels)[16 * 64 + x];
  };
  EXPECT_EQ(pixel(0, 0.05, 16), 0U) << "it sits at the middle of the view";
  EXPECT_EQ(pixel(0, 0.05, 40), red);
  EXPECT_EQ(pixel(500, 0.15, 40), blue);
}

TEST_F(Tiled, AMissingImageOrTilesetIsNamedAndTheLevelStaysPlayableInOurTiles) {
  folder.write("set.tsx", "\n\n"
                          R"(<tileset tilewidth="8" tileheight="8"><image source="art\gone.png"/></tileset>)");
  for (const auto& [source, message] :
       {std::pair{"set.tsx", "set.tsx:3:39: warning: the image"}, {"gone.tsx", "map.tmx:2:1: warning: the tileset"}}) {
    const LevelFile file = read(tmx(fmt::format(R"(<tileset firstgid="1" source="{}"/>)", source) + layer("ground")));
    EXPECT_THAT(remarks_of(file), testing::AllOf(HasSubstr(message), HasSubstr("gone.")));
    EXPECT_EQ(rows_of(file), ".... .... ####");
    EXPECT_EQ(undrawn_of(file), ".... .... #### and 0");
  }
}

TEST_F(Tiled, WhatCannotBeReadIsRefusedWithItsCause) {
  folder.write("loop.tsx", R"(<tileset source="loop.tsx"/>)");
  folder.write("loop.tx", R"(<template><object template="loop.tx"/></template>)");
  folder.write("huge.png", std::string("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0", 24));
  std::string deep;
  for (int depth = 0; depth < 70; ++depth) deep.insert(0, "<group>").append("</group>");
  const std::vector<std::pair<std::string, std::string>> cases{
      {tmx("", R"(orientation="isometric")"), "only orthogonal"},
      {tmx("<layer>"), "map.tmx:2:10: this is not well-formed XML"},
      {tmx("<layer\u00A0name=\"a\"/>"), "map.tmx:2:7: found a no-break space"},
      {tmx("<layer name=“a”/>"), "map.tmx:2:12: found a curly quote"},
      {tileset(), "open the map that uses it"},
      {tmx(R"(<tileset firstgid="1" source="loop.tsx"/>)"), "cycle"},
      {tmx(objects(R"(<object template="loop.tx"/>)")), "cycle"},
      {tmx(tileset() + layer("a", "1,1")), "has 2 tiles of data; its size needs 12"},
      {tmx(R"(<layer width="4" height="3"><data encoding="base64" compression="zlib">eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB</data></layer>)"),
       "unpacks to more"},
      {tmx(R"(<layer width="5000" height="5000"/>)"), "16 million"},
      {tmx(R"(<layer><data><chunk x="0" y="0" width="1" height="1"/><chunk x="9000" y="9000" width="1" height="1"/></data></layer>)"),
       "16 million"},
      {tmx(R"(<imagelayer><image source="huge.png"/></imagelayer>)"), "64 million pixels"},
      {tmx(objects(R"(<object x="1,5"/>)")), "\"x\" is \"1,5\"; expected a number"},
      {tmx(deep), "limit of 64"},
  };
  for (const auto& [map, cause] : cases) EXPECT_THAT(refusal(map), HasSubstr(cause));
}

TEST_F(Maps, LayersMayHaveExactlyTheLimitOfTiles) {
  // Two chunks in opposite corners make a layer of 16 million tiles.
  const std::string full = R"(<layer><data encoding="csv"><chunk x="0" y="0" width="1" height="1">1</chunk>
    <chunk x="3999" y="3999" width="1" height="1">1</chunk></data></layer>)";
  const auto count_layers = [&](const std::string& layers) {
    Document document{Source::read(folder.write("map.tmx", tmx(tileset() + layers, R"(infinite="1")")))};
    ImportedMap map{folder / "map.tmx", decode_image};
    TiledFiles files{map};
    read_tiled(document.root(), files);
    return map.layers.size();
  };
  EXPECT_EQ(count_layers(full + full + full + full), 4U);
  const std::string one_tile = R"(<layer><data encoding="csv"><chunk width="1" height="1">1</chunk></data></layer>)";
  EXPECT_THAT(refusal(tmx(tileset() + one_tile + full + full + full + full, R"(infinite="1")")),
              HasSubstr("limit of 64 million"));
}

TEST_F(Maps, ATileThatNoTilesetHasIsLeftOutWithAWarning) {
  const LevelFile file = read(tmx(tileset() + layer("ground", "0,0,0,0,0,0,0,0,1,1,9,9")));
  EXPECT_EQ(rows_of(file), ".... .... ##..");
  EXPECT_THAT(remarks_of(file), HasSubstr("warning: tile 9 is out of range"));
  EXPECT_EQ(remarks_of(file).find("tile 9"), remarks_of(file).rfind("tile 9")) << "said once";
}

} // namespace
} // namespace hangtime::test
