#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

Scene below_a_loft() {
  return {".....", //
          "##H##", //
          "..H..", //
          "..H..", //
          "P.H..", //
          "#####"};
}

TEST(Ladder, IsWalkedPastUnlessGrabbed) { EXPECT_EQ(below_a_loft().play("1s right").airborne_ticks(), 0); }

TEST(Ladder, IsClimbedAtItsSpeedAndHoldsWhenLetGo) {
  Scene scene = below_a_loft().put({80, 160});
  EXPECT_EQ(scene.play("0.4s up").travel().y, -60);
  EXPECT_EQ(scene.play("1s").travel().y, -60);
  EXPECT_TRUE(scene.play("1s down").stands_on_row(5));
}

TEST(Ladder, LeadsThroughItsShaftOntoItsTopWithoutAHop) {
  Scene scene = below_a_loft().put({67, 160}).play("2s up");
  EXPECT_TRUE(scene.stands_on_row(1));
  EXPECT_EQ(scene.rise(), 128);
  EXPECT_TRUE(scene.play("2s down").stands_on_row(5));
}

TEST(Ladder, AllowsAJumpOnEveryTickOfTheWayUp) {
  Scene scene = below_a_loft().put({80, 160});
  for (int tick = 0; tick < 120; ++tick) {
    ASSERT_EQ(Scene{scene.play("1 up")}.play("1 up jump").count(Event::jump), 1) << scene.feet();
  }
}

TEST(Ladder, DoesNotSnatchBackAJump) {
  EXPECT_NEAR(below_a_loft().put({80, 160}).play("10 up").forget().play("48 up jump").rise(), 96, 0.1);
}

TEST(Ladder, IsLeftBySteppingOffItsSide) {
  EXPECT_TRUE(below_a_loft().put({80, 160}).play("0.3s up; 1s right").stands_on_row(5));
}

TEST(Ladder, OfAnySizeHasATopToStandOn) {
  Scene scene{".P.", "###"};
  scene.add(Zone{tiles(1, -2.5, 1, 3.5), Zone::Kind::ladder}).play("2s up; 1s");
  EXPECT_TRUE(scene.player().grounded);
  EXPECT_EQ(scene.feet().y, -80);
  EXPECT_TRUE(scene.play("2s down").stands_on_row(1));
}

TEST(Ladder, DownAndJumpLeadsDownFromItsTop) {
  Scene scene{".P", ".H", ".H", "##"};
  EXPECT_EQ(scene.play("2s down jump").count(Event::jump), 0);
  EXPECT_TRUE(scene.stands_on_row(3));
}

} // namespace
} // namespace hangtime::test
