#include "analysis/slack.hpp"
#include "analysis/solve.hpp"
#include "support/scene.hpp"
#include "support/shipped.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

struct ShippedLevel : testing::TestWithParam<std::string> {
  const LevelFile file = shipped_level(GetParam());
  const Physics physics{shipped_tuning(file.overrides)};
  /// 0 for a level that is not one of the numbered ones.
  const int number = std::atoi(GetParam().c_str());
};

TEST_P(ShippedLevel, CanBeFinishedUnderPar) {
  EXPECT_TRUE(file.warnings.empty());
  const Solution solution = solve(file.level, physics);
  ASSERT_TRUE(solution.found());
  EXPECT_TRUE(number == 0 || static_cast<double>(solution.route.size()) * physics.dt() < file.par);
}

TEST_P(ShippedLevel, HasARouteWithRoomOnEveryPress) {
  const double least_window = number >= 1 && number <= 4 ? 0.1 : 0.05;
  const auto tightest_under = [&](const Physics& rules) {
    const Solution solution = solve(file.level, rules);
    EXPECT_TRUE(solution.found());
    return tightest_press(file.level, rules, solution.route, [] { return false; }).value();
  };
  const auto seconds = [&](const Press& press) { return (press.window() + 0.001) * physics.dt(); };
  const Press hurried = tightest_under(physics);
  if (seconds(hurried) >= least_window) return;

  // The solver hurries. Its tight press is not needed if a patient player, who never dashes, has room.
  Tuning patient = physics.tuning();
  patient.dash_enabled = false;
  SCOPED_TRACE(testing::Message() << "too tight at tile " << hurried.feet * (1 / tile_size));

  EXPECT_GE(seconds(tightest_under(Physics{patient})), least_window);
}

TEST_P(ShippedLevel, HasARouteToEveryGem) {
  EXPECT_TRUE(number == 0 || file.level.gem_count() >= 2);
  for (const Gem& gem : gems_of(file.level))
    EXPECT_TRUE(solve(file.level, physics, {.gem = gem}).found()) << "gem " << gem.bit;
}

INSTANTIATE_TEST_SUITE_P(, ShippedLevel, testing::ValuesIn(shipped_level_names()), [](const auto& level) {
  std::string name = level.param;
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
});

} // namespace
} // namespace hangtime::test
