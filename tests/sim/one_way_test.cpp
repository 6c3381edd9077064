#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

Scene under_a_shelf(double jump_height) {
  Scene scene{".=.", //
              ".P.", //
              "###"};
  return scene.set("jump.height", jump_height).set("jump.ledge_nudge", 4);
}

TEST(OneWay, HoldsOnlyFeetThatGotAboveIt) {
  EXPECT_TRUE(under_a_shelf(65).play("2s jump").stands_on_row(0));
  Scene short_by_one = under_a_shelf(63).play("2s jump");
  EXPECT_TRUE(short_by_one.stands_on_row(2));
  EXPECT_NEAR(short_by_one.rise(), 63, 0.1);
}

TEST(OneWay, DoesNotLiftFeetThatEnterFromTheSide) {
  Scene scene = under_a_shelf(63).put({21, 1}, {260, 0}).play("1s right");
  EXPECT_EQ(scene.rise(), 0);
  EXPECT_TRUE(scene.stands_on_row(2));
}

TEST(OneWay, CatchesEveryJumpOnItsVeryEdge) {
  for (const double x : {32 - 9, 64 + 9}) {
    Scene scene = under_a_shelf(96).put({x, 0});
    for (int jump = 0; jump < 100; ++jump) {
      ASSERT_TRUE(scene.play(std::to_string(1 + jump % 50) + " jump").play_until(Event::land).stands_on_row(0));
    }
  }
}

TEST(OneWay, LetsDownWithJumpDropThroughToTheNext) {
  Scene scene{"P", "=", "=", "#"};
  EXPECT_TRUE(scene.play("1s down").stands_on_row(1));
  EXPECT_TRUE(scene.play("1s down jump").stands_on_row(2));
  EXPECT_EQ(scene.count(Event::jump), 0);
}

TEST(OneWay, LeavesDownWithJumpAJumpWhereSolidGroundHelpsToHold) {
  Scene scene{"P.", //
              "=#"};
  EXPECT_EQ(scene.put({30, 32}).play("1 down jump").count(Event::jump), 1);
}

} // namespace
} // namespace hangtime::test
