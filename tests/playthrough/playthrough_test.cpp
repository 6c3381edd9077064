#include "playthrough/playing.hpp"

#include "formats/disk.hpp"
#include "hangtime/step.hpp"
#include "support/project.hpp"

namespace hangtime::test {
namespace {

TEST(Playthrough, ATickIsAStepAndRemembersTheStateBefore) {
  Playthrough game{flat_level(), Physics{}};
  State expected = start_state(game.level(), game.physics());
  for (int tick = 0; tick < 120; ++tick) {
    const State before = expected;
    const Buttons buttons{Button::right, Button::jump};
    ASSERT_EQ(game.tick(buttons), step(game.level(), game.physics(), expected, buttons));
    ASSERT_EQ(game.state(), expected);
    ASSERT_EQ(game.previous(), before);
  }
}

TEST(Playthrough, WritesTheStartAndEveryTickToItsTrace) {
  const Scratch scratch;
  TraceWriter trace{scratch / "trace.csv"};
  Playthrough game{flat_level(), Physics{}, {.trace = &trace}};
  play(game, "1\n1 jump");
  trace.flush();
  EXPECT_THAT(read_bytes(scratch / "trace.csv"),
              testing::MatchesRegex("tick[^\n]*\n0,48.000,96.000[^\n]*\n1,[^\n]*,\n2,[^\n]*,jump\n"));
}

TEST(Playthrough, ARespawnIsNotDrawnAsASlideAcrossTheLevel) {
  Playthrough game{level_of({"P..^", "####"}), Physics{}};
  for (int tick = 0; !game.tick({Button::right}).has(Event::respawn); ++tick) ASSERT_LT(tick, 500);
  EXPECT_EQ(game.previous().player.position, game.state().player.position);
}

TEST(Playthrough, RestartBringsBackTheStartAndTheGems) {
  Playthrough game{level_of({"P*C.....", "########"}), Physics{}};
  const State start = game.state();
  ASSERT_TRUE(play(game, "0.5s right").has(Event::gem));
  game.restart();
  EXPECT_EQ(game.state(), start);
  EXPECT_EQ(game.previous(), start);
  EXPECT_TRUE(play(game, "0.5s right").has(Event::gem));
}

TEST(Playthrough, BeginStartsAnotherLevelWithNoHistory) {
  Playthrough game{flat_level(), Physics{}};
  play(game, "10 right");
  game.begin(level_of({"..P", "###"}), physics_with({"tick_rate=60"}));
  EXPECT_EQ(game.state().player.position, (Vec2{80, 32}));
  EXPECT_EQ(game.physics().tuning().tick_rate, 60);
  EXPECT_EQ(game.history().size(), 1U);
}

TEST(Playthrough, NewPhysicsLeavesThePlayerBeAndShapesTheNextTick) {
  Playthrough game{flat_level(), Physics{}};
  play(game, "0.5s right");
  const State before = game.state();
  game.set_physics(physics_with({"run.max_speed=400"}));
  EXPECT_EQ(game.state(), before);
  play(game, "0.5s right");
  EXPECT_EQ(game.state().player.velocity.x, 400);
}

TEST(Playthrough, ANewTickRateKeepsTheTimeAndWhatIsLeftOfATimer) {
  Playthrough game{level_of({"P^", "##"}), physics_with({"tick_rate=100", "respawn.delay=1"})};
  for (int tick = 0; !game.tick({Button::right}).has(Event::die); ++tick) ASSERT_LT(tick, 500);
  play(game, "0.5s");
  const double time = game.state().time;
  game.set_physics(physics_with({"tick_rate=1000", "respawn.delay=1"}));
  EXPECT_EQ(game.state().time, time);
  EXPECT_FALSE(play(game, "0.48s").has(Event::respawn));
  EXPECT_TRUE(play(game, "0.04s").has(Event::respawn));
}

TEST(Playthrough, APlayerWhoGrowsIsPushedOutOfTheWall) {
  Playthrough game{level_of({"#...", "#P..", "####"}), Physics{}};
  game.set_physics(physics_with({"player.width=40"}));
  EXPECT_EQ(game.state().player.position, (Vec2{52, 64}));
}

TEST(Playthrough, AnEditElsewhereInTheLevelChangesNothing) {
  Playthrough game{level_of({"P.......", "########"}), Physics{}};
  play(game, "20 right jump");
  const State before = game.state();
  game.set_level(level_of({"P......#", "########"}));
  EXPECT_EQ(game.state(), before);
  EXPECT_EQ(game.level().tile(7, 0), Tile::solid);
}

TEST(Playthrough, AWallBuiltOnThePlayerMovesThemOut) {
  Playthrough game{level_of({"...", ".P.", "###"}), Physics{}};
  game.set_level(level_of({"P..", "###", "###"}));
  EXPECT_EQ(game.state().player.position, (Vec2{48, 32}));
  EXPECT_EQ(game.previous(), game.state());
}

TEST(Playthrough, AFloorTakenAwayLetsThePlayerFall) {
  Playthrough game{level_of({".P.", "###"}), Physics{}};
  game.set_level(level_of({".P.", "#.#"}));
  EXPECT_FALSE(game.state().player.grounded);
  EXPECT_TRUE(play(game, "0.4s").has(Event::die));
}

TEST(Playthrough, PlacePutsThePlayerAtRestThereOrAtTheNearestFreePlace) {
  Playthrough game{flat_level(), Physics{}};
  play(game, "20 right jump");
  game.place({500, 10});
  EXPECT_EQ(game.state().player.position, (Vec2{500, 10}));
  EXPECT_EQ(game.state().player.velocity, Vec2{});
  EXPECT_EQ(game.previous(), game.state());
  game.place({500, 104});
  EXPECT_EQ(game.state().player.position, (Vec2{500, 96}));
}

} // namespace
} // namespace hangtime::test
