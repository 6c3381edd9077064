#include "analysis/range.hpp"
#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

std::optional<SafeRange> range_of(const char* key, double value, std::initializer_list<Scene> scenes) {
  RangeProblem problem{.key = find_tunable(key), .value = value, .most_states = 3'000};
  for (const Scene& scene : scenes) problem.levels.emplace_back(scene.level(), scene.physics().tuning());
  return safe_range(problem, [] { return false; });
}

Scene ledge_of(int rows) { return Scene{stacked({{"...G"}, repeated(rows - 1, "..##"), {"P.##", "####"}})}; }

TEST(SafeRange, EndsAtTheHighestLedgeFromEitherSideAndNamesItsLevel) {
  for (const double value : {200, 20}) {
    const SafeRange range = range_of("jump.height", value, {ledge_of(2), ledge_of(4), ledge_of(3)}).value();
    EXPECT_NEAR(range.least.works, 128.6, 0.7);
    EXPECT_NEAR(range.least.fails.value(), range.least.works, 1.28);
    EXPECT_EQ(range.least.level, 1U);
    const Scene highest = ledge_of(4).set("jump.height", range.least.works);
    EXPECT_TRUE(confirm(highest.level(), highest.physics(), range.least.routes.at(1)));
    EXPECT_EQ(range.most.works, 1000);
    EXPECT_FALSE(range.most.fails);
  }
}

TEST(SafeRange, CountsInWholeNumbersAndMayFindNothing) {
  EXPECT_EQ(range_of("jump.air_jumps", 0, {ledge_of(7)}).value().least.works, 2);
  EXPECT_FALSE(range_of("ice.grip", 0.15, {ledge_of(7)}));
}

/// A ledge four tiles up, with an enemy at its foot whose hit throws the player higher than that.
std::optional<SafeRange> range_past_an_enemy(double height, bool avoids_hits) {
  Scene scene = ledge_of(4).set("knockback.y", 650).set("knockback.x", 0).set("knockback.stun_time", 0);
  scene.set("jump.height", height).add(Walker{.patrol = {walker_box({48, 5 * tile_size}), {4, 0}, 10}, .spiky = true});
  RangeProblem problem{.key = find_tunable("jump.height"), .value = height, .most_states = 3'000};
  problem.levels.emplace_back(scene.level(), scene.physics().tuning());
  problem.mends_routes = true;
  problem.avoids_hits = avoids_hits;
  return safe_range(problem, [] { return false; });
}

TEST(SafeRange, LeavesOutRoutesThatNeedAHitUnlessTheLevelHasNoOther) {
  EXPECT_LT(range_past_an_enemy(160, false).value().least.works, 100);
  EXPECT_NEAR(range_past_an_enemy(160, true).value().least.works, 128.6, 0.7);
  EXPECT_LT(range_past_an_enemy(100, true).value().least.works, 100);
}

} // namespace
} // namespace hangtime::test
