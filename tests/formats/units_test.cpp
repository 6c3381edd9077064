// A physics file in another game's pixels and frames.
#include "formats/physics_writer.hpp"
#include "reading.hpp"

namespace hangtime::test {
namespace {

Tuning tuning_from(const std::string& text) { return tuning_of(physics_from(text).settings); }

TEST(Units, ScaleLengthsAndFramesWhereverInTheFileTheyStand) {
  const Tuning tuning = tuning_from(R"({"jump": {"height": 52, "coyote_time": "3 frames", "release_cut": 0.4},
    "run": {"max_speed": "2.5 px/frame", "acceleration": "0.25 px/frame^2", "friction": "0.5 px/frame²"},
    "stomp.height": "2 tiles", "units": {"tile_size": 16, "frame_rate": 50}})");
  EXPECT_DOUBLE_EQ(tuning.jump_height, 104);
  EXPECT_DOUBLE_EQ(tuning.jump_coyote_time, 0.06);
  EXPECT_DOUBLE_EQ(tuning.jump_release_cut, 0.4);
  EXPECT_DOUBLE_EQ(tuning.run_max_speed, 250);
  EXPECT_DOUBLE_EQ(tuning.run_acceleration, 1250);
  EXPECT_DOUBLE_EQ(tuning.run_friction, 2500);
  EXPECT_DOUBLE_EQ(tuning.stomp_height, 64);
  EXPECT_EQ(tuning.fall_max_speed, Tuning{}.fall_max_speed) << "what is left out is not scaled";
}

TEST(Units, GravityAndLaunchSpeedGiveTheHeightAndTime) {
  const Tuning tuning = tuning_from(R"({"units.tile_size": 16, "jump": {"gravity": 600, "launch_speed": 240}})");
  EXPECT_DOUBLE_EQ(tuning.jump_height, 96);
  EXPECT_DOUBLE_EQ(tuning.jump_time_to_apex, 0.4);
}

TEST(Units, HalfAPairOrBothPairsAreRefused) {
  EXPECT_THAT(refusal_of([] { physics_from(R"({"jump.gravity": 600})"); }), HasSubstr("launch_speed"));
  EXPECT_THAT(refusal_of([] { physics_from(R"({"jump": {"gravity": 600, "launch_speed": 240, "height": 50}})"); }),
              HasSubstr("height"));
  EXPECT_THAT(refusal_of([] { physics_from(R"({"units.tile_size": 16, "jump.height": 600})"); }), HasSubstr("500"));
}

TEST(Units, ASaveKeepsTheFilesUnitsAndSpellings) {
  const Source file{"physics.json",
                    R"({"units": {"tile_size": 16}, "run": {"max_speed": "2.5 px/frame", "friction": 900},
    "jump": {"gravity": 600, "launch_speed": 240, "coyote_time": "6 frames"}})"};
  const Settings changes =
      settings({{"run.max_speed", 360}, {"run.friction", 1000}, {"jump.coyote_time", 0.05}, {"jump.height", 192}});
  EXPECT_EQ(with_settings(file, changes),
            R"({"units": {"tile_size": 16}, "run": {"max_speed": "3 px/frame", "friction": 500},
    "jump": {"gravity": 1200, "launch_speed": 480, "coyote_time": "3 frames"}})");
}

TEST(Units, WhatWasTypedIsSavedInThatUnitAndMeansTheSameInAnyFile) {
  const Source file{"physics.json", R"({"jump": {"coyote_time": 0.1, "height": 96}})"};
  const Tunable* coyote = find_tunable("jump.coyote_time");
  EXPECT_EQ(with_settings(file, {{coyote, 5.0 / 60}}, Notation{{}, {{coyote, "5 frames"}}}),
            R"({"jump": {"coyote_time": "5 frames", "height": 96}})");
  const Notation of_another_game{{16, 30}, {{coyote, "5 frames"}, {find_tunable("jump.height"), "64 px"}}};
  EXPECT_EQ(with_settings(file, settings({{"jump.coyote_time", 5.0 / 30}, {"jump.height", 128}, {"jump.boost", 64}}),
                          of_another_game),
            R"({"jump": {"coyote_time": "10 frames", "height": "4 tiles", "boost": "2 tiles/s"}})");
}

TEST(Units, TheWindowShowsEveryFileInOneSetOfThem) {
  const Notation file =
      physics_from(R"({"units.tile_size": 8, "run.max_speed": 90, "jump.height": "3 tiles"})").notation;
  const auto shown = [&](const ShownUnits& units, std::string_view name, double value) {
    const Tunable& key = *find_tunable(name);
    return value_text(key, value, units.spelling(key, file));
  };
  EXPECT_EQ(shown({{16}}, "run.max_speed", 360), "180");
  EXPECT_EQ(shown({{16}}, "jump.height", 96), "3 tiles");
  const ShownUnits frames{{16, 50}, ShownUnits::Style::frames};
  EXPECT_EQ(shown(frames, "jump.height", 96), "48 px");
  EXPECT_EQ(shown(frames, "run.max_speed", 360), "3.6 px/frame");
  EXPECT_EQ(shown(frames, "run.friction", 2500), "0.5 px/frame²");
  EXPECT_EQ(shown(frames, "jump.coyote_time", 0.1), "5 frames");
  EXPECT_EQ(shown(frames, "jump.release_cut", 0.5), "0.5");
  EXPECT_EQ(shown(frames, "tick_rate", 120), "120");
}

} // namespace
} // namespace hangtime::test
