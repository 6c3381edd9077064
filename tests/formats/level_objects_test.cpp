#include "formats/reading.hpp"

namespace hangtime::test {
namespace {

TEST(LevelObjects, EachReadsWithItsDefaultsOrItsKeys) {
  const Box tile = tile_box(1, 2);
  const Vec2 feet = foot_of(tile);
  const std::vector<std::pair<std::string, Object>> objects{
      {R"("type": "platform")", Platform{{{32, 64, 96, 80}, {}, 64}, false}},
      {R"("type": "platform", "size": [3, 1], "to": [4, 0.5], "speed": "1 tile/s", "one_way": true)",
       Platform{{{32, 64, 128, 96}, {96, -48}, 32}, true}},
      {R"("type": "walker")", Walker{{walker_box(feet), {}, 40}}},
      {R"("type": "Walker", "to": [0, 2], "speed": 10)", Walker{{walker_box(feet), {-32, 0}, 10}}},
      {R"("type": "spring")", Spring{spring_box(feet), 160}},
      {R"("type": "spring", "height": "3 tiles")", Spring{spring_box(feet), 96}},
      {R"("type": "wind", "acceleration": [600, -50])", Wind{tile, {600, -50}}},
      {R"("type": "solid")", Solid{tile}},
      {R"("type": "solid", "drop": [0.5, 0], "one_way": true, "surface": "ice")",
       Solid{tile, 16, 0, true, Surface::ice}},
      {R"("type": "hazard", "size": ["8 px", 2])", Zone{{32, 64, 40, 128}, Zone::Kind::hazard}},
      {R"("type": "water")", Zone{tile, Zone::Kind::water}},
      {R"("type": "ladder")", Zone{tile, Zone::Kind::ladder}},
      {R"("type": "goal")", Zone{tile, Zone::Kind::goal}},
      {R"("type": "checkpoint")", Zone{tile, Zone::Kind::checkpoint}},
      {R"("type": "gem")", Zone{tile, Zone::Kind::gem}},
  };
  for (const auto& [members, object] : objects) {
    const LevelFile file = level_from(level_with(R"({"at": [1, 2], )" + members + "}"));
    EXPECT_EQ(file.level.plan().objects, std::vector{object}) << members;
    EXPECT_TRUE(file.warnings.empty()) << members;
  }
}

TEST(LevelObjects, ASignIsArtAndKeepsItsButtonNames) {
  const LevelFile file = level_from(level_with(R"({"type": "sign", "at": [1, 2], "text": "{move}, then {jump} :-{"})"));
  EXPECT_EQ(file.art.signs, (std::vector<Sign>{{{48, 96}, "{move}, then {jump} :-{"}}));
  EXPECT_TRUE(file.level.plan().objects.empty());
  EXPECT_TRUE(file.warnings.empty());
}

TEST(LevelObjects, ASlopeMayDropItsFullHeightWhereverItStands) {
  for (int tenths = 1; tenths < 30; ++tenths) {
    const std::string text =
        level_with(R"({"type": "solid", "drop": [1, 0], "at": [)" + std::to_string(tenths) + "e-1, 0.3]}");
    EXPECT_EQ(std::get<Solid>(level_from(text).level.plan().objects.at(0)).left_drop, 32);
  }
}

TEST(LevelObjects, AMistakeIsNamedWhereItIs) {
  expect_each(Reader::objects,
              {
                  {"@5", "expected an object"},
                  {R"(@{"at": [1, 2]})", "\"type\" is missing"},
                  {R"({"type": @"platfrom", "at": [1, 2]})", "did you mean \"platform\"?"},
                  {R"(@{"type": "walker"})", "\"at\" is missing"},
                  {R"(@{"type": "wind", "at": [1, 2]})", "\"acceleration\" is missing"},
                  {R"(@{"type": "sign", "at": [1, 2]})", "\"text\" is missing"},
                  {R"({"type": "walker", "at": @[1,5, 2]})", "decimal commas"},
                  {R"({"type": "walker", "at": @"1, 2"})", "expected two numbers"},
                  {R"({"type": "walker", "at": [@"x", 2]})", "at is \"x\""},
                  {R"({"type": "walker", "at": [1, 2], "speed": @-4})", "from 0 to 5000 px/s"},
                  {R"({"type": "platform", "at": [1, 2], "size": [@0, 1]})", "size is 0; expected a number above 0"},
                  {R"({"type": "solid", "at": [1, 2], "drop": [@2, 0]})", "from 0 to 1 tiles"},
                  {R"({"type": "solid", "at": [1, 2], "drop": @[1, 1]})", "both ends drop"},
              });
}

TEST(LevelObjects, AKeyOfAnotherObjectIsAWarning) {
  expect_each(Reader::objects,
              {
                  {R"({"type": "platform", "at": [1, 2], @"oneWay": true})", "did you mean \"one_way\"?"},
                  {R"({"type": "spring", "at": [1, 2], @"speed": 5})", "expected type, at or height"},
              },
              Problem::Severity::warning);
}

TEST(LevelObjects, WhatIsLegalButCannotBeMeantGetsANote) {
  expect_each(Reader::objects,
              {
                  {R"({"type": "walker", "at": @[64, 96]})", "outside the level, which is 8 by 4 tiles"},
                  {R"({"type": "sign", "at": @[-2, 1], "text": ""})", "outside the level"},
                  {R"({"type": "spring", "at": [1, 2], "height": @5})", "did you mean \"5 tiles\"?"},
                  {R"({"type": "sign", "at": [1, 2], "text": @"{move} and {jmup}"})", "did you mean \"jump\"?"},
              },
              Problem::Severity::note);
  expect_each(Reader::level, {{R"({"tiles": ["."], "start": @[48, 96]})", "outside the level"}},
              Problem::Severity::note);
}

TEST(LevelObjects, OneAboveTheOpenTopOrOnItsWayInGetsNoNote) {
  EXPECT_TRUE(
      level_from(level_with(R"({"type": "gem", "at": [1, -3]}, {"type": "platform", "at": [-5, 1], "to": [2, 1]})"))
          .warnings.empty());
}

} // namespace
} // namespace hangtime::test
