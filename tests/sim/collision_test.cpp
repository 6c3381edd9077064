#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

TEST(Seams, NeverCatchARunner) {
  for (const int way : {-1, 1}) {
    for (int sixteenths = 0; sixteenths < 16; ++sixteenths) {
      Scene scene{plain('#', 203)};
      scene.put({(way > 0 ? 16 : 202 * 32) + sixteenths / 16.0, 32}, {way * 260.0, 0});
      scene.play(way > 0 ? "24.7s right" : "24.7s left");
      EXPECT_EQ(scene.airborne_ticks(), 0);
      EXPECT_EQ(scene.rise(), 0);
      EXPECT_NEAR(scene.travel().x, way * 260 * 24.7, 0.05);
    }
  }
}

TEST(Seams, GiveNoFootholdOnAWall) {
  for (int sixteenths = 0; sixteenths < 16; ++sixteenths) {
    Scene scene{stacked({{"P#"}, repeated(200, ".#")})};
    scene.put({22, 32 + sixteenths / 16.0}).play("5s right");
    EXPECT_EQ(scene.airborne_ticks(), scene.ticks() + 1);
  }
}

/// The longest ticks, the smallest player and the highest speeds that a file may ask for.
Scene reckless(const Rows& rows) {
  Scene scene{rows};
  scene.set("tick_rate", 30).set("player.width", 8).set("player.height", 8);
  return scene.set("fall.max_speed", 5000).set("fall.fast_scale", 3).set("run.max_speed", 5000);
}

TEST(TopSpeed, StopsOnAFloorASlopeAndAOneWayTop) {
  for (const auto& [floor, top] : {std::pair{"#", 32}, {"=", 32}, {"H", 32}, {"/", 44}, {"`", 44}}) {
    Scene scene = reckless({"P", floor});
    for (double offset = 0; offset < 500; offset += 7.3) {
      EXPECT_EQ(scene.put({16, -600 - offset}, {0, 15'000}).play_until(Event::land, "down").feet().y, top) << floor;
    }
  }
}

TEST(TopSpeed, StopsAtAWallFromEitherSide) {
  Scene scene = reckless({"P...........#............", //
                          "#########################"});
  for (double offset = 0; offset < 167; offset += 3.7) {
    EXPECT_EQ(scene.put({10 + offset, 32}, {5000, 0}).play("5 right").body().right, 384);
    EXPECT_EQ(scene.put({790 - offset, 32}, {-5000, 0}).play("5 left").body().left, 416);
  }
}

TEST(TopSpeed, StopsAtACeiling) {
  Scene scene = reckless(stacked({{"#"}, repeated(30, "."), {"P", "#"}}));
  scene.set("jump.height", 1000).set("jump.time_to_apex", 0.1);
  for (double offset = 0; offset < 500; offset += 7.3) {
    scene.put({16, 200 + offset}, {0, -20'000}).play("3");
    EXPECT_EQ(scene.past()[scene.apex_tick()].position.y, 32 + 8);
  }
}

TEST(TopSpeed, SkipsNoSpikesGemOrGoalWhetherRunningFallingOrCarried) {
  for (const auto& [tile, event] : {std::pair{"^", Event::die}, {"*", Event::gem}, {"G", Event::goal}}) {
    const std::string row = "P..........." + std::string{tile} + "............";
    Scene floor = reckless({row, std::string(25, '#')});
    Scene belt = reckless({row, std::string(25, '>')}).set("conveyor.speed", 5000);
    Scene shaft = reckless(stacked({{"P", tile}, repeated(60, ".")}));
    for (double offset = 0; offset < 167; offset += 11.3) {
      EXPECT_EQ(Scene{floor}.put({10 + offset, 32}, {5000, 0}).play("4 right").count(event), 1) << "run to " << tile;
      EXPECT_EQ(Scene{belt}.put({10 + offset, 32}).play("4").count(event), 1) << "carried to " << tile;
      EXPECT_EQ(Scene{shaft}.put({16, -offset}, {0, 5000}).play("4").count(event), 1) << "fall to " << tile;
    }
  }
}

TEST(InsideCorner, HoldsNothingBack) {
  Scene scene{"...P#", //
              "#####"};
  EXPECT_EQ(scene.play("70 right").airborne_ticks(), 0);
  EXPECT_EQ(scene.velocity(), Vec2{});
  EXPECT_GT(Scene{scene}.forget().play("1 right jump").rise(), 0);
  EXPECT_LT(Scene{scene}.forget().play("1 left").travel().x, 0);
}

TEST(Gap, AdmitsAPlayerOfItsOwnSize) {
  Scene tunnel{".##.", //
               "P...", //
               "####"};
  EXPECT_EQ(tunnel.set("player.height", 32).play("1s right").body().right, 128);
  Scene shaft{".P.", //
              "#.#", //
              "###"};
  EXPECT_TRUE(shaft.set("player.width", 32).play("1s").stands_on_row(2));
}

TEST(Edges, AreEndlessWallsUnderAnOpenSky) {
  Scene scene{plain('#', 3)};
  EXPECT_EQ(scene.put({48, -5000}).play("1s left").body().left, 0);
  EXPECT_EQ(scene.play("1s right").body().right, 96);
  EXPECT_EQ(scene.count(Event::die), 0);
}

TEST(HugeLevel, MovesAtItsFarEndAsAtItsNearEnd) {
  constexpr int columns = 1'000'000;
  const Rows course{"......==........", //
                    ".P..//#`..~~...#", //
                    "#########II>>B##"};
  Rows rows = course;
  for (std::string& row : rows) row = std::string{row}.append(columns - row.size(), '.').append(row);
  const Vec2 far_off{columns * tile_size, 0};
  Scene near_end{rows};
  Scene far_end = Scene{near_end}.put(near_end.feet() + far_off);
  for (Scene* scene : {&near_end, &far_end}) scene->play("1s right; 9 right jump; 1s right; 20 left jump; 1s left");
  for (int tick = 0; tick <= near_end.ticks(); ++tick) {
    Player shifted = near_end.past()[tick];
    shifted.position = shifted.position + far_off;
    ASSERT_EQ(shifted, far_end.past()[tick]) << "tick " << tick;
  }
}

} // namespace
} // namespace hangtime::test
