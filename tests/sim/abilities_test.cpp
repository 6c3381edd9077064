#include "support/scene.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace hangtime::test {
namespace {

/// High up, `gap` to the left of a wall.
Scene beside_a_wall(double gap) {
  Scene scene{stacked({repeated(30, "........#"), {"P.......#", "#########"}})};
  return scene.set("wall.enabled", "true").put({256 - 10 - gap, 200});
}

TEST(Abilities, AreOffUnlessAskedFor) {
  Scene scene{stacked({{"P#"}, repeated(30, ".#")})};
  scene.play("0.5s right; 1 right jump; 1 right dash");
  EXPECT_EQ(scene.velocity().y, 900);
  EXPECT_EQ(scene.count(Event::jump) + scene.count(Event::dash), 0);
}

TEST(WallSlide, SlowsAFallOnlyWhilePushingAtTheWall) {
  EXPECT_EQ(beside_a_wall(0).play("0.5s right").velocity().y, 120);
  EXPECT_EQ(beside_a_wall(0).play("0.5s").velocity().y, 900);
}

TEST(WallJump, LeapsAwayFromAWallWithinReach) {
  Scene scene = beside_a_wall(4).play("1 jump");
  EXPECT_EQ(scene.velocity().x, -300);
  EXPECT_NEAR(scene.play("1s jump").rise(), 96, 0.1);
  EXPECT_EQ(beside_a_wall(4.1).play("1 jump").count(Event::wall_jump), 0);
}

TEST(WallJump, CannotBeSteeredBackAtOnce) {
  Scene scene = beside_a_wall(0);
  EXPECT_EQ(scene.play("17 right jump").velocity().x, -300);
  EXPECT_GT(scene.play("1 right jump").velocity().x, -300);
}

TEST(WallJump, TakesABufferedPress) {
  EXPECT_EQ(beside_a_wall(8).play("20 right jump").count(Event::wall_jump), 0);
  EXPECT_EQ(beside_a_wall(8).set("jump.buffer_time", 0.1).play("20 right jump").count(Event::wall_jump), 1);
}

TEST(WallJump, GetsNoHoldOnTheEdgeOfTheLevel) {
  Scene scene = beside_a_wall(0).put({10, 200}).play("0.5s left; 1 left jump");
  EXPECT_EQ(scene.count(Event::jump), 0);
  EXPECT_EQ(scene.velocity().y, 900);
}

TEST(AirJump, ComesAsOftenAsAllowedAndAgainAfterLanding) {
  Scene scene{plain()};
  scene.set("jump.air_jumps", 2);
  for (int flight = 0; flight < 2; ++flight) {
    scene.forget().play("48 jump; 1; 48 jump; 1; 48 jump; 1; 48 jump").play_until(Event::land);
    EXPECT_EQ(scene.count(Event::air_jump), 2);
    EXPECT_NEAR(scene.rise(), 3 * 96, 1);
  }
}

Scene able_to_dash() { return Scene{plain()}.set("dash.enabled", "true"); }

TEST(Dash, GoesEquallyFarInEightDirections) {
  const std::vector<std::pair<std::string, Vec2>> ways{
      {"left", {-1, 0}},     {"right", {1, 0}},     {"up", {0, -1}},        {"down", {0, 1}},
      {"left up", {-1, -1}}, {"right up", {1, -1}}, {"left down", {-1, 1}}, {"right down", {1, 1}}};
  for (const auto& [buttons, way] : ways) {
    const Vec2 travel = able_to_dash().put({500, -500}).play("0.15s dash " + buttons).travel();
    const Vec2 expected = way * (120 / std::hypot(way.x, way.y));
    EXPECT_NEAR(travel.x, expected.x, 0.01) << buttons;
    EXPECT_NEAR(travel.y, expected.y, 0.01) << buttons;
  }
}

TEST(Dash, GoesTheWayThePlayerFacesAndEndsSlower) {
  Scene scene = able_to_dash().set("run.friction", 0);
  EXPECT_EQ(scene.play("1 left; 18 dash").velocity().x, -800);
  EXPECT_EQ(scene.play("1").velocity().x, -300);
}

TEST(Dash, HasOneChargeThatLandingRefills) {
  Scene scene = able_to_dash().put({500, -1000}).play("1 dash; 0.5s; 1 dash");
  EXPECT_EQ(scene.count(Event::dash), 1);
  EXPECT_TRUE(scene.player().dash_used);
  EXPECT_EQ(scene.play_until(Event::land).play("1 dash").count(Event::dash), 2);
}

TEST(Dash, LeavesItsSpeedToAJump) {
  Scene scene = able_to_dash().set("run.air_friction", 0).play("5 right dash; 40 right jump");
  EXPECT_EQ(scene.velocity().x, 800);
  EXPECT_GT(scene.rise(), 90);
}

TEST(Dash, WaitsOutItsCooldownAndTakesABufferedPress) {
  EXPECT_EQ(able_to_dash().play("1 dash; 29; 20 dash").count(Event::dash), 1);
  EXPECT_EQ(able_to_dash().set("jump.buffer_time", 0.1).play("1 dash; 29; 20 dash").count(Event::dash), 2);
}

TEST(WallJump, NeverComesFromAFaceBuriedInAHill) {
  for (int wait = 5; wait < 60; ++wait) {
    Scene scene{"......../###", "......./####", "....../#####", "...../######", ".P../#######", "############"};
    scene.set("wall.enabled", "true")
        .play("20 right; 6 right jump")
        .play(std::to_string(wait) + " right; 1 right jump");
    EXPECT_EQ(scene.count(Event::wall_jump), 0) << "after " << wait;
  }
}

TEST(Dash, UpwardsLeavesNoCoyoteTime) {
  Scene scene{plain()};
  EXPECT_EQ(scene.set("dash.enabled", "true").set("jump.coyote_time", 0.1).play("8 up dash; 8 jump").count(Event::jump),
            0);
}

} // namespace
} // namespace hangtime::test
