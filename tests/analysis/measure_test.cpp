#include "analysis/measure.hpp"
#include "analysis/solve.hpp"
#include "support/scene.hpp"

#include <gtest/gtest.h>

#include <cmath>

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

} // namespace
} // namespace hangtime::test
