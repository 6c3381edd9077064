#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

/// The last tick took the player over the edge, so the next is the first airborne one.
Scene just_off_a_ledge(double coyote_time) {
  Scene scene{stacked({{"P....", "#...."}, repeated(20, ".")})};
  return scene.set("jump.coyote_time", coyote_time).play_until_airborne("right").forget();
}

TEST(CoyoteTime, OfZeroAllowsNoJumpInTheAir) { EXPECT_EQ(just_off_a_ledge(0).play("1 jump").count(Event::jump), 0); }

TEST(CoyoteTime, LastsExactlyItsTicks) {
  EXPECT_EQ(just_off_a_ledge(0.1).play("11; 1 jump").count(Event::jump), 1);
  EXPECT_EQ(just_off_a_ledge(0.1).play("12; 1 jump").count(Event::jump), 0);
}

TEST(CoyoteTime, IsSpentByAJump) {
  for (const Scene& start : {just_off_a_ledge(0.2), Scene{plain()}.set("jump.coyote_time", 0.2)}) {
    for (const char* script : {"60 jump", "2 jump; 1; 57 jump"}) {
      Scene scene = start;
      scene.set("jump.release", "none").play(script);
      EXPECT_EQ(scene.count(Event::jump), 1) << script;
      EXPECT_NEAR(scene.rise(), 96, 0.1) << script;
    }
  }
}

TEST(CoyoteTime, IsNotRenewedByAWall) {
  Scene scene{stacked({{"P.#", "#.#"}, repeated(20, "..#")})};
  scene.set("jump.coyote_time", 0.1).play_until_airborne("right").play("30 right");
  ASSERT_EQ(scene.body().right, 64);
  EXPECT_EQ(scene.play("1 right jump").count(Event::jump), 0);
}

/// Whether a press this many ticks before the first tick on the ground makes a jump.
bool jumps_when_pressed_early(double buffer_time, int early) {
  Scene scene{"P", ".", ".", ".", "#"};
  scene.set("jump.buffer_time", buffer_time);
  const int landing = Scene{scene}.play_until(Event::land).ticks();
  return scene.play(std::to_string(landing - early) + "; 1s jump").count(Event::jump) == 1;
}

TEST(JumpBuffer, LastsExactlyItsTicks) {
  EXPECT_TRUE(jumps_when_pressed_early(0.1, 12));
  EXPECT_FALSE(jumps_when_pressed_early(0.1, 13));
  EXPECT_TRUE(jumps_when_pressed_early(0, 0));
  EXPECT_FALSE(jumps_when_pressed_early(0, 1));
}

TEST(JumpBuffer, TurnsAnEarlyTapIntoALowJump) {
  Scene scene{plain()};
  scene.set("jump.buffer_time", 0.2).put({100, 30}).play("1 jump").play_until(Event::jump).forget().play("1s");
  EXPECT_NEAR(scene.rise(), 96.0 / 4, 3);
}

TEST(CornerCorrection, SlipsAHeadPastACornerClippedByAtMostItsSize) {
  for (const int side : {-1, 1}) {
    Scene scene{".#.", //
                "...", //
                "P..", //
                "###"};
    const Vec2 clipping_by_six{48.0 + side * 20, 96};
    EXPECT_EQ(Scene{scene}.set("jump.corner_correction", 5.9).put(clipping_by_six).play("1s jump").rise(), 36);
    scene.set("jump.corner_correction", 6).put(clipping_by_six).play("1s jump");
    EXPECT_NEAR(scene.rise(), 96, 0.1);
    EXPECT_EQ(scene.travel().x, side * 6);
  }
}

TEST(CornerCorrection, IsNotFooledByASeamInTheCeiling) {
  Scene scene{"####", //
              "....", //
              "P...", //
              "####"};
  scene.set("jump.corner_correction", 10).put({56, 96}).play("1s jump");
  EXPECT_EQ(scene.rise(), 36);
  EXPECT_EQ(scene.travel().x, 0);
}

TEST(LedgeNudge, LiftsFeetThatMissByAtMostItsSize) {
  Scene scene{"..#", //
              "P.#", //
              "###"};
  scene.set("jump.height", 61);
  EXPECT_TRUE(Scene{scene}.set("jump.ledge_nudge", 4).play("1s right jump").stands_on_row(0));
  EXPECT_TRUE(Scene{scene}.set("jump.ledge_nudge", 2).play("1s right jump").stands_on_row(2));
}

TEST(ApexHang, LightensGravityNearTheTopOnlyWhileJumpIsHeld) {
  Scene scene{plain()};
  scene.set("jump.apex_gravity_scale", 0.5).play("50 jump");
  const double before = scene.velocity().y;
  EXPECT_NEAR(Scene{scene}.play("1 jump").velocity().y - before, 17.5 / 2, 1e-9);
  EXPECT_NEAR(Scene{scene}.play("1").velocity().y - before, 17.5, 1e-9);
}

TEST(QuickTurn, HelpsOnlyAgainstTheMotion) {
  Scene scene{plain()};
  EXPECT_DOUBLE_EQ(scene.set("run.turn_scale", 2).play("6 right").velocity().x, 120);
  EXPECT_DOUBLE_EQ(scene.play("2 left").velocity().x, 40);
}

TEST(FastFall, RaisesGravityAndTerminalVelocityWhileDownIsHeld) {
  Scene scene{plain()};
  scene.set("fall.fast_scale", 2).put({100, -5000});
  EXPECT_DOUBLE_EQ(scene.play("1 down").velocity().y, 35);
  EXPECT_EQ(scene.play("1s down").velocity().y, 1800);
  EXPECT_EQ(scene.play("1").velocity().y, 900);
}

} // namespace
} // namespace hangtime::test
