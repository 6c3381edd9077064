#include "analysis/arc_fit.hpp"
#include "analysis/measure.hpp"
#include "analysis/solve.hpp"
#include "support/scene.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

namespace hangtime::test {
namespace {

TEST(Measure, AgreesWithPlayingIt) {
  Scene scene{plain()};
  scene.set("run.friction", 500).set("jump.exact", "false").set("tick_rate", 60);
  const Measures it = measure(scene.physics());
  EXPECT_NEAR(it.gravity, 1200, 1e-9);
  EXPECT_NEAR(it.jump_height, 92, 0.001);
  EXPECT_NEAR(it.time_to_max_speed.value(), 7 / 60.0, 1e-9);
  const double let_go_at = scene.play("1s right").feet().x;
  EXPECT_EQ(it.stopping_distance, scene.play("2s").feet().x - let_go_at);
  const double took_off_at = scene.play("1s right").feet().x;
  EXPECT_EQ(it.jump_distance, scene.play_until(Event::land, "right jump").feet().x - took_off_at);
}

TEST(Measure, TheAssistsWidenTheGapAndRaiseTheLedge) {
  Tuning tuning;
  const Measures plain = measure(Physics{tuning});
  EXPECT_NEAR(plain.highest_ledge, 96, 0.1);
  EXPECT_NEAR(plain.widest_gap.value(), plain.jump_distance.value() + tuning.player_width, 3);
  tuning.jump_ledge_nudge = 4;
  tuning.jump_coyote_time = 0.1;
  const Measures helped = measure(Physics{tuning});
  EXPECT_NEAR(helped.highest_ledge, 100, 0.1);
  EXPECT_GT(helped.widest_gap.value(), plain.widest_gap.value() + 15);
}

TEST(Measure, WhatNeverHappensIsGivenAsNothing) {
  Tuning tuning;
  tuning.run_friction = 0;
  EXPECT_FALSE(measure(Physics{tuning}).stopping_distance);
  tuning.run_acceleration = 0;
  EXPECT_FALSE(measure(Physics{tuning}).time_to_max_speed);
}

TEST(Measure, EndsWithFiniteFiguresAtBothEndsOfEveryRange) {
  for (const Tunable& tunable : tunables()) {
    for (const double value : {tunable.least, tunable.most}) {
      Tuning tuning;
      tunable.set(tuning, value);
      const Measures it = measure(Physics{tuning});
      EXPECT_TRUE(std::isfinite(it.jump_height + it.highest_ledge + it.widest_gap.value_or(0))) << tunable.key;
      EXPECT_GT(highest_reach(Physics{tuning}), 7) << tunable.key;
    }
  }
}

TEST(Measure, EachClearanceHoldsInALevelMadeToItsSize) {
  std::mt19937 random{1};
  const auto between = [&](double least, double most) {
    return least + (most - least) * static_cast<double>(random() % 1000) / 999;
  };
  for (int trial = 0; trial < 12; ++trial) {
    SCOPED_TRACE(trial);
    Scene scene{stacked({repeated(9, ""), {"P", std::string(10, '#') + std::string(30, '.')}})};
    scene.set("jump.height", between(50, 150)).set("run.max_speed", between(150, 350));
    scene.set("jump.coyote_time", between(0, 0.15)).set("jump.ledge_nudge", between(0, 6));
    scene.set("run.air_control", trial % 3 == 0 ? 0 : between(0.3, 1));
    const Measures it = measure(scene.physics());
    const auto gets_onto = [&](double gap, double rise, bool one_way) {
      Scene made = scene;
      made.add(Solid{.box = {320 + gap, 320 - rise, 1280, one_way ? 328 - rise : 352}, .one_way = one_way});
      made.add(Zone{{1200, 290 - rise, 1280, 320 - rise}, Zone::Kind::goal});
      return solve(made.level(), made.physics(), {.most_states = 30'000}).found();
    };
    // The figure is for the best take-off within a tick, which the search may not hit.
    const double a_tick = scene.physics().top_speed() * scene.physics().dt() + 0.1;
    EXPECT_TRUE(gets_onto(it.widest_gap.value() - a_tick, 0, false));
    EXPECT_TRUE(gets_onto(0, it.highest_ledge - 0.5, false));
    EXPECT_TRUE(gets_onto(0, it.highest_one_way - 0.5, true));
    if (trial > 2) continue; // A search that fails is slow.
    EXPECT_FALSE(gets_onto(it.widest_gap.value() + 1, 0, false));
    EXPECT_FALSE(gets_onto(0, it.highest_ledge + 1, false));
    EXPECT_FALSE(gets_onto(0, it.highest_one_way + 1, true));
  }
}

TEST(ArcFit, PutsTheApexAndTheLandingWhereTheyAreAskedFor) {
  Tuning tuning;
  tuning.jump_run_bonus = 0.3;
  tuning.run_air_drag = 0.5;
  tuning = with_landing_at(with_apex_at(tuning, {150, -70}), 250);
  const std::vector<Vec2> arc = running_arc(Physics{tuning});
  EXPECT_NEAR(apex_of(arc).x, 150, 3);
  EXPECT_NEAR(apex_of(arc).y, -70, 1);
  EXPECT_NEAR(arc.back().x, 250, 3);
  EXPECT_EQ(with_apex_at(tuning, {-50, 50}).jump_height, find_tunable("jump.height")->least);
}

} // namespace
} // namespace hangtime::test
