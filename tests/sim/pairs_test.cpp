// Where two mechanics meet: none spoils another's throw, and none gains energy from another.
#include "support/scene.hpp"

#include <gtest/gtest.h>

#include <functional>

namespace hangtime::test {
namespace {

using Keys = std::vector<std::pair<std::string, std::string>>;

Scene with(Scene scene, const Keys& keys) {
  for (const auto& [key, value] : keys) scene.set(key, value);
  return scene;
}

/// Each changes what a press or a release does in the air.
std::vector<Keys> jump_mechanics() {
  std::vector<Keys> all;
  for (const char* release : {"cut", "gravity", "limit"}) {
    for (const Keys& kind : std::vector<Keys>{{{"jump.air_jumps", "2"}},
                                              {{"wall.enabled", "true"}},
                                              {{"jump.coyote_time", "0.2"}, {"jump.buffer_time", "0.2"}},
                                              {{"jump.air_jumps", "1"}, {"jump.hold_time", "0.2"}},
                                              {{"jump.air_jumps", "1"}, {"jump.least_hold", "0.1"}},
                                              {{"jump.air_jumps", "1"}, {"jump.run_bonus", "0.5"}},
                                              {{"ledge.enabled", "true"}, {"crouch.enabled", "true"}}}) {
      all.push_back(kind);
      all.back().emplace_back("jump.release", release);
    }
  }
  return all;
}

Scene beside_a_wall(char floor = '#') {
  return Scene{stacked({repeated(30, "#"), {"#......P", std::string(9, floor)}})}.set("fall.max_speed", 2000);
}

TEST(Pairs, NoTapSpoilsAnyThrow) {
  constexpr Vec2 foot_of_wall{42, 992};
  const std::vector<std::pair<const char*, std::function<void(Scene&)>>> throws{
      {"spring",
       [&](Scene& scene) {
         scene.add(Spring{spring_box(foot_of_wall), 384}).put({42, 950}).play_until(Event::spring);
       }},
      {"stomp",
       [&](Scene& scene) {
         scene.set("stomp.height", 300).add(Walker{{walker_box(foot_of_wall)}}).put({42, 930}).play_until(Event::stomp);
       }},
      {"pad",
       [&](Scene& scene) {
         scene.set("bounce.ground", 0.9).put({42, 500}).play_until(Event::bounce);
       }},
      {"impulse",
       [&](Scene& scene) {
         scene.put(foot_of_wall).play("2").act([](auto&, auto&, State& state) { state.player.velocity.y -= 1200; });
       }},
  };
  for (const auto& [name, throw_up] : throws) {
    for (const Keys& keys : jump_mechanics()) {
      Scene thrown = with(beside_a_wall(), keys);
      throw_up(thrown);
      const double untouched = Scene{thrown.forget()}.play("1s").rise();
      ASSERT_GT(untouched, 250) << name;
      for (int wait = 1; wait < 110; wait += 9) {
        for (const char* press : {"1 jump", "8 jump down", "1 jump; 3; 1 jump"}) {
          Scene scene = thrown;
          ASSERT_GT(scene.play(std::to_string(wait)).play(press).play("1s").rise(), untouched - 2)
              << name << ", " << testing::PrintToString(keys) << ", " << wait << "; " << press;
        }
      }
    }
  }
}

TEST(Pairs, NoButtonButJumpMakesABounceHigherThanItsFall) {
  for (const Keys& keys : std::vector<Keys>{{{"fall.fast_scale", "3"}},
                                            {{"fall.fast_scale", "1.5"}, {"crouch.enabled", "true"}},
                                            {{"fall.fast_scale", "2"}, {"tick_rate", "30"}},
                                            {{"fall.fast_scale", "2"}, {"fall.gravity_scale", "0.5"}},
                                            {{"wall.enabled", "true"}, {"ledge.enabled", "true"}}}) {
    for (const double drop : {32, 300}) {
      for (const char* buttons : {"down", "down left", "up", "down run"}) {
        Scene scene = with(beside_a_wall('B'), keys).put({42, 992 - drop});
        EXPECT_LT(scene.play(std::string("8s ") + buttons).rise(), 1e-6) << testing::PrintToString(keys) << buttons;
        EXPECT_GT(scene.count(Event::bounce), 0);
      }
    }
  }
}

TEST(Pairs, ALateJumpFromABounceGoesNoHigherThanAPromptOne) {
  for (const double hold : {0.0, 0.2}) {
    Scene bounced =
        beside_a_wall('B').set("jump.coyote_time", 0.15).set("jump.exact", "true").set("jump.hold_time", hold);
    bounced.put({200, 992 - 70}).play_until(Event::bounce).forget();
    for (int wait = 1; wait < 18; ++wait) {
      Scene scene = bounced;
      EXPECT_NEAR(scene.play(std::to_string(wait) + "; 60 jump").rise(), 96, 3) << wait << " ticks late, hold " << hold;
    }
  }
}

TEST(Pairs, ADropThroughAOneWaySlopeGoesThroughAtAnySpeedAndEitherWay) {
  for (const char* way : {"right", "left", ""}) {
    for (const double speed : {100, 260, 700}) {
      Scene scene = beside_a_wall().redraw(stacked({repeated(30, ""), {".P", std::string(40, '#')}}));
      scene.set("run.max_speed", speed).add(Solid{.box = tiles(2, 2, 36, 18), .right_drop = 576, .one_way = true});
      scene.put({500, 270}).play_until(Event::land).play(std::string("20 ") + way).forget();
      scene.play_until(Event::land, std::string("down jump ") + way);
      EXPECT_TRUE(scene.stands_on_row(31)) << way << " at " << speed;
    }
  }
}

TEST(Respawn, IsOnSafeGroundWhereverTheCheckpointIs) {
  for (const char* below : {"###^^^###", "###...###"}) {
    Scene scene{"", "P...C....", "", below};
    scene.put({144, 60}).play_until(Event::die).play_until(Event::respawn).forget().play("3s");
    EXPECT_EQ(scene.count(Event::die), 0) << below;
    EXPECT_TRUE(scene.stands_on_row(3)) << below;
    EXPECT_NEAR(scene.feet().x, 144, 80) << below;
  }
}

TEST(FloorClearance, MakesAPressBesideAWallAGroundJump) {
  Scene scene = beside_a_wall().set("wall.enabled", "true").put({42, 982}, {0, 200});
  EXPECT_EQ(Scene{scene}.play("30 jump").count(Event::wall_jump), 1);
  scene.set("wall.floor_clearance", 16).play("30 jump");
  EXPECT_EQ(scene.count(Event::wall_jump), 0);
  EXPECT_EQ(scene.count(Event::jump), 1);
}

TEST(NudgeOneWay, LiftsFeetThatJustMissAPlank) {
  Scene scene = Scene{"P", "..====", "", "", "######"}.set("jump.ledge_nudge", 4).put({53, 34}, {260, 0});
  EXPECT_TRUE(Scene{scene}.play_until(Event::land, "right").stands_on_row(4));
  EXPECT_TRUE(scene.set("jump.nudge_one_way", "true").play_until(Event::land, "right").stands_on_row(1));
}

TEST(KeepCarry, LandsAStandingJumpWhereItLeftAPlatform) {
  const auto slip = [](const char* keeps) {
    Scene scene = Scene{plain()}.set("jump.keep_carry", keeps).add(Platform{{{0, -32, 400, -16}, {3000, 0}, 100}});
    scene.put({300, -32}).play("30").forget().play_until(Event::land, "jump");
    return 100 * scene.ticks() / 120.0 - scene.travel().x;
  };
  EXPECT_GT(slip("false"), 30);
  EXPECT_NEAR(slip("true"), 0, 2);
}

TEST(BankHeight, GetsSlowStrokesOntoABankOneTileHigh) {
  const auto gets_out = [](double bank_height, int period) {
    Scene scene = Scene{"", "", "P....####", "#~~~~####", "#~~~~####", "#~~~~####", "#########"};
    scene.set("water.bank_height", bank_height).set("jump.height", 40).put({150, 170});
    for (int stroke = 0; stroke < 12; ++stroke) scene.play("2 right jump; " + std::to_string(period) + " right");
    return scene.feet().x > 170;
  };
  int out_unaided = 0;
  for (const int period : {30, 45, 60, 75}) {
    out_unaided += gets_out(0, period) ? 1 : 0;
    EXPECT_TRUE(gets_out(40, period)) << period;
  }
  EXPECT_LT(out_unaided, 4);
}

} // namespace
} // namespace hangtime::test
