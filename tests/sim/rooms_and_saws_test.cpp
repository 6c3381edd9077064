#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

Scene two_rooms(const std::string& top_row) {
  Scene scene{top_row, "############"};
  return scene.add(Zone{tiles(0, 0, 4, 2), Zone::Kind::room}).add(Zone{tiles(4, 0, 8, 2), Zone::Kind::room});
}

TEST(Room, ADeathGoesBackToWhereItWasEnteredOrToALaterCheckpoint) {
  const auto comes_back_at = [](const std::string& row) {
    return two_rooms(row).play_until(Event::die, "right").play_until(Event::respawn).feet().x / tile_size;
  };
  EXPECT_NEAR(comes_back_at("P.........^."), 4, 0.1);
  EXPECT_NEAR(comes_back_at("P.C.......^."), 4, 0.1);
  EXPECT_EQ(comes_back_at("P......C..^."), 7.5);
  EXPECT_EQ(comes_back_at("P..^........"), 0.5);
}

TEST(Room, IsEnteredAgainOnTheWayBack) {
  Scene scene = two_rooms("^.P....C....");
  scene.play_until(Event::checkpoint, "right").play_until(Event::die, "left").play_until(Event::respawn);
  EXPECT_NEAR(scene.feet().x / tile_size, 4, 0.1);
}

TEST(Saw, KillsFromTheSideAndFromAboveUnlessThereIsNoDeath) {
  const Walker saw{.patrol = {tiles(4, 2, 1, 1), {-4 * tile_size, 0}, 64}, .deadly = true};
  const Scene scene = Scene{"......", "......", "P.....", "######"}.add(saw);
  EXPECT_EQ(Scene{scene}.play_until(Event::die).count(Event::hurt), 0);
  Scene from_above{scene};
  from_above.put({4 * tile_size, tile_size}).play_until(Event::die);
  EXPECT_EQ(from_above.count(Event::stomp), 0);
  Scene assisted{scene};
  assisted.set("respawn.no_death", "true").play("3s");
  EXPECT_EQ(assisted.count(Event::die) + assisted.count(Event::hurt), 0);
}

} // namespace
} // namespace hangtime::test
