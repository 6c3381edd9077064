#include "support/scene.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace hangtime::test {
namespace {

TEST(Jump, TakesItsGravityAndLaunchFromHeightAndTime) {
  Scene scene{plain()};
  scene.set("jump.exact", "false");
  EXPECT_DOUBLE_EQ(scene.physics().gravity(), 1200);
  EXPECT_DOUBLE_EQ(scene.physics().launch_speed(), 480);
}

TEST(Jump, MovesByTheNewVelocityOnTheTickOfThePress) {
  Scene scene{plain()};
  scene.set("jump.exact", "false").play("1 jump");
  EXPECT_DOUBLE_EQ(scene.velocity().y, -470);
  EXPECT_NEAR(scene.rise(), 470.0 / 120, 1e-4);
}

TEST(Jump, FallsShortByTheBareFormulas) {
  for (const auto& [rate, height] : {std::pair{30, 88}, {60, 92}, {120, 94}, {240, 95}}) {
    Scene scene{plain()};
    EXPECT_NEAR(scene.set("jump.exact", "false").set("tick_rate", rate).play("1s jump").rise(), height, 0.01);
  }
}

void expect_the_arc_asked_for(int rate, double height, double time, double hang) {
  SCOPED_TRACE(testing::Message() << height << " px in " << time << " s at " << rate << " Hz, hang " << hang);
  Scene scene{plain()};
  scene.set("tick_rate", rate).set("jump.height", height).set("jump.time_to_apex", time);
  scene.set("jump.apex_gravity_scale", hang).play(std::to_string(time + 0.2) + "s jump");
  EXPECT_GE(scene.rise(), height);
  EXPECT_LE(scene.rise(), height + 0.1);
  const auto rising = [](const Moment& moment) { return moment.velocity.y < 0; };
  EXPECT_NEAR(std::count_if(scene.past().begin(), scene.past().end(), rising), time * rate, 1.001);
}

TEST(Jump, PeaksAtItsHeightAndOnTimeAtAnyTickRateWithOrWithoutHang) {
  for (const int rate : {30, 47, 60, 120, 144, 240, 1000}) {
    for (const auto& [height, time] : {std::pair{96, 0.4}, {8, 0.1}, {8, 2.0}, {1000, 0.1}, {1000, 2.0}, {150, 0.33}}) {
      for (const double hang : {1.0, 0.5, 0.05}) expect_the_arc_asked_for(rate, height, time, hang);
    }
  }
}

TEST(Jump, GetsOntoALedgeAsHighAsItselfAndNoHigher) {
  Scene scene{"....", //
              "..##", //
              ".P##", //
              "####"};
  EXPECT_TRUE(Scene{scene}.set("jump.height", "2 tiles").play("1s right jump").stands_on_row(1));
  EXPECT_TRUE(Scene{scene}.set("jump.height", 63.8).play("1s right jump").stands_on_row(3));
}

TEST(Jump, NeedsANewPressEachTime) {
  Scene scene{plain()};
  scene.set("jump.buffer_time", 0.1).play("3s jump");
  EXPECT_EQ(scene.count(Event::jump), 1);
  EXPECT_EQ(scene.count(Event::land), 1);
}

TEST(Jump, StopsAtACeiling) {
  Scene scene{"#", ".", "P", "#"};
  scene.play("1s jump");
  EXPECT_EQ(scene.rise(), 64 - 28);
  EXPECT_EQ(scene.past()[scene.apex_tick()].velocity.y, 0);
}

TEST(Release, CutsTheUpwardSpeedOnce) {
  Scene scene{plain()};
  const double before = scene.play("6 jump").velocity().y;
  EXPECT_DOUBLE_EQ(scene.play("1").velocity().y, before / 2 + 10);
  EXPECT_DOUBLE_EQ(scene.play("1 jump; 1").velocity().y, before / 2 + 30);
}

TEST(Release, CanAddGravityInstead) {
  Scene scene{plain()};
  const double before = scene.set("jump.release", "gravity").play("6 jump").velocity().y;
  EXPECT_DOUBLE_EQ(scene.play("2").velocity().y, before + 60);
}

TEST(Release, CanDoNothing) {
  EXPECT_NEAR(Scene{plain()}.set("jump.release", "none").play("1 jump; 1s").rise(), 96, 0.1);
}

TEST(Release, LeavesAFallAlone) {
  Scene scene{plain()};
  scene.play("60 jump");
  EXPECT_EQ(Scene{scene}.play("5").velocity(), Scene{scene}.play("5 jump").velocity());
}

TEST(Fall, HasStrongerGravityUpToTheTerminalVelocity) {
  Scene scene{plain()};
  EXPECT_DOUBLE_EQ(scene.put({100, -2000}).play("1").velocity().y, 1.75 * 10);
  EXPECT_EQ(scene.play("1s").velocity().y, 900);
}

} // namespace
} // namespace hangtime::test
