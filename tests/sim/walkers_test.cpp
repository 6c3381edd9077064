#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

/// A walker stands still at x = 200.
Scene with_a_walker() { return Scene{plain()}.add(Walker{{walker_box({200, 32})}}); }

TEST(Knockback, IsAnImpulseAwayFromTheWalkerThatOutrunsTheTopSpeed) {
  for (const int side : {-1, 1}) {
    Scene scene = with_a_walker().put({200.0 + side * 20, 32}).play_until(Event::hurt);
    EXPECT_EQ(scene.velocity(), (Vec2{side * 320.0, -280}));
    EXPECT_NEAR(scene.play("6").velocity().x, side * 300, 1e-9);
  }
}

TEST(Knockback, PushesBackEvenARunnerWhoWouldHavePassedInOneTick) {
  Scene scene = with_a_walker().set("tick_rate", 30).set("run.max_speed", 3000).set("knockback.x", 4000);
  EXPECT_EQ(scene.put({150, 32}, {3000, 0}).play_until(Event::hurt, "right").velocity().x, -1000);
}

TEST(Knockback, ComesFromTheFirstListedOfTwoWalkersAnywhereInTheLevel) {
  for (double x = 64; x < 1100; x += 32) {
    Scene scene{plain()};
    scene.add(Walker{{walker_box({x + 20, 32})}}).add(Walker{{walker_box({x - 20, 32})}});
    EXPECT_EQ(scene.put({x, 32}).play("1").velocity().x, -320) << "at " << x;
  }
}

TEST(Knockback, TakesControlAwayForTheStun) {
  Scene scene = with_a_walker().set("jump.air_jumps", 1).put({180, 32}).play_until(Event::hurt);
  EXPECT_EQ(Scene{scene}.play("30 right jump").feet(), Scene{scene}.play("30").feet());
  EXPECT_NE(Scene{scene}.play("31 right").feet(), Scene{scene}.play("31").feet());
}

TEST(Knockback, IsFollowedByABlinkOfSafety) {
  Scene scene = with_a_walker().set("knockback.x", 0).set("knockback.y", 0).put({195, 32}).play_until(Event::hurt);
  EXPECT_EQ(scene.play("1s").count(Event::hurt), 1);
  EXPECT_EQ(scene.play("1").count(Event::hurt), 2);
}

TEST(Stomp, RemovesTheWalkerAndRebounds) {
  Scene scene = with_a_walker().put({200, -100}).play_until(Event::stomp).forget();
  EXPECT_NEAR(Scene{scene}.play("1s jump").rise(), 48, 0.1);
  EXPECT_TRUE(scene.play("3s").stands_on_row(1));
  EXPECT_EQ(scene.count(Event::stomp) + scene.count(Event::hurt), 0);
}

TEST(Stomp, IsAFullJumpWithJumpHeld) {
  EXPECT_NEAR(with_a_walker().put({200, -100}).play_until(Event::stomp, "jump").forget().play("1s jump").rise(), 96,
              0.1);
}

TEST(Stomp, LastsUntilTheRespawn) {
  Scene scene = with_a_walker().put({200, -100}).play_until(Event::stomp);
  scene.put({200, 500}).play_until(Event::respawn);
  EXPECT_EQ(scene.put({200, -100}).play("1s").count(Event::stomp), 1);
}

TEST(Knockback, TurnsBackAPlayerWhoIsFasterThanARun) {
  Scene scene = with_a_walker().set("run.max_speed", 300).set("knockback.x", 500).put({170, 32}, {900, 0});
  EXPECT_EQ(scene.play_until(Event::hurt, "right").velocity().x, -200);
}

} // namespace
} // namespace hangtime::test
