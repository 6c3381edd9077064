#include "playthrough/attempt.hpp"
#include "playthrough/playing.hpp"
#include "support/project.hpp"

namespace hangtime::test {
namespace {

const DialSetting high_jump{find_tunable("jump.height"), 192};
const DialSetting quick_run{find_tunable("run.max_speed"), 520};
const DialSetting slow_jump{find_tunable("jump.time_to_apex"), 1};

/// A gap of nine tiles, which the built-in jump does not clear.
SharedLevel gap_room(const std::string& heights = "96, 192") {
  return std::make_shared<const LevelFile>(read_level(Source{"room", R"({
    "tiles": ["", "", "", "", "", "", "", ".P.......................G", "#########.........########"],
    "dials": [{"key": "jump.height", "notches": [)" + heights + R"(]}, {"key": "run.max_speed", "notches": [260, 520]},
              {"key": "jump.time_to_apex", "notches": [0.4, 1]}]})"}));
}

TEST(TurnedDials, OnlyOneIsOffItsRestAndItOutlastsOtherChanges) {
  Playthrough game{gap_room(), Physics{}};
  game.turn_dials(high_jump);
  game.turn_dials(quick_run);
  game.set_physics(physics_with({"fall.max_speed=500"}));
  game.restart();
  EXPECT_EQ(game.physics().tuning(), physics_with({"fall.max_speed=500", "run.max_speed=520"}).tuning());
  EXPECT_EQ(game.physics_at_rest().tuning().run_max_speed, 260);
}

TEST(TurnedDials, SpringBackWhenAnEditTakesTheNotchAway) {
  Playthrough game{gap_room(), Physics{}};
  game.turn_dials(high_jump);
  game.set_level(gap_room("96, 128, 192"));
  EXPECT_EQ(game.dials(), high_jump);
  game.set_level(gap_room("96, 128"));
  EXPECT_EQ(game.physics().tuning(), Tuning{});
}

TEST(TurnedDials, AreRewoundAndTheFutureTurnsThemAgain) {
  Playthrough game{gap_room(), Physics{}};
  play(game, "10 right");
  game.turn_dials(quick_run);
  play(game, "30 right");
  const Vec2 end = game.state().player.position;
  game.rewind(5);
  EXPECT_TRUE(game.dials().is_at_rest());
  Future future;
  future.work_out(game, 1);
  EXPECT_EQ(future.path.at(35), end);
  game.rewind(20);
  EXPECT_EQ(game.physics().tuning().run_max_speed, 520);
}

TEST(TurnedDials, ARecordingCarriesThemThroughEditsAndRewinds) {
  Recorder recorder;
  Playthrough game{gap_room(), Physics{}, {.recorder = &recorder}};
  game.turn_dials(high_jump);
  play(game, "20 jump");
  game.set_physics(physics_with({"fall.max_speed=500"}));
  game.turn_dials(slow_jump);
  play(game, "20 jump");
  game.rewind(10);
  game.set_level(gap_room("96, 128, 192"));
  play(game, "10 right");
  game.set_level(gap_room("96, 128"));
  play(game, "60 right");
  EXPECT_THAT(recorder.text(), testing::HasSubstr("\"version\": 3"));

  Replay replay{JsonDocument{{"run", recorder.text()}}.root()};
  Playthrough again{replay.first_level(), replay.first_physics()};
  while (replay.advance(again)) {
  }
  EXPECT_EQ(replay.first_difference(), std::nullopt);
  EXPECT_EQ(again.state(), game.state());
  EXPECT_EQ(again.file()->dials, game.file()->dials);
}

TEST(TurnedDials, ARecordingOfVersion3StillOpensAndVerifies) {
  Replay replay = Replay::read(project_file("tests/playthrough/fixtures/recording-v3.json"));
  Playthrough game{replay.first_level(), replay.first_physics()};
  while (replay.advance(game)) {
  }
  EXPECT_EQ(replay.first_difference(), std::nullopt);
  EXPECT_TRUE(game.state().finished);
}

/// Jumps at the edge, lets go of jump past the top and of right on the way down, and falls into the gap.
Attempt missed_jump(Playthrough& game) {
  play(game, "118 right\n60 right jump\n25 right");
  while (!game.state().player.dead) game.tick({});
  return {game, game.cursor()};
}

TEST(Attempt, WithTheDialsAsTheyWereItGoesAsItWent) {
  Playthrough game{gap_room(), Physics{}};
  const Future trail = missed_jump(game).redrawn(game);
  EXPECT_EQ(trail.path, trail.old_path);
  EXPECT_TRUE(trail.ghosts.back().player.dead);
}

TEST(Attempt, AFasterRunJumpsFromTheSameEdgeAndASlowerJumpIsHeldToItsTop) {
  Playthrough game{gap_room(), Physics{}};
  const Attempt attempt = missed_jump(game);
  for (const DialSetting& setting : {quick_run, slow_jump}) {
    game.turn_dials(setting);
    EXPECT_TRUE(attempt.redrawn(game).ghosts.back().finished) << setting.key->key;
  }
  game.turn_dials(high_jump);
  EXPECT_TRUE(attempt.redrawn(game).ghosts.back().player.dead) << "height is the wrong dial";
}

} // namespace
} // namespace hangtime::test
