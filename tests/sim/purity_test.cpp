// A tick gives the same bits in every build, allocates nothing, and pays nothing for what is elsewhere.
#include "random_world.hpp"
#include "support/allocations.hpp"
#include "support/scene.hpp"

#include <gtest/gtest.h>

#include <bit>

namespace hangtime::test {
namespace {

Scene with_every_mechanic() {
  Scene scene{"....vv.......*..........", //
              "........===......H##..G.", //
              "..*..............H......", //
              "#....../#``......H.....#", //
              "#P..C//#####..^..H.....#", //
              "###II########~~~##>><BB#", //
              "#############~*~########", //
              "########################"};
  scene.add(Wind{tiles(12, 0, 4, 5), {-700, -500}}).add(Spring{spring_box({112, 160}), 130});
  scene.add(Platform{{tiles(19, 2, 1.5, 0.5), {0, 76}, 70}})
      .add(Platform{{tiles(12, 3, 2, 0.25), {70, -30}, 50}, true});
  scene.add(Walker{{walker_box({600, 160}), {110, 0}, 40}}).add(Solid{{40.3, 50.1, 90.7, 70.2}, 0, 15.5});
  scene.set("wall.enabled", "true").set("dash.enabled", "true").set("jump.air_jumps", 1);
  scene.set("jump.coyote_time", 0.08).set("jump.buffer_time", 0.1).set("jump.apex_gravity_scale", 0.6);
  scene.set("jump.corner_correction", 6).set("jump.ledge_nudge", 3);
  return scene.set("fall.fast_scale", 1.3).set("run.turn_scale", 1.5);
}

struct LongRun {
  std::uint64_t hash = 0xcbf29ce484222325;
  Events seen;
};

LongRun long_run(const Scene& scene) {
  LongRun run;
  Dice dice{1};
  Buttons buttons;
  State state = scene.state();
  for (int tick = 0; tick < 200'000; ++tick) {
    if (dice.one_in(25)) buttons = random_buttons(dice, scene.physics().tuning().sprint_enabled);
    if (state.finished) state = scene.state();
    const Events events = step(scene.level(), scene.physics(), state, buttons);
    run.seen.add(events);
    const Vec2 feet = state.player.position;
    const Vec2 velocity = state.player.whole_velocity();
    for (const double number : {feet.x, feet.y, velocity.x, velocity.y, static_cast<double>(events.bits())}) {
      run.hash = std::rotl(run.hash ^ std::bit_cast<std::uint64_t>(number), 29) * 0x100000001b3;
    }
  }
  return run;
}

// A change that is meant to alter movement alters this too, and old recordings with it. Pin the new hash.
TEST(Purity, ALongRunOfEveryMechanicGivesThePinnedHash) {
  const LongRun run = long_run(with_every_mechanic());
  for (std::size_t event = 0; event <= static_cast<std::size_t>(Event::goal); ++event) {
    EXPECT_TRUE(run.seen.has(static_cast<Event>(event))) << "the run has no " << event_names[event];
  }
  EXPECT_EQ(run.hash, 0xc9977518efd5f6a4U) << "the hash is 0x" << std::hex << run.hash;
}

TEST(Purity, SoDoesOneWithTheClassicsMechanics) {
  Scene scene = with_every_mechanic();
  for (const char* key : {"sprint.enabled", "crouch.enabled", "ledge.enabled", "jump.nudge_one_way", "jump.keep_carry"})
    scene.set(key, "true");
  scene.set("jump.release", "limit").set("jump.hold_time", 0.1).set("jump.least_hold", 0.03).set("jump.boost", 50);
  scene.set("jump.run_bonus", 0.2).set("run.air_drag", 1).set("run.air_turn_scale", 2).set("run.overspeed_scale", 0.4);
  scene.set("slope.pull", 700).set("slope.speed_change", 0.3).set("slope.throw_speed", 150);
  const LongRun run = long_run(scene.set("wall.floor_clearance", 12).set("water.bank_height", 40));
  EXPECT_TRUE(run.seen.has(Event::slide) && run.seen.has(Event::grab) && run.seen.has(Event::ramp));
  EXPECT_EQ(run.hash, 0x16bc589fe11bcbb5U) << "the hash is 0x" << std::hex << run.hash;
}

TEST(Purity, SoDoesOneWithTheGravityRelease) {
  Scene scene = with_every_mechanic();
  const LongRun run = long_run(scene.set("jump.release", "gravity").set("jump.run_bonus", 0.3));
  EXPECT_TRUE(run.seen.has(Event::spring) && run.seen.has(Event::air_jump));
  EXPECT_EQ(run.hash, 0x96b1ec195be8179bU) << "the hash is 0x" << std::hex << run.hash;
}

TEST(Purity, SoDoesOneOnBouncyGround) {
  const LongRun run = long_run(with_every_mechanic().set("bounce.ground", 0.7).set("jump.hold_time", 0.1));
  EXPECT_EQ(run.hash, 0x58f6119abc406853U) << "the hash is 0x" << std::hex << run.hash;
}

TEST(Purity, SoDoesOneThroughGravityFields) {
  Scene scene = with_every_mechanic();
  scene.add(GravityField{tiles(0, 0, 9, 6), 0.3, 0.8}).add(GravityField{tiles(18, 0, 6, 6), 0.5, 2});
  const LongRun run = long_run(scene);
  EXPECT_TRUE(run.seen.has(Event::bounce));
  EXPECT_EQ(run.hash, 0x5c67ee0332397e21U) << "the hash is 0x" << std::hex << run.hash;
}

TEST(Purity, SoDoesOneOnThinIceWithAChaser) {
  Scene scene = with_every_mechanic();
  for (const double column : {1.0, 2.0, 3.0, 13.0, 14.0})
    scene.add(Solid{.box = tiles(column, 3, 1, 0.5), .one_way = true, .surface = Surface::thin_ice});
  const LongRun run = long_run(scene.add(Chaser{tiles(0, 0, 20, 8), Direction::right, 20, 300}));
  EXPECT_TRUE(run.seen.has(Event::shatter) && run.seen.has(Event::chase));
  EXPECT_EQ(run.hash, 0xc0161763fb7752d6U) << "the hash is 0x" << std::hex << run.hash;
}

TEST(Purity, SoDoesOneWithNoDeath) {
  Scene scene = with_every_mechanic();
  scene.add(Chaser{tiles(0, 0, 20, 8), Direction::right, 20, 300});
  const LongRun run = long_run(scene.set("respawn.no_death", "true").set("respawn.spikes_throw", "true"));
  EXPECT_TRUE(run.seen.has(Event::chase) && !run.seen.has(Event::die));
  EXPECT_EQ(run.hash, 0x1a6610ee31168161U) << "the hash is 0x" << std::hex << run.hash;
}

static_assert(sizeof(State) <= 360 && std::is_trivially_copyable_v<State>);

TEST(Purity, ATickAllocatesNothing) {
  const std::size_t at_first = allocations();
  const Scene scene = with_every_mechanic();
  const std::size_t before = allocations();
  ASSERT_GT(before, at_first) << "allocations are not being counted";
  long_run(scene);
  EXPECT_EQ(allocations(), before);
}

TEST(Purity, ATickNeverLooksAtObjectsElsewhere) {
  Scene scene{plain('#', 20'001)};
  scene.put({48, 32}).add(Wind{tiles(0, 0, 4, 1), {100, 0}});
  LevelPlan plan = scene.level().plan();
  for (int far = 0; far < 1000; ++far) {
    const Box box = tiles(100 + far * 19, 0, 1, 1);
    plan.objects.insert(plan.objects.end(), {Solid{box}, Zone{box}, Wind{box, {1, 1}}, Platform{{box, {32, 0}, 9}},
                                             Walker{{box, {32, 0}, 9}}, Spring{box, 64}});
  }
  const Level crowded{plan};
  const Box nearby = tiles(0, -10, 30, 12);

  // Behind the index's back, each far object becomes a trap that springs on any tick that reads it.
  auto& objects = const_cast<std::vector<Object>&>(crowded.plan().objects);
  const std::vector<Object> traps{Solid{nearby},      Zone{nearby},     Wind{nearby, {0, -9000}},
                                  Platform{{nearby}}, Walker{{nearby}}, Spring{nearby, 900}};
  for (std::size_t index = 1; index < objects.size(); ++index) objects[index] = traps[(index - 1) % traps.size()];
  State state = scene.state();
  for (int tick = 0; tick < 120; ++tick) step(crowded, scene.physics(), state, {Button::right, Button::jump});
  EXPECT_EQ(state, scene.play("120 right jump").state());
}

} // namespace
} // namespace hangtime::test
