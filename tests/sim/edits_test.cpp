#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

TEST(Place, PutsThePlayerAtRestAliveAndOutOfSolids) {
  Scene scene{"P.^.G", //
              "#####", //
              "#####"};
  scene.play_until(Event::die, "right").put({48, 50});
  EXPECT_TRUE(scene.stands_on_row(1));
  EXPECT_FALSE(scene.player().dead);
  EXPECT_FALSE(scene.put({144, 32}).play_until(Event::goal).put({-500, 32}).state().finished);
  EXPECT_EQ(scene.body().left, 0);
}

TEST(Settle, LeavesThePlayerAndThePlatformsWhereTheyAre) {
  Scene scene{"P....", "....."};
  scene.add(Platform{{tiles(0, 1, 1, 0.5), {128, 0}, 60}}).play("1s").forget().set("tick_rate", 30);
  EXPECT_EQ(scene.travel(), Vec2{});
  EXPECT_NEAR(scene.play("0.5s").travel().x, 30, 0.001);
}

TEST(Settle, KeepsATimersLengthInSeconds) {
  for (const int rate : {30, 1000}) {
    Scene scene{"P"};
    scene.set("respawn.delay", 3).play_until(Event::die).play("1s").set("tick_rate", rate).forget();
    EXPECT_EQ(scene.play_until(Event::respawn).ticks(), 2 * rate);
  }
}

TEST(Settle, FreesAPlayerWhoGrewOrWasBuiltOver) {
  Scene scene{"...", //
              "#P.", //
              "###"};
  scene.play("1s left");
  EXPECT_EQ(Scene{scene}.set("player.width", 40).body().left, 32);
  EXPECT_TRUE(Scene{scene}.redraw({"P..", "###", "###"}).stands_on_row(1));
}

TEST(Settle, NoticesThatTheGroundHasGone) {
  Scene scene{"P", "#"};
  EXPECT_EQ(scene.play("1").redraw({"P", "."}).play("1 jump").count(Event::jump), 0);
}

TEST(CarryOver, KeepsTakenGemsTakenWhenOthersAreAdded) {
  Scene scene{"..P*..", //
              "######"};
  scene.play("1s right").redraw({"*.P*..", "######"}).forget().play_until(Event::gem, "left");
  EXPECT_LT(scene.feet().x, 48);
}

TEST(CarryOver, KeepsBothOfTwoWalkersFromOneSpotGone) {
  Scene scene{"P.", "..", "..", "##"};
  const Walker twin{{walker_box({16, 96})}};
  scene.add(twin).add(twin).play_until(Event::stomp).redraw({"P*", "..", "..", "##"});
  EXPECT_TRUE(is_gone(scene.level(), scene.state(), 0) && is_gone(scene.level(), scene.state(), 1));
  EXPECT_FALSE(is_gone(scene.level(), scene.state(), 1, 0)) << "the new gem";
}

TEST(CarryOver, KeepsACheckpointOnlyWhileItIsThere) {
  Scene scene{"P.C.", //
              "####"};
  scene.play("1s right");
  EXPECT_EQ(Scene{scene}.redraw({".PC.", "####"}).state().respawn_point.x, 80);
  EXPECT_EQ(Scene{scene}.redraw({".P..", "####"}).state().respawn_point.x, 48);
}

} // namespace
} // namespace hangtime::test
