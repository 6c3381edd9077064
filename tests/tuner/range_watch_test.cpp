// CI runs this under ThreadSanitizer too.
#include "support/headless_game.hpp"
#include "tuner/range_watch.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace hangtime::test {
namespace {

TEST(RangeWatch, AnswersTheLastQuestionHoweverOftenItIsInterrupted) {
  HeadlessGame headless;
  // Few ticks and instant turns leave few states, so each height that fails is soon ruled out.
  headless.start(level_json({".G", ".#", "P#", "##"}), R"({"tick_rate": 30, "run.acceleration": 50000,
    "run.friction": 50000, "run.air_friction": 50000, "run.air_control": 1})");
  Gameplay& gameplay = headless.game->gameplay();
  LevelWatch levels{gameplay, 2'000};
  RangeWatch ranges{gameplay, levels};
  const auto follow_until = [&](const Tunable* key, auto is_enough) {
    do {
      gameplay.sync();
      levels.update(0.001);
      ranges.update(key);
      std::this_thread::yield();
    } while (!is_enough(ranges.answer()));
  };
  const Tunable* height = find_tunable("jump.height");
  for (int round = 0; round < 6; ++round) {
    gameplay.files().set_panel({{find_tunable("run.max_speed"), 200 + round}});
    follow_until(find_tunable("fall.max_speed"), [](const RangeWatch::Answer&) { return true; });
    follow_until(height, [](const RangeWatch::Answer& answer) { return answer.range.has_value(); });
  }
  follow_until(height, [](const RangeWatch::Answer& answer) { return answer.is_final; });
  EXPECT_EQ(ranges.key(), height);
  EXPECT_NEAR(ranges.answer().range.value().least.works, 2 * tile_size, 1);

  // It is destroyed with a search under way.
  ranges.update(find_tunable("jump.time_to_apex"));
}

} // namespace
} // namespace hangtime::test
