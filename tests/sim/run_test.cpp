#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

TEST(Running, AcceleratesUpToTheTopSpeed) {
  Scene scene{plain()};
  EXPECT_DOUBLE_EQ(scene.play("6 right").velocity().x, 120);
  EXPECT_EQ(scene.play("1s right").velocity().x, 260);
}

TEST(Running, SlowsByFrictionAndStopsDead) {
  Scene scene{plain()};
  EXPECT_NEAR(scene.play("1s right; 6").velocity().x, 260 - 140, 1e-9);
  EXPECT_EQ(scene.play("6").velocity().x, 0);
  EXPECT_EQ(scene.forget().play("1s").travel(), Vec2{});
}

TEST(Running, TakesLeftWithRightAsNeither) {
  Scene scene{plain()};
  scene.play("1s right");
  EXPECT_EQ(Scene{scene}.play("5 left right").player(), Scene{scene}.play("5").player());
}

TEST(Running, HasLessControlAndLessFrictionInTheAir) {
  Scene scene{plain()};
  EXPECT_NEAR(scene.play("12 right jump").velocity().x, 240 * 0.65, 1e-9);
  EXPECT_NEAR(scene.play("12 jump").velocity().x, 240 * 0.65 - 40, 1e-9);
}

TEST(Running, LetsSpeedAboveTheTopFadeByFriction) {
  Scene scene{plain()};
  scene.put(scene.feet(), {800, 0});
  EXPECT_NEAR(scene.play("12 right").velocity().x, 800 - 280, 1e-9);
  EXPECT_EQ(scene.play("1s right").velocity().x, 260);
}

TEST(Ice, LeavesAShareOfAccelerationAndFriction) {
  Scene scene{plain('I')};
  EXPECT_NEAR(scene.play("12 right").velocity().x, 240 * 0.15, 1e-9);
  EXPECT_NEAR(scene.play("2s right; 12").velocity().x, 260 - 280 * 0.15, 1e-9);
}

TEST(Conveyor, CarriesItsOwnWay) {
  EXPECT_NEAR(Scene{plain('>')}.play("1s").travel().x, 96, 0.01);
  EXPECT_NEAR(Scene{plain('<')}.play("1s").travel().x, -96, 0.01);
  EXPECT_NEAR(Scene{plain('<')}.play("1s right").velocity().x, 260 - 96, 0.01);
}

TEST(Conveyor, StopsCarryingAtAWall) {
  Scene scene{"P.#", //
              ">>>"};
  scene.play("1s");
  EXPECT_EQ(scene.body().right, 64);
  EXPECT_EQ(scene.velocity(), Vec2{});
}

TEST(Conveyor, LendsItsSpeedToEachJumpWithoutPilingItUp) {
  Scene scene{plain('>')};
  scene.set("run.air_friction", 0).set("run.friction", 0);
  for (int hop = 0; hop < 5; ++hop) {
    EXPECT_NEAR(scene.play("1; 5 jump").velocity().x, 96, 0.01);
    scene.play_until(Event::land);
  }
}

} // namespace
} // namespace hangtime::test
