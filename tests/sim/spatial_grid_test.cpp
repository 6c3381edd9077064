#include "hangtime/spatial_grid.hpp"
#include "sim/random_world.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

TEST(SpatialGrid, FindsExactlyWhatLookingAtEveryBoxFindsAndInOrderForASmallArea) {
  Dice dice{1};
  const auto box_up_to = [&](int size) {
    const Vec2 corner{(dice.below(150) - 10) * 16.0, (dice.below(90) - 10) * 16.0};
    return Box{0, 0, dice.below(size + 1) * 16.0, dice.below(size + 1) * 16.0}.moved(corner);
  };
  std::vector<Box> boxes;
  while (boxes.size() < 200) boxes.push_back(box_up_to(dice.one_in(10) ? 100 : 4));
  const SpatialGrid index{boxes, {0, 0, 2000, 1000}, 128};
  for (int trial = 0; trial < 2000; ++trial) {
    const bool small = trial % 2 == 0;
    const Box area = box_up_to(small ? 8 : 100);
    std::vector<int> expected;
    for (int box = 0; box < 200; ++box) {
      if (overlap(boxes[box], area.grown(grain, grain))) expected.push_back(box);
    }
    std::vector<int> found;
    index.for_each_near(area, [&](int box) { found.push_back(box); });
    if (!small) std::sort(found.begin(), found.end());
    ASSERT_EQ(found, expected) << "trial " << trial;
  }
}

TEST(SpatialGrid, ASearchCostsNoMoreForBoxesElsewhere) {
  const Box extent = tile_box(20'000, 1);
  const Box nearby = around(tile_box(0, -10), tile_box(29, 1));
  std::vector<Box> boxes{tile_box(0, 0)};
  const int alone = SpatialGrid{boxes, extent}.entries_at(nearby);
  EXPECT_EQ(alone, 1);
  for (int far = 0; far < 1000; ++far) boxes.push_back(tile_box(100 + far * 19, 0));
  EXPECT_EQ(SpatialGrid(boxes, extent).entries_at(nearby), alone);
}

} // namespace
} // namespace hangtime::test
