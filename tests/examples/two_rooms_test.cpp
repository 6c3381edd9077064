#include "../../examples/library/two_rooms.hpp"
#include "formats/input_script.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace hangtime::test {
namespace {

struct TwoRooms : testing::Test {
  two_rooms::Game game;

  /// An input script for each player; a semicolon ends a line.
  void play(std::string first, std::string second = "") {
    std::array<std::vector<Buttons>, 2> ticks;
    for (std::size_t player = 0; player < 2; ++player) {
      std::string& script = player == 0 ? first : second;
      std::replace(script.begin(), script.end(), ';', '\n');
      ticks[player] = ticks_of(read_script({"script", script}, 120));
    }
    for (auto& own : ticks) own.resize(std::max(ticks[0].size(), ticks[1].size()));
    for (std::size_t tick = 0; tick < ticks[0].size(); ++tick) game.tick({ticks[0][tick], ticks[1][tick]});
  }
  [[nodiscard]] const Player& player(std::size_t which = 0) const { return game.heroes[which].state.player; }
};

constexpr const char* fetch_the_key = "2s left; 0.3s jump; 0.5s left; 0.9s jump left; 0.5s left";
constexpr const char* on_to_the_door = "7s right";

TEST_F(TwoRooms, TheKeyIsOutOfReachUntilTheCrateIsPushedUnderIt) {
  play("0.1s left; 0.6s jump left; 1s left; 1s jump left; 1s left");
  EXPECT_EQ(game.crate.box, tile_box(7, 10));
  EXPECT_FALSE(game.has_key);
  game = {};
  play(fetch_the_key);
  EXPECT_EQ(game.crate.box, tile_box(4, 10));
  EXPECT_TRUE(game.has_key);
}

TEST_F(TwoRooms, AGemGoesToWhoeverIsFirst) {
  play("", "0.3s right; 1s jump");
  EXPECT_EQ(game.rooms[0].taken.count(), 1U);
  play("1");
  EXPECT_EQ(gems_taken(game.rooms[0].level, game.heroes[0].state), 1U);
  EXPECT_TRUE(game.rooms[1].taken.none());
}

TEST_F(TwoRooms, AJumpCarriesOnIntoTheNextRoomAndBack) {
  play("0.6s right; 0.2s right jump");
  EXPECT_EQ(game.heroes[0].room, 1U);
  EXPECT_EQ(game.heroes[1].room, 0U);
  EXPECT_EQ(player().velocity.x, 260);
  EXPECT_TRUE(player().is_jumping());
  play("1s left");
  EXPECT_EQ(game.heroes[0].room, 0U);
}

TEST_F(TwoRooms, TheEnemyComesOverTheHillOnlyOnceItSeesAPlayerAndKnocksThemBack) {
  const Box at_rest = game.enemy->box;
  play("0.8s right; 2s");
  EXPECT_EQ(game.enemy->box, at_rest) << "the hill is in the way";
  play("0.5s right");
  for (int tick = 0; tick < 600 && !player().is_stunned(); ++tick) play("1");
  EXPECT_LT(game.enemy->box.bottom, at_rest.bottom - 16);
  EXPECT_LT(player().velocity.x, 0);
}

TEST_F(TwoRooms, TheDoorOpensOnlyWithTheKey) {
  game.enemy.reset();
  play(on_to_the_door);
  EXPECT_EQ(body_of(game.physics, player().position).right, 8 * tile_size);
  play("", std::string("0.1s left;") + fetch_the_key);
  play("0.2s right");
  EXPECT_GT(player().position.x, 8 * tile_size);
}

TEST_F(TwoRooms, BothPlayersGetFromTheStartToTheGoal) {
  play(fetch_the_key);
  play("234 right; 31 right jump; 182 right; 422; 59 right jump; 353; 82 right jump",
       "446; 224 right; 199; 59 right jump; 353; 82 right jump");
  EXPECT_FALSE(game.enemy);
  EXPECT_TRUE(game.is_won());
}

} // namespace
} // namespace hangtime::test
