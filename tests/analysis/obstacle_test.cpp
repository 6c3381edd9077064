#include "analysis/measure.hpp"
#include "analysis/solve.hpp"
#include "support/scene.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

namespace hangtime::test {
namespace {

/// Small rooms and a short first search keep these quick.
Solution stuck_in(const Scene& scene) { return solve(scene.level(), scene.physics(), {.most_states = 3'000}); }

std::string obstacle_in(Scene scene) {
  scene.set("jump.height", "3.3 tiles");
  return stuck_in(scene).obstacle.value().text();
}

TEST(Obstacle, AWallIsMeasuredAgainstTheJump) {
  Scene scene{stacked({{"......G"}, repeated(4, "....###"), {"P...###", "#######"}})};
  scene.set("jump.height", "3.3 tiles");
  EXPECT_EQ(solve(scene.level(), scene.physics()).stuck_text(),
            "stuck at 3,5: the wall there is 5 tiles high, and the player rises 3.3");
  EXPECT_EQ(stuck_in(scene).stuck_text(),
            "got as far as 3,5: the wall there is 5 tiles high, and the player rises 3.3");
}

TEST(Obstacle, AGapIsMeasuredAsMeasureDoesEitherWayRound) {
  const Scene right{"", "", "", "", "P..............G", "####.........###"};
  const Scene left{"", "", "", "", "G..............P", "###.........####"};
  const Scene spikes{"", "", "", "", "P...^^^^^^^^^..G", "################"};
  for (const Scene& scene : {right, left}) {
    const Obstacle gap = solve(scene.level(), scene.physics()).obstacle.value();
    EXPECT_EQ(gap.kind, Obstacle::Kind::gap);
    EXPECT_EQ(gap.size, 9 * tile_size);
    EXPECT_NEAR(gap.player, measure(scene.physics()).widest_gap.value(), 4);
  }
  EXPECT_EQ(stuck_in(spikes).obstacle.value().size, 9 * tile_size);
  EXPECT_EQ(stuck_in(Scene{right}.add(Solid{{400, 160, 416, 192}})).obstacle.value().size, 400 - 128);
}

TEST(Obstacle, EachKindHasItsWords) {
  EXPECT_EQ(obstacle_in(Scene{stacked({{"..G", "..="}, repeated(3, ""), {"P", "###"}})}),
            "the ledge at 2,0 is 5 tiles up, and the player rises 3.3");
  EXPECT_EQ(obstacle_in(Scene{stacked({{"G"}, repeated(5, ""), {"P", "###"}})}.set("player.height", 32)),
            "the goal is 6 tiles up, and the player reaches 4.3");
  EXPECT_EQ(obstacle_in(Scene{"#######", "...#...", "P.....G", "#######"}.set("player.height", 48)),
            "the opening at 3,2 is 1 tile high, and the player needs 1.5");
  EXPECT_EQ(obstacle_in(Scene{".P...", "##.##", "##.##", "..G..", "#####"}.set("player.width", 40)),
            "the opening at 2,1 is 1 tile wide, and the player needs 1.3");
  EXPECT_EQ(obstacle_in(Scene{"#######", "P.....G", "##<<<##"}.set("conveyor.speed", 2000)),
            "the player does not get onto the ground at 3,1");
}

TEST(Obstacle, ANearMissDoesNotReadAsEnough) {
  EXPECT_EQ((Obstacle{Obstacle::Kind::wall, {}, 128, 127.9}.text()),
            "the wall there is 4 tiles high, and the player rises 3.9");
}

TEST(Explore, FindsEveryTileInReachAndNoOther) {
  Scene scene{stacked({repeated(3, "......#."), {"P.G...#.", "########"}})};
  scene.set("jump.height", "1.5 tiles");
  const Solution reach = explore(scene.level(), scene.physics(), 50'000, [] { return false; });
  EXPECT_EQ(reach.outcome, Outcome::exhausted);
  const auto has = [&](int column, int row) {
    return std::find(reach.reached.begin(), reach.reached.end(), tile_box(column, row)) != reach.reached.end();
  };
  EXPECT_TRUE(has(5, 3) && has(5, 2) && has(0, 2));
  EXPECT_FALSE(has(5, 1) || has(7, 3));
}

} // namespace
} // namespace hangtime::test
