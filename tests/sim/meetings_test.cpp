// Faults that showed only where two mechanics meet. Each is tried facing both ways.
#include "random_world.hpp"
#include "support/scene.hpp"
#include "support/shipped.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

class EitherWay : public testing::TestWithParam<int> {
protected:
  static constexpr double middle = 100 * tile_size;

  /// Places are measured forwards from its middle, and upwards from its floor.
  static Scene field() { return Scene{plain('#', 200)}; }
  static int way() { return GetParam(); }
  static Vec2 at(double x, double height) { return {middle + way() * x, tile_size - height}; }
  static Box box(double x, double height, double width, double thickness) {
    return around(point_box(at(x, height)), point_box(at(x + width, height - thickness)));
  }
  static Scene hedgehog_at_a_ramp(double width, double height) {
    Scene scene = field();
    for (const auto& [key, value] : read_physics(Source::read(project_file("config/presets/hedgehog.json"))).settings) {
      if (!key->is_whole() || key->key == "tick_rate") scene.set(key->key, value);
    }
    scene.set("jump.release", "limit").add(Solid{box(width, height, 1500, height)});
    return scene.add(Solid{box(0, height, width, height), way() > 0 ? height : 0, way() > 0 ? 0 : height});
  }
  /// In `script`, {0} is forwards and {1} is back.
  static std::string keys(std::string_view script) {
    return fmt::format(fmt::runtime(script), way() > 0 ? "right" : "left", way() > 0 ? "left" : "right");
  }
};
INSTANTIATE_TEST_SUITE_P(Meetings, EitherWay, testing::Values(1, -1));

TEST_P(EitherWay, TurningAwayFromALedgeLeavesTimeToJumpOnce) {
  Scene hanging = field().set("ledge.enabled", "true").set("jump.coyote_time", 0.1).add(Solid{box(10, 400, 64, 400)});
  hanging.put(at(0, 390)).play_until(Event::grab, keys("{0}")).play("30").forget();
  EXPECT_NEAR(Scene{hanging}.play(keys("40 {1} jump; 30 jump")).rise(), 96, 0.1);
  EXPECT_EQ(Scene{hanging}.set("jump.coyote_time", 0).play(keys("9 {1} jump")).count(Event::jump), 1);
  EXPECT_EQ(Scene{hanging}.play(keys("3 {1}; 2 {1} jump; 1; 2 jump")).count(Event::jump), 1);
  EXPECT_EQ(Scene{hanging}.play(keys("12 {1}; 9 jump")).count(Event::jump), 1);
  EXPECT_EQ(Scene{hanging}.play(keys("13 {1}; 9 jump")).count(Event::jump), 0);
  EXPECT_EQ(Scene{hanging}.play("9 down jump").count(Event::jump), 0);
  EXPECT_EQ(Scene{hanging}.set("jump.air_jumps", 1).play(keys("9 {1} jump")).count(Event::air_jump), 0);

  hanging.set("wall.enabled", "true");
  EXPECT_EQ(Scene{hanging}.play(keys("9 {1} jump")).count(Event::wall_jump), 1);
  EXPECT_EQ(hanging.play(keys("11 {1}; 9 jump")).count(Event::jump), 1) << "out of the wall's reach";
}

TEST_P(EitherWay, AMovingLedgeIsCaughtHeldThroughItsTurnsAndClimbed) {
  for (const Vec2 travel : {Vec2{300, 0}, Vec2{6, 0}, Vec2{-50, 0}, Vec2{60, -60}, Vec2{60, 20}}) {
    for (const double speed : {10, 40, 100}) {
      SCOPED_TRACE(fmt::format("to {}, {} at {}", travel.x, travel.y, speed));
      Scene scene = field().set("ledge.enabled", "true").set("ledge.hang_time", 1);
      scene.add(Platform{{box(10, 400, 96, 64), {way() * travel.x, travel.y}, speed}}).put(at(0, 385));
      ASSERT_EQ(scene.play(keys("30 {0}")).count(Event::grab), 1);
      EXPECT_TRUE(scene.play("8s").player().hanging);
      EXPECT_TRUE(scene.play("1 up; 1s").player().grounded && scene.feet().y < -300);
    }
  }
}

TEST_P(EitherWay, ALedgeThatRisesFasterThanTheClimbCarriesThePlayer) {
  Scene scene = field().set("ledge.enabled", "true").set("ledge.reach", 1).set("ledge.hang_time", 1);
  scene.add(Platform{{box(10, 400, 96, 64), {0, -2000}, 500}}).put(at(0, 395));
  EXPECT_TRUE(scene.play(keys("20 {0}; 1s")).player().hanging);
  EXPECT_TRUE(scene.play("1 up; 1s").player().grounded && scene.feet().y < -1000);
}

