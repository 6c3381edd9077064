#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

/// A hill two tiles high whose sides climb one tile over `run`, with the start on the left.
Scene hill(int run) {
  const std::string up(run, '/');
  const std::string down(run, '`');
  const std::string air(run, '.');
  const std::string rock(run, '#');
  return Scene{"..." + air + up + ".." + down, //
               "P.." + up + rock + "##" + rock + down + "...", std::string(4 * run + 8, '#')}
      .add(Solid{tiles(3 + 2 * run, 0, 2, 1)});
}

TEST(Slope, ClimbsOneTileOverItsRun) {
  Scene scene{"P////#", //
              "######"};
  EXPECT_EQ(scene.put({32 + 64 - 10, 0}).play("1s").feet().y, 16);
}

TEST(Slope, KeepsTheFeetDownUphillOverTheCrestAndDownhill) {
  for (const int run : {1, 2, 3, 7}) {
    for (const auto& [rate, speed] : {std::pair{120, 260}, {30, 260}, {30, 5000}, {1000, 900}}) {
      Scene scene = hill(run).set("tick_rate", rate).set("run.max_speed", speed).set("run.acceleration", 50'000);
      EXPECT_EQ(scene.play("5s right").body().right, scene.level().bounds().right);
      EXPECT_EQ(scene.play("5s left").body().left, 0);
      EXPECT_EQ(scene.airborne_ticks() + scene.count(Event::land), 0) << "run " << run << " at " << speed;
    }
  }
}

TEST(Slope, AllowsAJumpOnEveryTickOfTheWay) {
  for (const int run : {1, 2, 4}) {
    Scene scene = hill(run);
    while (scene.body().right < scene.level().bounds().right && scene.ticks() < 1000) {
      ASSERT_EQ(Scene{scene.forget()}.play("1 right jump").count(Event::jump), 1) << scene.feet();
      ASSERT_GT(scene.play("1 right").travel().x, 0) << scene.feet();
    }
  }
}

TEST(Slope, DoesNotPullAJumpDown) {
  Scene over_the_slope = hill(2).put({280, 0}, {260, 0}).play_until(Event::land, "right jump");
  Scene free_flight{stacked({{"P", "##########"}, repeated(9, std::string(30, '.'))})};
  free_flight.put({280, 32}, {260, 0}).play("2s right jump");
  for (int tick = 0; tick < over_the_slope.ticks(); ++tick) {
    ASSERT_EQ((over_the_slope.past()[tick].position + Vec2{0, 32}), free_flight.past()[tick].position);
  }
  EXPECT_GT(over_the_slope.feet().y, 32);
}

TEST(Slope, LetsAPlayerStandStill) {
  for (const int run : {1, 2, 5}) {
    for (const double x : {96 + 32.0 * run, 160 + 96.0 * run}) {
      for (const char* step : {"5 left; 1s", "5 right; 1s"}) {
        Scene scene = hill(run).put({x, 0}).play("1s").play(step).forget().play("600");
        EXPECT_EQ(scene.travel(), Vec2{});
        EXPECT_EQ(scene.airborne_ticks(), 0);
      }
    }
  }
}

TEST(Slope, CountsAsLevelSquarelyAstrideAValley) {
  Scene scene{"P...", "#`/#", "####"};
  EXPECT_EQ(scene.put({64, 0}).play("1s").player().slope, 0);
  EXPECT_EQ(scene.put({63, 0}).play("1s").player().slope, 1);
  EXPECT_EQ(scene.put({65, 0}).play("1s").player().slope, -1);
}

TEST(Slope, DoesNotShakeAPlayerPushingIntoAWallOrUnderACeiling) {
  for (const Rows& rows : {Rows{"...#", "../#", "P/##", "####"}, Rows{"####", "../#", "P/##", "####"}}) {
    Scene scene{rows};
    scene.play("1s right").forget().play("120 right");
    for (const Moment& moment : scene.past()) ASSERT_EQ(moment.position, scene.feet());
    EXPECT_LT(scene.feet().y, 64);
    EXPECT_EQ(scene.airborne_ticks(), 0);
    EXPECT_EQ(scene.play("1 right jump").count(Event::jump), 1);
  }
}

TEST(Slope, MadeOfSeveralShapesIsClimbedAsOne) {
  for (const bool one_way : {false, true}) {
    for (const double side : {32.0, 3.0}) {
      Scene scene{"P.........", //
                  "##########"};
      scene.set("tick_rate", 30).add(Solid{{160, -64, 320, -60}});
      for (double done = 0; done < 96; done += side) {
        scene.add(Solid{
            .box = Box{64, 32 - side, 64 + side, 32}.moved({done, -done}), .left_drop = side, .one_way = one_way});
      }
      EXPECT_TRUE(scene.play("2s right").stands_on_row(-2)) << side << (one_way ? " one-way" : " solid");
      EXPECT_EQ(scene.play("2s left").airborne_ticks(), 0);
    }
  }
}

TEST(SmallStepDown, IsTakenTheSameWhetherOrNotTheLevelHasASlopeElsewhere) {
  for (const char* row : {"P.........", "P......../"}) {
    Scene scene{row, "##########"};
    EXPECT_EQ(scene.add(Solid{{0, 31, 100, 32}}).play("0.6s right").airborne_ticks(), 0) << row;
    EXPECT_TRUE(scene.stands_on_row(1));
  }
}

} // namespace
} // namespace hangtime::test
