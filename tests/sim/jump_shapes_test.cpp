// The keys that give a jump another game's shape.
#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

Scene open_field() { return Scene{plain()}; }

double rise_of(Scene scene, std::string_view run_up, std::string_view jump) {
  return scene.play(run_up).forget().play(jump).rise();
}

TEST(JumpShapes, AStandingHeldJumpIsExactWhateverElseIsSet) {
  for (const double rate : {30, 60, 120, 1000}) {
    for (const double hold : {0.0, 0.1, 0.25}) {
      for (const char* release : {"cut", "gravity", "limit", "none"}) {
        Scene scene = open_field().set("tick_rate", rate).set("jump.hold_time", hold).set("jump.release", release);
        scene.set("jump.run_bonus", 0.4).set("jump.least_hold", 0.05).set("jump.boost", 80).set("jump.exact", "true");
        EXPECT_NEAR(scene.play("1s jump").rise(), 96.05, 0.051) << rate << " Hz, " << hold << " s, " << release;
      }
    }
  }
}

TEST(JumpShapes, TheRunBonusGrowsWithSpeedToItsShareAtTheTop) {
  const Scene scene = open_field().set("jump.run_bonus", 0.25).set("jump.exact", "true");
  EXPECT_NEAR(rise_of(scene, "1s right", "1s right jump"), 120, 0.2);
  const double halfway = rise_of(scene, "6 right", "1s right jump");
  EXPECT_GT(halfway, 98);
  EXPECT_LT(halfway, 112);
}

TEST(JumpShapes, AHoldKeepsTheLaunchSpeedUntilItsTimeOrTheRelease) {
  Scene held = open_field().set("jump.hold_time", 0.2).set("jump.release_cut", 1);
  Scene released = held;
  const double launch = held.play("1 jump").velocity().y;
  EXPECT_EQ(held.play("23 jump").velocity().y, launch);
  EXPECT_GT(held.play("1 jump").velocity().y, launch);
  EXPECT_GT(released.play("5 jump; 1").velocity().y, launch);
}

TEST(JumpShapes, AnyTapShorterThanTheLeastHoldIsThatLong) {
  const double twelve_ticks = open_field().play("12 jump; 1s").rise();
  EXPECT_EQ(open_field().set("jump.least_hold", 0.1).play("1 jump; 1s").rise(), twelve_ticks);
  EXPECT_EQ(open_field().set("jump.least_hold", 0.1).play("20 jump; 1s").rise(),
            open_field().play("20 jump; 1s").rise());
}

TEST(JumpShapes, ALimitSlowsOnlyARiseThatIsFaster) {
  const Scene scene = open_field().set("jump.release", "limit").set("jump.release_speed", 200);
  EXPECT_NEAR(Scene{scene}.play("2 jump; 1").velocity().y, -190, 0.1);
  EXPECT_EQ(Scene{scene}.play("35 jump; 1s").rise(), Scene{scene}.play("1s jump").rise());
}

TEST(JumpShapes, ABoostGoesTheWayThatIsHeldAndDoesNotPileUp) {
  Scene scene = open_field().set("jump.boost", 100).set("run.overspeed_scale", 0);
  EXPECT_EQ(Scene{scene}.play("1 jump").velocity().x, 0);
  EXPECT_EQ(scene.play("1s left; 1 left jump").velocity().x, -360);
  EXPECT_EQ(scene.play_until(Event::land, "left").play("1 left jump").velocity().x, -360);
}

} // namespace
} // namespace hangtime::test
