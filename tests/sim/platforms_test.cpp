#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

/// The player stands on a platform that goes `travel` and back, in the middle of open air.
Scene riding(Vec2 travel, double speed, bool one_way = false) {
  Scene scene{stacked({repeated(20, std::string(40, '.')), {std::string(20, '.') + 'P'}, repeated(20, ".")})};
  return scene.add(Platform{{tiles(19, 21, 3, 0.5), travel, speed}, one_way});
}

Box deck_of(const Scene& scene) {
  return std::get<Platform>(scene.level().plan().objects[0]).patrol.at(scene.state().time);
}

TEST(MovingPlatform, GoesBackAndForthOrStandsStill) {
  const Box box = tiles(0, 0, 1, 1);
  EXPECT_EQ((Patrol{box, {60, 80}, 50}.at(1)), box.moved({30, 40}));
  EXPECT_EQ((Patrol{box, {60, 80}, 50}.at(3)), box.moved({30, 40}));
  EXPECT_EQ((Patrol{box, {60, 80}, 50}.at(4)), box);
  EXPECT_EQ((Patrol{box, {}, 50}.at(1)), box);
  EXPECT_EQ((Patrol{box, {60, 80}, 0}.at(1)), box);
}

TEST(MovingPlatform, KeepsItsRiderOnOneSpotInAnyDirectionAtAnySpeed) {
  for (const bool one_way : {false, true}) {
    for (const Vec2 travel : {Vec2{0, -300}, {0, 300}, {300, 0}, {-200, -170}, {130, 290}}) {
      for (const double speed : {64, 5000}) {
        Scene scene = riding(travel, speed, one_way);
        for (int tick = 0; tick < 700; ++tick) {
          scene.play("1");
          ASSERT_EQ(scene.feet(), (Vec2{deck_of(scene).middle().x, deck_of(scene).top})) << travel << " at " << speed;
        }
        EXPECT_EQ(scene.airborne_ticks(), 0);
      }
    }
  }
}

TEST(MovingPlatform, CatchesAFallAtTopSpeedAsItRises) {
  for (const bool one_way : {false, true}) {
    for (double offset = 0; offset < 50; offset += 3.3) {
      Scene scene = riding({0, -600}, 400, one_way).set("fall.max_speed", 5000);
      scene.put({656, offset}, {0, 5000}).play_until(Event::land).forget().play("60");
      EXPECT_EQ(scene.feet().y, deck_of(scene).top);
      EXPECT_EQ(scene.airborne_ticks(), 0);
    }
  }
}

TEST(MovingPlatform, AllowsAJumpOnEveryTickAroundItsTurn) {
  for (int tick = 115; tick <= 125; ++tick) {
    Scene scene = riding({0, -100}, 100).play(std::to_string(tick - 1));
    EXPECT_EQ(scene.airborne_ticks(), 0);
    EXPECT_EQ(scene.play("10 jump").count(Event::jump), 1) << "tick " << tick;
    EXPECT_EQ(scene.airborne_ticks(), 10);
  }
}

TEST(MovingPlatform, LendsItsSpeedToAJumpButTakesNoneAway) {
  const auto launch = [](Vec2 travel) {
    return riding(travel, 120).set("run.air_friction", 0).play("9; 1 jump").velocity();
  };
  const Vec2 from_rest = launch({});
  EXPECT_EQ(launch({300, 0}), (from_rest + Vec2{120, 0}));
  EXPECT_NEAR(launch({0, -300}).y, from_rest.y - 120, 0.01);
  EXPECT_EQ(launch({0, 300}), from_rest);
}

TEST(MovingPlatform, CanBeDroppedThroughIfOneWay) {
  for (const double travel : {-300, 300}) {
    Scene scene = riding({0, travel}, 200, true).play("10; 30 down jump");
    EXPECT_GT(scene.feet().y, deck_of(scene).bottom);
  }
}

TEST(MovingPlatform, PushesFromTheSideUnlessOneWay) {
  for (const double speed : {100, 5000}) {
    for (const bool one_way : {false, true}) {
      Scene scene{plain('#', 21)};
      scene.set("tick_rate", 30).add(Platform{{tiles(0, 0, 0.25, 1), {500, 0}, speed}, one_way}).play("6s");
      EXPECT_EQ(scene.body().left, one_way ? 326 : 508) << speed;
      EXPECT_EQ(scene.count(Event::die), 0);
    }
  }
}

TEST(Crush, ComesOnTheFirstTickWithNoRoomAndNotBefore) {
  Scene scene{"###", //
              "#..", //
              "#..", //
              "#P.", //
              "#.."};
  scene.add(Platform{{tiles(1, 4, 1, 0.5), {0, -96}, 120}}).put({42, 128}).play("68");
  EXPECT_EQ(scene.body().top, 32);
  EXPECT_EQ(scene.count(Event::crush), 0);
  scene.play("10");
  EXPECT_EQ(scene.past()[69].events, (Events{Event::crush, Event::die}));
  EXPECT_EQ(scene.count(Event::crush), 1);
  EXPECT_EQ(scene.feet().x, 42);
}

TEST(Crush, AlsoComesFromAboveAndFromTheSide) {
  EXPECT_EQ(Scene{plain('#', 3)}.add(Platform{{tiles(1, -2, 1, 1), {0, 64}, 64}}).play("0.7s").count(Event::crush), 1);
  EXPECT_EQ(Scene{plain('#', 3)}.add(Platform{{tiles(0, 0, 1, 1), {64, 0}, 64}}).play("0.8s").count(Event::crush), 1);
}

TEST(Crush, IsNotWhatAOneWayLiftOrAScrapingWallDoes) {
  Scene lift{"#", ".", "P", ".", "#"};
  lift.add(Platform{{tiles(0, 3, 1, 0.5), {0, -96}, 60}, true}).play("3s");
  EXPECT_EQ(lift.rise(), 36);
  EXPECT_EQ(lift.count(Event::die), 0);
  Scene ferry{"P.#...", //
              "......", //
              "######"};
  EXPECT_TRUE(ferry.add(Platform{{tiles(0, 1, 1, 0.1), {160, 0}, 60}}).play("2s").stands_on_row(2));
  EXPECT_EQ(ferry.count(Event::die), 0);
}

} // namespace
} // namespace hangtime::test
