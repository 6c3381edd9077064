#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

Scene in_wind(Vec2 acceleration) {
  return Scene{plain('#', 2001)}.add(Wind{tiles(0, -1000, 2001, 1001), acceleration});
}

TEST(Winds, AccelerateOnlyWhileTheMiddleOfThePlayerIsInside) {
  Scene scene{plain()};
  scene.add(Wind{tiles(0, -10, 2, 11), {600, 0}});
  EXPECT_NEAR(scene.put({63, -100}).play("1").velocity().x, 5, 0.2);
  EXPECT_EQ(scene.put({65, -100}).play("1").velocity().x, 0);
}

TEST(Winds, LengthenAndShortenARunningJump) {
  const auto distance = [](double wind) {
    return in_wind({wind, 0}).play("1s right").forget().play_until(Event::land, "right jump").travel().x;
  };
  EXPECT_GT(distance(600), distance(0) + 32);
  EXPECT_LT(distance(-600), distance(0) - 32);
}

TEST(Winds, GiveABoundedSpeed) {
  EXPECT_NEAR(in_wind({600, 0}).play("20s right").velocity().x, 260 + 600.0 / 6, 0.01);
  EXPECT_EQ(in_wind({0, -50'000}).play("5s").velocity().y, -900);
}

TEST(Winds, AddToGravityAndToEachOther) {
  EXPECT_NEAR(in_wind({0, -400}).play("2s jump").rise(), 96 * 1.5, 2);
  EXPECT_EQ(in_wind({600, 0}).add(Wind{tiles(0, 0, 2001, 1), {-600, 0}}).play("1s").travel(), Vec2{});
}

TEST(Winds, StoreNoSpeedAgainstAWall) {
  Scene scene{"P#", "##"};
  EXPECT_EQ(scene.add(Wind{tiles(0, 0, 2, 1), {3000, 0}}).play("1s right").velocity(), Vec2{});
}

TEST(Winds, DieAwayCompletelyOnceLeft) {
  Scene scene{plain()};
  EXPECT_EQ(scene.add(Wind{tiles(100, 0, 1, 1), {3000, 0}}).play("3s").velocity(), Vec2{});
  EXPECT_GT(scene.travel().x, 16);
}

TEST(Bounce, GivesBackItsShareOfTheLandingSpeed) {
  EXPECT_EQ(Scene{plain('B')}.put({100, -500}).play_until(Event::bounce).velocity().y, -900 * 0.8);
  EXPECT_EQ(Scene{plain()}.set("bounce.ground", 0.5).put({100, -500}).play_until(Event::bounce).velocity().y, -450);
  EXPECT_EQ(Scene{plain()}.put({100, -500}).play("2s").count(Event::bounce), 0);
}

TEST(Bounce, ComesToRestUnderAnyGravityAtAnyTickRate) {
  for (const int rate : {30, 120}) {
    for (const auto& [time_to_apex, wind] : {std::pair{0.4, 0.0}, {0.1, 0.0}, {0.4, 50'000.0}}) {
      for (const bool wet : {false, true}) {
        Scene scene{wet ? "~P~" : "P", "BBB"};
        scene.set("tick_rate", rate).set("jump.time_to_apex", time_to_apex).set("bounce.pad", 0.99);
        scene.set("water.gravity_scale", 2).set("water.drag", 0).set("fall.max_speed", 5000);
        scene.add(Wind{tiles(0, -100, 3, 101), {0, wind}}).put({16, -200}).play("60s");
        EXPECT_GT(scene.count(Event::bounce), 0);
        EXPECT_EQ(scene.forget().play("1s").airborne_ticks(), 0) << rate << " Hz, " << time_to_apex << " s, " << wind;
      }
    }
  }
}

TEST(Bounce, LeavesAJumpPossibleOnBouncyGround) {
  Scene scene{plain('B')};
  EXPECT_NEAR(scene.put({100, 0}).play_until(Event::bounce).forget().play("0.5s jump").rise(), 96, 0.1);
}

TEST(Springs, ThrowToTheirHeightWhateverTheButtonsAndTheTickRate) {
  for (const int rate : {30, 120, 1000}) {
    for (const char* buttons : {"", "jump"}) {
      Scene scene{plain()};
      scene.set("tick_rate", rate).set("jump.apex_gravity_scale", 0.5).add(Spring{spring_box({100, 32}), 160});
      scene.put({100, -20}).play_until(Event::spring, buttons).play(std::string{"0.7s "} + buttons);
      EXPECT_NEAR(32 - scene.past()[scene.apex_tick()].position.y, 160.05, 0.05) << rate;
      EXPECT_EQ(scene.count(Event::spring), 1);
    }
  }
}

TEST(Wind, DoesNotPinAPlayerToAWall) {
  Scene scene{".........P#", "IIIIIIIIIII"};
  scene.add(Wind{tiles(0, -1, 12, 2), {700, 0}}).play("1s");
  EXPECT_EQ(scene.body().right, 320);
  EXPECT_LT(scene.play("3s left").body().right, 220);
}

TEST(Wind, DoesNotShakeAPlayerWhoPushesIntoAWallAgainstIt) {
  Scene scene{".........P#", "###########"};
  scene.add(Wind{tiles(0, -1, 12, 2), {-700, 0}}).play("1s right").forget().play("1s right");
  for (const Moment& moment : scene.past()) EXPECT_EQ(moment.position.x, 310);
}

TEST(Spring, ThrowsAPlayerWhoIsRisingFromAnother) {
  Scene scene{".P.", "###"};
  scene.add(Spring{spring_box({48, 32}), 128}).add(Spring{spring_box({48, -32}), 320}).play("1s");
  EXPECT_EQ(scene.count(Event::spring), 2);
  EXPECT_NEAR(scene.rise(), 64 + 320, 0.1);
}

} // namespace
} // namespace hangtime::test
