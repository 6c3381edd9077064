#include "formats/reading.hpp"
#include "formats/standard_physics.hpp"

namespace hangtime::test {
namespace {

using ::testing::ElementsAre;

std::string level_with_dials(const std::string& dials, const std::string& more = "") {
  return R"({"tiles": ["P.G", "###"], )" + more + R"("dials": [)" + dials + "]}";
}

const std::string height_dial = R"({"key": "jump.height", "notches": [64, 96, 128]})";

TEST(Dials, AreReadInTheLevelsUnitsAndWrittenBackTheSame) {
  const LevelFile file = level_from(level_with_dials(
      R"({"key": "Jump.Height", "label": "Höhe \"{0}\"", "notches": [32, "3 tiles", 64], "lesson": "So."},
         {"key": "wall.enabled", "notches": [false, true]}, {"key": "jump.release", "notches": ["none", "cut"]})",
      R"("physics": {"units.tile_size": 16}, "dials_turn": "lanterns", "hint": "Up.", )"));
  ASSERT_EQ(file.dials.list.size(), 3U);
  EXPECT_THAT(file.dials.list[0].notches, ElementsAre(64, 96, 128));
  EXPECT_EQ(file.dials.list[0].label, "Höhe \"{0}\"");
  EXPECT_EQ(file.dials.list[1].label, "wall.enabled");
  EXPECT_EQ(file.dials.turn, DialsTurn::lanterns);
  EXPECT_EQ(file.dials.hint, "Up.");
  EXPECT_EQ(level_from(level_text(file)).dials, file.dials);
}

TEST(Dials, EachMistakeIsNamedInItsPlace) {
  const auto dial = [](const std::string& members) { return level_with_dials("{" + members + "}"); };
  const std::string others = R"(, {"key": "dash.time", "notches": [0.1, 0.2]}, {"key": "ice.grip", "notches": [0, 1]})";
  expect_each(
      Reader::level,
      {{dial(R"("key": @"jump.hieght", "notches": [64, 96])"), "did you mean \"jump.height\""},
       {dial(R"("key": @"tick_rate", "notches": [60, 120])"), "cannot be on a dial"},
       {dial(R"("key": @"jump.gravity", "notches": [60, 120])"), "cannot be on a dial"},
       {level_with_dials(R"(@{"key": "jump.height"})"), "\"notches\" is missing"},
       {dial(R"("key": "jump.height", "notches": @[64])"), "from 2 to 9 notches"},
       {dial(R"("key": "ice.grip", "notches": @[0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 1])"), "has 10"},
       {dial(R"("key": "jump.height", "notches": [64, @5000])"), "from 8 to 1000"},
       {dial(R"("key": "jump.height", "notches": [64, 128, @96])"), "out of order"},
       {dial(R"("key": "jump.height", "notches": [64, @"2 tiles"])"), "out of order"},
       {dial(R"("key": "jump.height", "notches": [64, 96], "label": @")" + std::string(41, 'a') + '"'), "limit of 40"},
       {level_with_dials(height_dial + R"(, {"key": @"jump.height", "notches": [8, 9]})"), "has a dial already"},
       {level_with_dials(height_dial + others + ", @" + height_dial), "limit of 3"},
       {level_with_dials(height_dial, R"("dials_turn": @"always", )"), "start, lanterns or anywhere"}});
  expect_each(
      Reader::level,
      {{level_with_dials(R"({"key": "jump.height", "notches": @[64, 96]})", R"("physics": {"jump.height": 80}, )"),
        "not among its notches"},
       {dial(R"("key": "jump.height", "notches": [64, 96], @"lable": "Up")"), "did you mean \"label\""},
       {R"({"tiles": ["P"], @"hint": 7})", "no \"dials\""}},
      Problem::Severity::warning);
}

TEST(Dials, OneThatRestsBetweenNotchesGetsANotchThere) {
  const Dial falling{find_tunable("jump.height"), "", {128, 96, 64}};
  EXPECT_THAT(falling.stops(96), ElementsAre(128, 96, 64));
  EXPECT_THAT(falling.stops(100), ElementsAre(128, 100, 96, 64));
}

TEST(Dials, FixedPhysicsHidesTheFileAndThePresetButNotTheLevelOrSet) {
  Layers layers;
  layers[Layer::file] = settings({{"jump.air_jumps", 3}, {"camera.lag", 0}});
  layers[Layer::preset] = settings({{"jump.height", 300}});
  layers[Layer::command_line] = settings({{"run.max_speed", 100}});
  level_from(R"({"tiles": ["P"], "fixed_physics": true, "physics": {"fall.max_speed": 50}})").lay_over(layers);
  EXPECT_EQ(layers.tuning(), tuning_of(settings({{"camera.lag", 0}, {"run.max_speed", 100}, {"fall.max_speed", 50}}),
                                       tuning_of(standard_physics())));
}

} // namespace
} // namespace hangtime::test
