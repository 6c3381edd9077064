// The caller's own solids, and what the player touched.
#include "random_world.hpp"
#include "support/allocations.hpp"
#include "support/scene.hpp"

#include <gtest/gtest.h>

#include <limits>

namespace hangtime::test {
namespace {

TEST(MovingSolids, CarryPushLendSpeedAndCrushExactlyAsPlatformsDo) {
  Events seen;
  int ticks_carried = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Dice dice{seed};
    const Level ours = random_level(dice, 12);
    Tuning tuning = random_physics(dice).tuning();
    tuning.respawn_restart_movers = false; // That is for the level's own.
    const Physics physics{tuning};
    LevelPlan plan = ours.plan();
    std::erase_if(plan.objects, [](const Object& object) { return std::holds_alternative<Platform>(object); });
    const Level theirs{plan};
    State state = start_state(ours, physics);
    State other = state;
    Buttons buttons;
    for (int tick = 0; tick < 600; ++tick) {
      std::vector<MovingSolid> solids;
      for (const Object& object : ours.plan().objects) {
        const auto* platform = std::get_if<Platform>(&object);
        if (platform == nullptr) continue;
        const Box now = platform->patrol.at(state.time + physics.dt());
        solids.push_back(
            {{.box = now, .one_way = platform->one_way}, foot_of(now) - foot_of(platform->patrol.at(state.time))});
      }
      if (dice.one_in(20)) buttons = random_buttons(dice);
      const Events events = step(ours, physics, state, buttons);
      ASSERT_EQ(step(theirs, physics, other, buttons, solids), events) << "seed " << seed << ", tick " << tick;
      ASSERT_EQ(other.player.position, state.player.position) << "seed " << seed << ", tick " << tick;
      ASSERT_EQ(other.player.whole_velocity(), state.player.whole_velocity());
      seen.add(events);
      ticks_carried += state.player.whole_velocity().y != state.player.velocity.y ? 1 : 0;
    }
  }
  EXPECT_TRUE(seen.has(Event::crush));
  EXPECT_GT(ticks_carried, 100);
}

TEST(MovingSolids, KeepTheirRiderThroughRoundingAndAListThatChanges) {
  const Level air{LevelPlan::open_air({96, 0})};
  const Physics physics;
  State state = start_state(air, physics);
  // As an engine of single precision would have it: the place, and a velocity that only nearly leads there.
  const auto lift_at = [](double time) {
    return Box{-40, 0, 40, 16}.moved(
        {static_cast<float>(96 * std::cos(2 * time)), static_cast<float>(96 * std::sin(2 * time))});
  };
  std::vector<MovingSolid> solids{{{lift_at(0)}}, {{tiles(20, 0, 1, 1)}}};
  settle(air, physics, state, solids);
  step(air, physics, state, {}, solids);
  for (std::size_t tick = 0; tick < 2000; ++tick) {
    const double middle = (static_cast<double>(tick) + 0.5) * physics.dt();
    solids[tick % 2] = {{lift_at(middle + physics.dt() / 2)},
                        Vec2{-std::sin(2 * middle), std::cos(2 * middle)} * (192 * physics.dt())};
    solids[1 - tick % 2] = {{tiles(20, 0, 1, 1)}};
    Contacts touched;
    ASSERT_TRUE(step(air, physics, state, {}, solids, &touched).empty()) << tick;
    ASSERT_TRUE(state.player.grounded && touched.floor.is_moving_solid(tick % 2)) << tick;
    ASSERT_NEAR(state.player.position.x, solids[tick % 2].solid.box.middle().x, 0.1);
  }
}

TEST(MovingSolids, InOpenAirAreAWholeMapThatPlaysAsTilesDo) {
  Scene drawn{"#..........#", //
              "#......==..#", //
              "#.P./#`....#", //
              "#######II>>#"};
  Scene own = drawn;
  own.act([](Level& level, const Physics&, State&) { level = Level{LevelPlan::open_air({})}; });
  drawn.world().for_each_solid(drawn.level().bounds(), [&](const Solid& solid, Part) { own.own({solid}); });
  const char* input = "2s right; 1s left; 0.4s jump right; 1s; 3s left";
  drawn.play(input);
  own.play(input);
  for (int tick = 0; tick <= drawn.ticks(); ++tick)
    ASSERT_EQ(own.past()[tick].position, drawn.past()[tick].position) << tick;
}

TEST(MovingSolids, ThatMakeNoSenseAreLeftOutAndATickStillAllocatesNothing) {
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  constexpr double endless = std::numeric_limits<double>::infinity();
  const Level air{LevelPlan::open_air({})};
  const std::vector<MovingSolid> solids{
      {{{nan, -10, nan, 10}}, {1, 1}}, {{{20, 0, -20, -20}}}, {{{-endless, 0, endless, 8}, nan, -5}, {nan, nan}}};
  const Physics physics;
  State state = start_state(air, physics);
  Contacts touched;
  const std::size_t before = allocations();
  for (int tick = 0; tick < 120; ++tick) step(air, physics, state, {Button::right}, solids, &touched);
  EXPECT_EQ(allocations(), before);
  EXPECT_TRUE(touched.floor.is_moving_solid(2));
  EXPECT_NEAR(state.player.position.x, 245, 3);
}

constexpr Part tile(int column, int row) { return {Part::Kind::tile, -1, column, row}; }
constexpr Part object(int index) { return {Part::Kind::object, index}; }

TEST(Contacts, NameTheFloorTheWallsAndTheCeilingNearestTheHead) {
  Scene scene{"###.", //
              "....", //
              ".P.#", //
              "####"};
  EXPECT_EQ(scene.play("1").contacts().floor, tile(1, 3));
  EXPECT_FALSE(scene.contacts().ceiling || scene.contacts().left_wall || scene.contacts().right_wall);
  EXPECT_EQ(Scene{scene}.play("1s right").contacts().right_wall, tile(3, 2));
  EXPECT_EQ(Scene{scene}.play("1s left").contacts().left_wall.kind, Part::Kind::edge);
  for (const auto& [x, column] : {std::pair{62.0, 1}, {66.0, 2}}) {
    scene.put({x, 96}).play("1; 0.3s jump");
    EXPECT_EQ(scene.past()[scene.apex_tick()].contacts.ceiling, tile(column, 0));
    EXPECT_FALSE(scene.past()[scene.apex_tick()].contacts.floor);
  }
}

TEST(Contacts, NameWhatCausedEachEvent) {
  Scene scene{"P.*......^", "##########"};
  scene.add(Solid{tiles(0, -9, 1, 1)}).add(Walker{{walker_box({176, 32})}});
  EXPECT_EQ(scene.play_until(Event::gem, "right").contacts().zone, tile(2, 0));
  EXPECT_FALSE(scene.play("1 right").contacts().zone);
  EXPECT_EQ(scene.play_until(Event::hurt, "right").contacts().walker, object(1));
  EXPECT_EQ(scene.put({270, 32}).play_until(Event::die, "right").contacts().zone, tile(9, 0));
  scene.put({16, 32}).add(Spring{spring_box({48, 32}), 64});
  EXPECT_EQ(scene.play_until(Event::spring, "right").contacts().spring, object(2));
  scene.put({16, 32}).own({{tiles(5, -5, 1, 1)}}).own({{tiles(0, -2, 1, 1)}, {0, 1}});
  EXPECT_TRUE(scene.play_until(Event::crush).contacts().crusher.is_moving_solid(1));
}

} // namespace
} // namespace hangtime::test
