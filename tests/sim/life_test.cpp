#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

TEST(Start, IsAtRestOnTheMiddleOfItsTilesBottomEdge) {
  const Scene scene{".P.", "###"};
  EXPECT_EQ(scene.feet(), (Vec2{48, 32}));
  EXPECT_EQ(scene.velocity(), Vec2{});
  EXPECT_TRUE(scene.player().grounded);
  EXPECT_FALSE((Scene{".P.", "#.#"}.player().grounded));
}

TEST(Start, InsideASolidMovesToTheNearestFreePlaceUpwardsFirst) {
  EXPECT_EQ((Scene{"...", ".P.", "..."}.add(Solid{tiles(1, 1, 1, 1)}).feet()), (Vec2{48, 32}));
  EXPECT_EQ((Scene{"#..", "#P.", "###"}.set("player.width", 40).feet()), (Vec2{52, 64}));
}

TEST(Spikes, KillAndTheRespawnIsQuick) {
  Scene scene{"P.^.", //
              "####"};
  scene.play_until(Event::die, "right").forget().play_until(Event::respawn, "right");
  EXPECT_EQ(scene.ticks(), 42);
  EXPECT_EQ(scene.player(), (Scene{"P.^.", "####"}.player()));
}

TEST(Spikes, HurtInLessThanTheirPicture) {
  Scene scene{"P.^.v.", //
              "######"};
  EXPECT_EQ(scene.put({64 - 10 + 4, 32}).play("1").count(Event::die), 0);
  EXPECT_EQ(scene.put({80, 20}).play("1").count(Event::die), 0);
  EXPECT_EQ(scene.put({64 - 10 + 6, 32}).play("1").count(Event::die), 1);
  EXPECT_EQ(scene.put({144, 32}).play("1").count(Event::die), 1);
}

TEST(Pit, KillsOnceThePlayerIsOutOfSight) {
  Scene scene{"P", "."};
  EXPECT_NEAR(scene.play_until(Event::die).body().top, 64 + 2.5, 2.5);
}

TEST(Goal, EndsTheRunOnce) {
  Scene scene{"P.G...", //
              "######"};
  scene.play_until(Event::goal, "right").forget().play("1s right jump");
  EXPECT_TRUE(scene.state().finished);
  EXPECT_EQ(scene.travel(), Vec2{});
  EXPECT_EQ(scene.count(Event::goal), 0);
}

TEST(Checkpoint, IsWhereThePlayerComesBackWithTheGemsStillTaken) {
  Scene scene{"P.C.*.^", //
              "#######"};
  EXPECT_EQ(scene.play_until(Event::respawn, "right").feet(), (Vec2{80, 32}));
  scene.play_until(Event::die, "right");
  EXPECT_EQ(scene.count(Event::checkpoint), 1);
  EXPECT_EQ(scene.count(Event::gem), 1);
}

TEST(Checkpoint, IsTheNearerOfTwoTouchedAtOnce) {
  const Scene scene{"PCC.", //
                    "####"};
  EXPECT_EQ(Scene{scene}.put({62, 32}).play("1s").state().respawn_point.x, 48);
  EXPECT_EQ(Scene{scene}.put({66, 32}).play("1s").state().respawn_point.x, 80);
  EXPECT_EQ(Scene{scene}.put({66, 32}).play("1s").count(Event::checkpoint), 1);
}

TEST(NoDeath, SpikesAndCrushersDoNothingAndAPitThrowsThePlayerBack) {
  Scene scene{"........", "........", "P^......", "###..###", "###..###"};
  scene.set("respawn.no_death", "true").play_until_airborne("right").play_until(Event::spring).play("1.5s right");
  EXPECT_TRUE(scene.stands_on_row(3));
  scene.add(Platform{{tiles(6, 0, 2, 1), {0, 64}, 100}}).play("3s");
  EXPECT_EQ(scene.count(Event::die), 0);
}

} // namespace
} // namespace hangtime::test
