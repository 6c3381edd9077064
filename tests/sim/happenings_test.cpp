// What changes a level as it is played: pickups, thin ice, thistles, chasers and fields of gravity.
#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

Scene corridor() { return Scene{".", "P" + std::string(99, '.'), std::string(100, '#')}; }

TEST(Pickup, KeepsItsAbilityBackUntilItIsTouchedAndADeathDoesNotLoseIt) {
  Scene scene{"P.....^", "#######"};
  scene.set("dash.enabled", "true").add(Pickup{tiles(3, 0, 1, 1)});
  EXPECT_EQ(scene.play("10 dash; 1").count(Event::dash), 0);
  scene.play_until(Event::pickup, "right").play_until(Event::respawn, "right");
  EXPECT_TRUE(is_gone(scene.level(), scene.state(), 0));
  EXPECT_EQ(scene.play("1 dash").count(Event::dash), 1);
}

TEST(Pickup, OfWallsLeavesTheDashAlone) {
  Scene scene{"..#", "..#", "..#", ".P#", "###"};
  scene.set("dash.enabled", "true").set("wall.enabled", "true").add(Pickup{tiles(0, -9, 1, 1), Ability::wall});
  scene.play("20 right jump; 1 right; 1 right jump; 1 dash");
  EXPECT_EQ(scene.count(Event::wall_jump), 0);
  EXPECT_EQ(scene.count(Event::dash), 1);
}

TEST(ThinIce, BearsThePlayerForItsTimeAndFreezesAgainOnceTheyAreSafe) {
  Scene scene{"P", "%", ".", "#"};
  scene.set("ice.crack_time", 0.5).play_until(Event::shatter);
  EXPECT_NEAR(scene.state().time, 0.5, 0.02);
  scene.play_until(Event::land);
  EXPECT_TRUE(scene.stands_on_row(3));
  EXPECT_TRUE(is_gone(scene.level(), scene.state(), 0, 1));
  EXPECT_TRUE(scene.play("2s; 0.8s jump").stands_on_row(1));
}

TEST(ThinIce, BreaksBehindARunnerAndIsWholeAfterADeath) {
  Scene scene{"P..........", "###%%%%%..."};
  scene.play_until(Event::die, "right");
  EXPECT_EQ(scene.count(Event::shatter), 5);
  EXPECT_FALSE(is_gone(scene.level(), scene.play_until(Event::respawn).state(), 4, 1));
}

TEST(ThinIce, UnderASeamBreaksOnTheSideThatIsFaced) {
  for (const int facing : {-1, 1}) {
    Scene scene{"P...", "#%%#"};
    scene.put({64, 32}).act([&](const Level&, const Physics&, State& state) { state.player.facing = facing; });
    scene.play_until(Event::shatter);
    EXPECT_EQ(is_gone(scene.level(), scene.state(), 1, 1), facing < 0);
    EXPECT_EQ(is_gone(scene.level(), scene.state(), 2, 1), facing > 0);
  }
}

TEST(Thistle, HurtsFromAboveButADashBurstsItAndComesBack) {
  const Walker thistle{{walker_box({112, 64})}, true};
  Scene from_above = corridor().add(thistle).put({112, 0});
  from_above.play("0.3s");
  EXPECT_EQ(from_above.count(Event::hurt), 1);
  EXPECT_EQ(from_above.count(Event::stomp), 0);

  Scene through = corridor().add(thistle).set("dash.enabled", "true");
  through.play_until(Event::burst, "right dash");
  EXPECT_FALSE(through.player().dash_used);
  EXPECT_EQ(through.play("1s right").count(Event::hurt), 0);
}

TEST(Chaser, SleepsUntilItsLeadIsPassedThenKeepsUpAndCatchesWhoeverStops) {
  Scene scene = corridor().add(Chaser{tiles(0, 0, 90, 2), Direction::right, 64, 160});
  EXPECT_EQ(scene.play("5s").count(Event::chase), 0);
  scene.play("2s right");
  EXPECT_NEAR(chase_in(scene.level(), scene.state()).value().second.right, scene.feet().x - 160, 0.01);
  scene.forget().play_until(Event::die);
  EXPECT_NEAR(scene.ticks() * scene.physics().dt(), 150.0 / 64, 0.15);
  EXPECT_FALSE(chase_in(scene.level(), scene.play_until(Event::respawn).state()));
}

TEST(Chaser, StopsShortOfOneWhoCannotDie) {
  Scene scene = corridor().add(Chaser{tiles(0, 0, 90, 2), Direction::right, 640, 160}).set("respawn.no_death", "true");
  scene.play("1s right; 3s");
  EXPECT_LT(chase_in(scene.level(), scene.state()).value().second.right, scene.body().left);
}

TEST(GravityField, AQuarterOfTheGravityGivesFourTimesTheJump) {
  Scene scene = corridor().add(GravityField{tiles(0, -40, 9, 43), 0.25, 0.25});
  EXPECT_NEAR(scene.play("4s jump").rise(), 4 * scene.physics().tuning().jump_height, 10);
}

TEST(TheVeryEdge, OfAChaserOrAFieldCountsForOneWhoFacesIntoIt) {
  const double x = corridor().feet().x;
  for (const int facing : {-1, 1}) {
    for (const int side : {-1, 1}) {
      const Box box = Box{x - 8, -1280, x + 8, 96}.moved({8.0 * side, 0});
      const auto jump_beside = [&](const Object& object) {
        const auto turn = [&](const Level&, const Physics&, State& state) { state.player.facing = facing; };
        return corridor().add(object).act(turn).play("4s jump");
      };
      EXPECT_EQ(jump_beside(Chaser{box, Direction::down, 1, 640}).count(Event::chase) > 0, facing == side);
      EXPECT_EQ(jump_beside(GravityField{box, 0.25, 0.25}).rise() > 200, facing == side);
    }
  }
}

TEST(RestartMovers, HoldsThemUntilTheFirstButtonOfEachLife) {
  Scene scene{"P....^", "######"};
  scene.add(Platform{{tiles(0, -4, 1, 1), {320, 0}, 64}}).set("respawn.restart_movers", "true");
  EXPECT_EQ(scene.play("1s").state().time, 0);
  EXPECT_GT(scene.play("1 up; 1s").state().time, 1);
  EXPECT_EQ(scene.play_until(Event::die, "right").play("2s").state().time, 0);
}

TEST(SpikesThrow, GetsOneWhoCannotDieOutOfADeepPit) {
  for (const bool throws : {false, true}) {
    Scene scene{stacked({{"P.."}, repeated(8, "#.#"), {"#^#", "###"}})};
    scene.set("respawn.no_death", "true").set("respawn.spikes_throw", throws ? "true" : "false").put({48, 320});
    EXPECT_EQ(scene.play("2s jump right").stands_on_row(1), throws);
  }
}

TEST(Water, MayBeToldNotToGiveTheDashBack) {
  for (const bool refills : {true, false}) {
    Scene scene{stacked({repeated(30, std::string(30, '~')), {"P"}})};
    scene.set("dash.enabled", "true").set("water.refills", refills ? "true" : "false").put({48, 100});
    EXPECT_EQ(scene.play("1 dash; 1s; 1 dash").count(Event::dash), refills ? 2 : 1);
  }
}

} // namespace
} // namespace hangtime::test
