// A map can say whatever our own format can, and what collides or hurts can be seen.
#include "formats/level_objects.hpp"
#include "hangtime/actions.hpp"
#include "maps.hpp"
#include "render/level_renderer.hpp"

namespace hangtime::test {
namespace {

using testing::ElementsAre;

struct MapObjects : Maps {
  using Properties = std::map<std::string, std::string>;
  /// Two tiles wide, at the top of the map.
  static std::string thing(const std::string& type, const Properties& properties = {}) {
    std::string list;
    for (const auto& [key, value] : properties) list += fmt::format(R"(<property name="{}" value="{}"/>)", key, value);
    return fmt::format(R"(<object type="{}" x="16" y="0" width="16" height="8"><properties>{}</properties></object>)",
                       type, list);
  }
  [[nodiscard]] LevelFile with(const std::string& things) const {
    return read(tmx(tileset() + layer("ground") + objects(things)));
  }
  [[nodiscard]] std::vector<Object> objects_of(const std::string& type, const Properties& properties = {}) const {
    return with(thing(type, properties)).level.plan().objects;
  }
  const Box place{64, 0, 128, 32};
};

TEST_F(MapObjects, EveryTypeOfOursCanBeAskedFor) {
  for (const ObjectType& type : object_types()) {
    std::string meaning{type.name == "platform" ? "moving_platform" : type.name};
    Properties properties{{"hangtime", type.name == "saw" ? "hazard" : meaning}, {"text", "Hello"}};
    if (type.has("to")) properties["move_x"] = "-1";
    const LevelFile file = with(thing("thing", properties));
    EXPECT_THAT(level_text(file), HasSubstr(fmt::format(R"("type": "{}")", type.name)));
  }
}

TEST_F(MapObjects, TakeTheirKeysFromPropertiesWithDistancesInTiles) {
  EXPECT_THAT(objects_of("Chaser", {{"towards", "Up"}, {"speed", "50"}, {"lead", "3"}}),
              ElementsAre(Chaser{place, Direction::up, 50, 96}));
  EXPECT_THAT(objects_of("gravity", {{"top", "0.25"}}), ElementsAre(GravityField{place, 0.25, 0.5}));
  EXPECT_THAT(objects_of("Saw", {{"move_x", "-2"}}), ElementsAre(Walker{{place, {-64, 0}, 64}, false, true}));
  EXPECT_THAT(with(thing("Camera", {{"look_y", "2"}})).art.camera_hints, ElementsAre(CameraHint{place, {0, 64}}));
  const LevelFile file = with(thing("Pickup", {{"gives", "wall"}}));
  EXPECT_THAT(file.level.plan().objects, ElementsAre(Pickup{place, Ability::wall}));
  EXPECT_EQ(file.overrides, (Settings{{find_tunable("wall.enabled"), 1}}));
}

TEST_F(MapObjects, AMarkedStartStaysThoughASawComesBy) {
  const LevelFile file =
      with(R"(<object name="start" x="4" y="16"/><object type="saw" x="24" y="8" width="8" height="8">
    <properties><property name="move_x" value="-3"/></properties></object>)");
  EXPECT_EQ(file.level.plan().start, (Vec2{16, 64}));
  EXPECT_EQ(remarks_of(file), "");
}

TEST_F(MapObjects, CommonNamesKeepTheirCommonMeanings) {
  EXPECT_EQ(with(thing("Pickup")).level.gem_count(), 1U);
  EXPECT_TRUE(with(thing("Camera")).art.camera_hints.empty());
  EXPECT_TRUE(std::holds_alternative<Zone>(objects_of("Saw").at(0)));
  EXPECT_TRUE(std::holds_alternative<Walker>(objects_of("Snake").at(0)));
}

TEST_F(MapObjects, APropertyThatCannotBeReadCostsNoOther) {
  const LevelFile file = with(thing("chaser", {{"towards", "side&quot;ways"}, {"speed", "50"}}));
  EXPECT_THAT(file.level.plan().objects, ElementsAre(Chaser{place, Direction::right, 50, 320}));
  EXPECT_THAT(remarks_of(file), HasSubstr("ways"));
}

TEST_F(MapObjects, ThinIceIsDrawnByTheGameUntilItBreaks) {
  for (const std::string& ice : {objects(thing("falling-platform")), layer("Crumbling", "0,0,2,2, 0,0,0,0, 0,0,0,0")}) {
    const auto file = std::make_shared<const LevelFile>(read(tmx(tileset() + layer("ground") + ice)));
    const auto colour_in = [&](const State& state) {
      OffscreenCanvas picture{128, 96, 2};
      Sprites sprites{project_file("assets/art")};
      LevelRenderer{file}.draw({picture.canvas(), sprites, {{}, 1, picture.canvas().area()}}, state);
      return static_cast<const Argb*>(picture.pixels().pixels)[4 * 128 + 80];
    };
    const Physics physics;
    State state = start_state(file->level, physics);
    hangtime::place(file->level, physics, state, {80, 0});
    const Argb whole = colour_in(state);
    while (state.time < 3 && !step(file->level, physics, state, {}).has(Event::shatter)) continue;
    EXPECT_LT(state.time, 3);
    EXPECT_NE(whole, blue);
    EXPECT_NE(colour_in(state), whole);
  }
}

TEST_F(MapObjects, ThinIcePastTheLimitIsOneWay) {
  std::string many;
  for (std::size_t count = 0; count <= max_gems_and_walkers; ++count) many += thing("thin ice");
  const LevelFile file = with(many);
  EXPECT_EQ(std::get<Solid>(file.level.plan().objects.back()), (Solid{.box = place, .one_way = true}));
  EXPECT_THAT(remarks_of(file), HasSubstr("past the limit of 1,024"));
}

TEST_F(MapObjects, AreDrawnInFrontOfABackdropButNotOverTheirOwnPicture) {
  // A wall of blue tiles fills the left half or all of the room, and the object is at tile 2,2.
  const auto is_drawn_by_us = [&](const std::string& type, int wall_columns, char gid_there) {
    std::string wall;
    std::string ground;
    for (int cell = 0; cell < 72; ++cell) {
      wall += {cell == 26 ? gid_there : cell % 12 < wall_columns ? '2' : '0', ','};
      ground += cell >= 60 ? "1," : "0,";
    }
    const char* layer = R"(<layer name="{}" width="12" height="6"><data encoding="csv">{}</data></layer>)";
    const LevelFile file =
        read(R"(<map width="12" height="6" tilewidth="8" tileheight="8">)" + tileset() +
             fmt::format(fmt::runtime(layer), "Layer 2", wall) + fmt::format(fmt::runtime(layer), "ground", ground) +
             objects(fmt::format(R"(<object type="{}" x="16" y="16" width="8" height="8"/>)", type)) + "</map>");
    return file.art.map_art.value().undrawn.has_value();
  };
  for (const char* type : {"platform", "wall", "spikes", "ladder"}) {
    EXPECT_TRUE(is_drawn_by_us(type, 12, '2')) << type;
    EXPECT_TRUE(is_drawn_by_us(type, 6, '2')) << type;
    EXPECT_FALSE(is_drawn_by_us(type, 6, '3')) << type;
  }
  EXPECT_FALSE(is_drawn_by_us("platform", 12, '3'));
}

} // namespace
} // namespace hangtime::test