TEST(Meetings, AFastFallOntoAPadGivesNothingBackInAnyGravityField) {
  for (const double scale : {0.1, 0.5, 2.0}) {
    Scene scene = Scene{plain('B')}.set("fall.fast_scale", 1.4).set("bounce.pad", 0.95);
    scene.add(GravityField{{0, -600, 6400, 64}, scale, scale}).put({3216, -32}).play_until(Event::bounce, "down");
    EXPECT_NEAR(scene.forget().play("20s down").rise(), 64 * 0.95 * 0.95, 6) << "in a field of " << scale;
  }
}

TEST_P(EitherWay, AJumpOnARampGoesNoLowerThanNoneHeldOrTapped) {
  for (const Vec2 size : {Vec2{160, 160}, Vec2{64, 64}, Vec2{256, 128}, Vec2{288, 288}}) {
    Scene scene = hedgehog_at_a_ramp(size.x, size.y).put(at(-12, 0), {way() * 720.0, 0});
    const int lip = Scene{scene}.play_until(Event::ramp, keys("{0}")).ticks();
    const double rolled = Scene{scene}.play(keys("90 {0}")).rise();
    for (scene.play(keys("1 {0}")); scene.ticks() <= lip; scene.play(keys("1 {0}"))) {
      SCOPED_TRACE(fmt::format("{} by {}, {} ticks early", size.x, size.y, lip - scene.ticks()));
      EXPECT_GE(Scene{scene}.play(keys("90 {0} jump")).rise(), rolled - 1);
      EXPECT_GE(Scene{scene}.play(keys("1 {0} jump; 90 {0}")).rise(), rolled - 1);
    }
  }
}

TEST_P(EitherWay, ASlopeThatIsTooSteepIsClimbedSlowlyAndSmoothly) {
  for (const double tick_rate : {30, 60, 240}) {
    Scene scene = hedgehog_at_a_ramp(900, 900).set("tick_rate", tick_rate).put(at(-100, 0));
    for (const Moment& moment : scene.play(keys("2s {0}")).forget().play(keys("4s {0}")).past())
      ASSERT_EQ(moment.velocity.x, way() * 72);
  }
  Scene no_brakes = hedgehog_at_a_ramp(900, 900).set("run.turn_scale", 1).put(at(-100, 0));
  EXPECT_LT(no_brakes.play(keys("2s {0}")).velocity().x * way(), -50);
}

TEST_P(EitherWay, WithNoDeathNoCrusherPutsThePlayerOutOfAClosedRoom) {
  const Box room = box(0, 96, 96, 96);
  const std::vector<Patrol> crushers{
      {box(0, 8, 96, 8), {0, -88}, 60},   {box(0, 32, 96, 32), {0, -64}, 60},
      {box(0, 96, 96, 32), {0, 64}, 300}, {box(0, 96, 32, 96), {way() * 64.0, 0}, 60},
      {box(0, 192, 96, 96), {0, 96}, 60}, {box(-96, 96, 96, 96), {way() * 96.0, 0}, 900}};
  for (const Patrol& crusher : crushers) {
    Scene scene = field().set("respawn.no_death", "true").add(Platform{crusher});
    scene.add(Solid{box(-4, 100, 4, 100)}).add(Solid{box(96, 100, 4, 100)}).add(Solid{box(0, 100, 96, 4)});
    scene.put(at(60, 32)).play(keys("4s; 1s {0} jump; 2s {1}"));
    scene.act([](const Level& level, const Physics& physics, State& state) { settle(level, physics, state); })
        .play("2s");
    for (const Moment& moment : scene.past()) ASSERT_EQ(around(moment.body(scene.physics()), room), room);
  }
}

TEST(Meetings, AQuietLaunchIsALaunchWithNoSpring) {
  Scene quiet{plain()};
  Scene loud = quiet;
  quiet.act([](auto&... game) { EXPECT_TRUE(launch_quietly(game..., 120.0)); }).play("1s");
  loud.act([](auto&... game) { launch(game..., 120.0); }).play("1s");
  EXPECT_EQ(quiet.rise(), loud.rise());
  quiet.act([](auto&... game) { EXPECT_TRUE(launch_quietly(game..., Vec2{100, -300})); }).play("1");
  EXPECT_GT(quiet.velocity().x, 90);
  EXPECT_EQ(quiet.count(Event::spring), 0);
}

TEST(Meetings, BrokenIceDoesNotStayBrokenInATaken) {
  const Scene fresh{"P..", "%..", "...", "###"};
  const Scene broken = Scene{fresh}.play_until(Event::shatter);
  EXPECT_TRUE(taken_by(broken.level(), broken.state()).none());
  State own = broken.state();
  set_taken(broken.level(), own, {});
  EXPECT_TRUE(is_gone(broken.level(), own, 0, 1)) << "sharing must not freeze a player's own ice";

  Scene later = fresh;
  later.act([&](const Level&, const Physics&, State& state) { set_taken(state, taken_by(broken.state())); });
  EXPECT_FALSE(is_gone(later.level(), later.state(), 0, 1));
  EXPECT_TRUE(later.play("20").stands_on_row(1));
}

} // namespace
} // namespace hangtime::test
