#include "analysis/slack.hpp"
#include "analysis/solve.hpp"
#include "support/known_route.hpp"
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

TEST_P(ShippedLevel, HasARouteWithRoomEverywhere) {
  Solution solution = known_route(GetParam(), file.level, physics);
  ASSERT_TRUE(solution.found());
  const Slack slack = make_kinder(file.level, physics, solution, [] { return false; }).value();
  EXPECT_GE((slack.ticks + 0.001) * physics.dt(), number >= 1 && number <= 4 ? 0.1 : 0.05)
      << slack.what << " at tile " << slack.feet * (1 / tile_size);
  EXPECT_TRUE(confirm(file.level, physics, solution.route));
}

TEST_P(ShippedLevel, HasARouteToEveryGem) {
  EXPECT_TRUE(number == 0 || file.level.gem_count() >= 2);
  for (const Gem& gem : gems_of(file.level))
    EXPECT_TRUE(solve(file.level, physics, {.gem = gem}).found()) << "gem " << gem.bit;
}

INSTANTIATE_TEST_SUITE_P(, ShippedLevel, testing::ValuesIn(shipped_level_names()),
                         [](const auto& level) { return as_test_name(level.param); });

TEST(ShippedLevels, EachBonusMovesAsItsPreset) {
  for (const std::string name : {"bonus-1-mountaineer", "bonus-2-plumber", "bonus-3-hedgehog"}) {
    const auto preset = project_file("config/presets/" + name.substr(name.rfind('-') + 1) + ".json");
    EXPECT_EQ(shipped_level(name).overrides, read_physics(Source::read(preset)).settings) << name;
  }
}

} // namespace
} // namespace hangtime::test
