// The run button, the air's own numbers, slopes that pull, the crouch and the ledge grab.
#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

Scene field() { return Scene{plain()}; }

TEST(Sprint, NeedsItsKeyAndItsButtonAndLastsThroughAJump) {
  EXPECT_EQ(field().play("1s right run").velocity().x, 260);
  Scene scene = field().set("sprint.enabled", "true").set("sprint.max_speed", 400);
  EXPECT_EQ(scene.play("1s right").velocity().x, 260);
  EXPECT_EQ(Scene{scene}.play("30 right run; 1 right run jump; 10 right").velocity().x, 400);
  EXPECT_EQ(Scene{scene}.play("1 right jump; 30 right jump run").velocity().x, 260) << "not begun in the air";
  EXPECT_EQ(scene.play("1s right run; 1s right").velocity().x, 260);
}

TEST(Run, OverspeedTurningInTheAirAndDragEachHaveTheirOwnNumber) {
  const auto after_a_tick = [](Scene scene, Vec2 velocity, double height, std::string_view script) {
    return scene.put({3216, 32 - height}, velocity).play(script).velocity().x;
  };
  EXPECT_NEAR(after_a_tick(field().set("run.overspeed_scale", 0.3), {500, 0}, 0, "1 right"), 493, 1e-9);
  EXPECT_NEAR(after_a_tick(field().set("run.overspeed_scale", 0.3), {500, 0}, 0, "1"), 500 - 2800.0 / 120, 1e-9);
  const Scene turning = field().set("run.turn_scale", 3).set("run.air_turn_scale", 2);
  EXPECT_NEAR(after_a_tick(turning, {200, 0}, 0, "1 left"), 140, 1e-9);
  EXPECT_NEAR(after_a_tick(turning, {200, 0}, 99, "1 left"), 174, 1e-9);
  const Scene dragged = field().set("run.air_friction", 0).set("run.air_drag", 12).set("run.air_drag_rise", 100);
  EXPECT_NEAR(after_a_tick(dragged, {220, -50}, 99, "1"), 200, 1e-9);
  EXPECT_EQ(after_a_tick(dragged, {220, -150}, 99, "1"), 220);
  EXPECT_EQ(after_a_tick(dragged, {220, 50}, 99, "1"), 220);
}

Scene hill() {
  Scene scene{stacked({repeated(20, ""), {".P", std::string(80, '#')}})};
  return scene.add(Solid{tiles(10, 11, 20, 10), 320, 0}).add(Solid{tiles(30, 11, 20, 10), 0, 320});
}

TEST(Slopes, SlowTheClimbAndSpeedTheDescentButLetAPlayerStand) {
  EXPECT_EQ(hill().play("2.5s right").velocity().x, 260);
  Scene changed = hill().set("slope.speed_change", 0.5);
  EXPECT_NEAR(changed.play("2.5s right").velocity().x, 260 * (1 - 0.5 / std::sqrt(5)), 1e-6);
  EXPECT_NEAR(changed.play("3s right").velocity().x, 260 * (1 + 0.5 / std::sqrt(5)), 1e-6);
  Scene pulled = hill().set("slope.pull", 900).set("run.acceleration", 500).set("run.overspeed_scale", 0);
  EXPECT_LT(pulled.play("2.5s right").velocity().x, 260);
  EXPECT_EQ(Scene{pulled}.play("1s").forget().play("1s").travel(), Vec2{});
  EXPECT_GT(pulled.play("2.5s right").velocity().x, 400);
}

TEST(Slopes, ARampThrowsOnlyAFastRunnerAndAlongItself) {
  EXPECT_EQ(hill().set("slope.throw_speed", 261).play("6s right").airborne_ticks(), 0);
  Scene scene = hill().set("slope.throw_speed", 260);
  EXPECT_EQ(scene.play_until(Event::ramp, "right").velocity(), (Vec2{260, -130}));
  EXPECT_NEAR(scene.feet().x, 960, 13);
}

Scene tunnel() {
  return field().set("crouch.enabled", "true").set("crouch.height", 16).add(Solid{{3400, -200, 3600, 12}});
}

TEST(Crouch, FitsUnderARoofAndDoesNotStandUpOrJumpThroughIt) {
  EXPECT_EQ(tunnel().play("2s right").feet().x, 3390);
  Scene scene = tunnel().play("2s right; 1s right down; 10; 30 jump; 30");
  EXPECT_GT(scene.feet().x, 3420);
  EXPECT_EQ(scene.body().height(), 16);
  EXPECT_LE(scene.rise(), 4);
  EXPECT_EQ(scene.play("3s right").body().height(), 28);
}

TEST(Crouch, FromARunIsASlideByItsOwnFriction) {
  Scene scene = field().set("crouch.enabled", "true").set("crouch.slide_friction", 400);
  EXPECT_EQ(Scene{scene}.play("10 down").count(Event::slide), 0);
  scene.play("1s left").forget().play("20 down");
  EXPECT_EQ(scene.count(Event::slide), 1);
  EXPECT_NEAR(scene.velocity().x, -260 + 400 * 20.0 / 120, 1e-6);
  EXPECT_EQ(field().play("10 down").body().height(), 28) << "off when left out";
}

TEST(Crouch, DucksUnderAHazard) {
  const Scene scene = field().set("crouch.enabled", "true").add(Zone{{3240, -20, 3260, 10}, Zone::Kind::hazard});
  EXPECT_GT(Scene{scene}.play("2s right").count(Event::die), 0);
  EXPECT_EQ(Scene{scene}.play("2s right down").count(Event::die), 0);
}

Scene cliff() { return Scene{"", "", "..##", "..##", "..##", ".P##", "####"}.set("jump.height", 108); }

TEST(LedgeGrab, HangsThenPullsUpOrDropsOrJumps) {
  EXPECT_TRUE(cliff().play("2s right jump").stands_on_row(6));
  Scene scene = cliff().set("ledge.enabled", "true");
  scene.play_until(Event::grab, "right jump").play("1s");
  EXPECT_NEAR(scene.body().top, 64, 1e-6);
  EXPECT_TRUE(Scene{scene}.play("1 up; 1s").stands_on_row(2));
  EXPECT_TRUE(Scene{scene}.play("1s right").stands_on_row(2));
  EXPECT_TRUE(Scene{scene}.play("1 down; 1s").stands_on_row(6));
  EXPECT_NEAR(scene.forget().play("1s jump").rise(), 108, 3);
}

TEST(LedgeGrab, NeedsRoomToStandOnTop) {
  Scene scene = cliff().set("ledge.enabled", "true").add(Solid{{64, 0, 128, 50}});
  EXPECT_EQ(scene.play("2s right jump").count(Event::grab), 0);
}

} // namespace
} // namespace hangtime::test
