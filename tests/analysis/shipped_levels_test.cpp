#include "analysis/slack.hpp"
#include "analysis/solve.hpp"
#include "sim/world/terrain.hpp"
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

TEST_P(ShippedLevel, CanBeFinishedUnderParWithRoomOnEveryPress) {
  EXPECT_TRUE(file.warnings.empty());
  const Solution solution = solve(file.level, physics);
  ASSERT_TRUE(solution.found());
  if (number > 0) {
    EXPECT_LT(static_cast<double>(solution.route.size()) * physics.dt(), file.par);
  }
  const Press press = tightest_press(file.level, physics, solution.route, [] { return false; }).value();
  EXPECT_GE((press.window() + 0.001) * physics.dt(), number >= 1 && number <= 4 ? 0.1 : 0.05)
      << "at tile " << press.feet.x / tile_size << "," << press.feet.y / tile_size;
}

TEST_P(ShippedLevel, HasARouteToEveryGem) {
  const auto& gems = Terrain::of(file.level).gem_bits;
  EXPECT_TRUE(number == 0 || gems.count() >= 2);
  for (std::size_t bit = 0; bit < gems.size(); ++bit) {
    EXPECT_TRUE(!gems[bit] || solve(file.level, physics, {.gem = bit}).found()) << "gem " << bit;
  }
}

INSTANTIATE_TEST_SUITE_P(, ShippedLevel, testing::ValuesIn(shipped_level_names()), [](const auto& level) {
  std::string name = level.param;
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
});

} // namespace
} // namespace hangtime::test
