// The twelve levels keep the player busy: no stretch plays itself, and half of them double back.
#include "analysis/solve.hpp"
#include "hangtime/step.hpp"
#include "support/known_route.hpp"
#include "support/shipped.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>

namespace hangtime::test {
namespace {

struct LevelPace : testing::TestWithParam<std::string> {
  const LevelFile file = shipped_level(GetParam());
  const Level& level = file.level;
  const Physics physics{shipped_tuning(file.overrides)};

  /// For how long this one button gains new ground, from standing at `feet`. A wait for a press or a ferry counts.
  [[nodiscard]] double seconds_played_by(Button button, Vec2 feet) const {
    constexpr double longest_wait = 2;
    State state = start_state(level, physics);
    state.lacking = {};
    place(level, physics, state, feet);
    double furthest = 0;
    double last_gain = 0;
    for (double now = 0; now < last_gain + longest_wait && !state.player.dead && !state.finished;) {
      step(level, physics, state, {button});
      now += physics.dt();
      const double way = (state.player.position.x - feet.x) * (button == Button::right ? 1 : -1);
      if (way < furthest + 1) continue;
      furthest = way;
      last_gain = now;
    }
    return last_gain;
  }

  void expect_eight_seconds_at_most(Button button) const {
    const World world{level};
    int places = 0;
    CellRange{0, 0, level.plan().columns - 1, level.plan().rows - 1}.for_each([&](int column, int row) {
      const Vec2 middle = tile_box(column, row).middle();
      const auto floor = world.at(middle).solid ? std::nullopt : world.cast_ray(middle, middle + Vec2{0, tile_size});
      if (!floor) return;
      ++places;
      EXPECT_LE(seconds_played_by(button, floor->point), 8) << "from " << column << "," << row;
    });
    EXPECT_GT(places, 100);
  }
};

TEST_P(LevelPace, HoldingRightPlaysNoLongStretch) { expect_eight_seconds_at_most(Button::right); }

std::vector<std::string> the_twelve() {
  std::vector<std::string> names = shipped_level_names();
  std::erase_if(names, [](const std::string& name) { return std::isdigit(name.front()) == 0; });
  return names;
}

INSTANTIATE_TEST_SUITE_P(, LevelPace, testing::ValuesIn(the_twelve()),
                         [](const auto& level) { return as_test_name(level.param); });

struct LevelWithATurn : LevelPace {};

TEST_P(LevelWithATurn, HoldingLeftPlaysNoLongStretch) { expect_eight_seconds_at_most(Button::left); }

TEST_P(LevelWithATurn, LeadsBackAScreenWhicheverRouteIsTaken) {
  for (const Solution& solution : {known_route(GetParam(), level, physics), solve(level, physics)}) {
    ASSERT_TRUE(solution.found());
    const auto holding_right = std::count_if(solution.route.begin(), solution.route.end(),
                                             [](Buttons buttons) { return buttons.has(Button::right); });
    EXPECT_LT(static_cast<double>(holding_right) / static_cast<double>(solution.route.size()), 0.85);
    double furthest = 0;
    double way_back = 0;
    for (const Vec2 feet : solution.path) {
      furthest = std::max(furthest, feet.x);
      way_back = std::max(way_back, furthest - feet.x);
    }
    EXPECT_GT(way_back / tile_size, 35);
  }
}

INSTANTIATE_TEST_SUITE_P(, LevelWithATurn,
                         testing::Values("01-first-hops", "02-rolling-hills", "03-red-scarf", "04-still-water",
                                         "05-toadstool-hop", "08-crosswind"),
                         [](const auto& level) { return as_test_name(level.param); });

} // namespace
} // namespace hangtime::test
