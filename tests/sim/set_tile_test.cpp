#include "random_world.hpp"
#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

/// All that can be asked of its tiles.
auto contents_of(const Level& level) {
  std::tuple<std::vector<Solid>, std::vector<Zone>, std::vector<bool>, std::size_t> all{{}, {}, {}, level.gem_count()};
  CellRange{0, 0, level.plan().columns - 1, level.plan().rows - 1}.for_each([&](int column, int row) {
    const Box inside = tile_box(column, row).grown(-1, -1);
    World{level}.for_each_solid(inside, [&](const Solid& solid, Part) { std::get<0>(all).push_back(solid); });
    World{level}.for_each_zone(inside, [&](const Zone& zone, Part) { std::get<1>(all).push_back(zone); });
    std::get<2>(all).push_back(level.is_wet(column, row));
  });
  return all;
}

TEST(SetTile, LeavesTheLevelThatBuildingAnewWouldGive) {
  constexpr std::string_view palette = "..#=////````~~~~HHH**^C";
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Dice dice{seed};
    Level level{LevelPlan::from_rows({"P.....", "", "", "", ""})};
    for (int edit = 0; edit < 150; ++edit) {
      level.set_tile(dice.below(6), dice.below(5), static_cast<Tile>(palette[dice.below(palette.size())]));
      ASSERT_TRUE(contents_of(level) == contents_of(Level{level.plan()})) << "seed " << seed << ", edit " << edit;
    }
  }
}

TEST(SetTile, LeavesCopiesAloneAndRefusesWhatIsIllegal) {
  Level level{LevelPlan::from_rows({"P.", "##"})};
  const Level copy = level;
  level.set_tile(1, 0, Tile::solid);
  EXPECT_EQ(level.plan().tiles[1], Tile::solid);
  EXPECT_EQ(copy.tile(1, 0), Tile::empty);
  EXPECT_THROW(level.set_tile(2, 0, Tile::solid), std::invalid_argument);
  EXPECT_THROW(level.set_tile(0, 0, static_cast<Tile>('?')), std::invalid_argument);
  Level full{LevelPlan::from_rows({"P" + std::string(max_gems_and_walkers, '*')})};
  EXPECT_THROW(full.set_tile(0, 0, Tile::gem), std::invalid_argument);
  EXPECT_EQ(full.tile(0, 0), Tile::start);
}

TEST(SetTile, AGemThatIsPutBackCanBeTakenAgainAndTheOthersStayTaken) {
  Scene scene{"*P*", "###"};
  scene.play("0.5s left; 1s right").forget();
  for (int round = 0; round < 1100; ++round) {
    for (const Tile tile : {Tile::empty, Tile::gem}) {
      scene.act([&](Level& level, const Physics& physics, State& state) {
        level.set_tile(2, 0, tile);
        settle(level, physics, state);
      });
    }
    scene.play("1");
  }
  EXPECT_EQ(scene.count(Event::gem), 1100);
  EXPECT_TRUE(is_gone(scene.level(), scene.state(), 0, 0));
}

TEST(AnotherLevel, WithNoCarryOverNeverMakesATickFail) {
  Scene riding{"P....", ".....", "#####"};
  const Platform lift{{tiles(0, 1, 1, 0.5), {128, 0}, 60}};
  riding.add(lift).play("1s").forget();
  const auto with = [&](std::vector<Object> objects) {
    return Scene{riding}.act([&](Level& level, const Physics&, State&) {
      LevelPlan plan = level.plan();
      plan.objects = std::move(objects);
      level = Level{plan};
    });
  };
  EXPECT_TRUE(with({}).play("1s").stands_on_row(2));
  EXPECT_TRUE(with({Wind{tiles(9, 9, 1, 1), {}}}).play("1s").stands_on_row(2));
  EXPECT_NEAR(with({Platform{{tiles(0, -5, 1, 1), {0, 99}, 900}}, lift}).play("0.5s").travel().x, 30, 0.001);
}

} // namespace
} // namespace hangtime::test
