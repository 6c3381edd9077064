#include "playing.hpp"
#include "playthrough/future.hpp"

namespace hangtime::test {
namespace {

struct MissedJump : testing::Test {
  void SetUp() override {
    play(playthrough, "40 right\n100 right jump\n60");
    playthrough.rewind(before_last_jump(playthrough).value());
  }
  [[nodiscard]] Future future() const {
    Future it;
    it.work_out(playthrough, 10);
    return it;
  }
  Playthrough playthrough{level_of({"", "", "", "P", "####.....##########", "", ""}), Physics{}};
};

TEST_F(MissedJump, UnderTheSamePhysicsTheTrailIsTheOldPath) {
  EXPECT_EQ(playthrough.cursor(), 40U);
  EXPECT_TRUE(future().ghosts.back().player.dead);
  const Future it = future();
  EXPECT_TRUE(std::equal(it.path.begin(), it.path.end(), it.old_path.begin()));
}

TEST_F(MissedJump, ALongerJumpLandsAndTheOldPathStays) {
  const std::vector<Vec2> old_path = future().old_path;
  playthrough.set_physics(physics_with({"jump.time_to_apex=0.5"}));
  EXPECT_TRUE(future().ghosts.back().player.grounded);
  EXPECT_GT(future().path.back().x, 9 * tile_size);
  EXPECT_EQ(future().old_path, old_path);
  EXPECT_EQ(playthrough.history().size(), 201U) << "looking ahead changes nothing";
}

TEST_F(MissedJump, FollowsAnEditOfTheLevel) {
  playthrough.set_level(level_of({"", "", "", "P", "###################"}));
  EXPECT_TRUE(future().ghosts.back().player.grounded);
}

TEST(Future, KeepsATapThatFallsBetweenTheTicksOfALowerRate) {
  Playthrough playthrough{flat_level(), Physics{}};
  play(playthrough, "5\n1 jump\n100");
  playthrough.rewind(0);
  playthrough.set_physics(physics_with({"tick_rate=30"}));
  Future future;
  future.work_out(playthrough, 10);
  EXPECT_LT(future.path[3].y, future.path[0].y - 10);
}

} // namespace
} // namespace hangtime::test
