// The questions that another game asks of a level.
#include "random_world.hpp"
#include "support/allocations.hpp"
#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

Scene yard() {
  return {"......==....", //
          ".##.........", //
          "P..../#I`~^H", //
          "############"};
}

TEST(Fits, TellsWhetherACrouchingPlayerMayStandUp) {
  const Scene scene = yard();
  EXPECT_TRUE(scene.world().fits(Box{-10, -32, 10, 0}.moved({64, 96})));
  EXPECT_FALSE(scene.world().fits(Box{-10, -33, 10, 0}.moved({64, 96})));
  EXPECT_TRUE(scene.world().fits(Box{-10, -60, 10, 0}.moved({106, 96})));
  EXPECT_TRUE(scene.world().fits(tiles(6, 0, 1, 1))) << "a one-way tile";
  EXPECT_TRUE(scene.world().fits({160, 64, 170, 86})) << "the air over a slope";
  EXPECT_FALSE(scene.world().fits({160, 64, 170, 87}));
  EXPECT_FALSE(scene.world().fits({-1, 0, 10, 10})) << "the level's side";
}

TEST(Sweep, MovesABoxExactlyAsThePlayerMoves) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Dice dice{seed};
    LevelPlan plan = random_level(dice, 10).plan();
    std::erase_if(plan.objects, [](const Object& object) { return !std::holds_alternative<Solid>(object); });
    for (Object& object : plan.objects) std::get<Solid>(object).surface = Surface::plain;
    for (Tile& tile : plan.tiles)
      tile = tile_kind(tile).zone || tile_kind(tile).surface != Surface::plain ? Tile::empty : tile;
    const Level level{plan};
    Tuning tuning;
    tuning.run_friction = tuning.run_air_friction = 0;
    const Physics physics{tuning};
    State state = start_state(level, physics);
    for (int tick = 0; tick < 300 && !state.player.dead; ++tick) {
      Player& player = state.player;
      if (dice.one_in(15))
        player.velocity = {dice.between(-900, 900), player.grounded && dice.one_in(3) ? -400 : player.velocity.y};
      const double vy = std::min(
          player.velocity.y + (player.velocity.y < 0 ? physics.gravity() : physics.fall_gravity()) * physics.dt(),
          900.0);
      const Sweep sweep =
          World{level}.sweep(body_of(physics, player.position), Vec2{player.velocity.x, vy} * physics.dt(),
                             {.stick_to_ground = player.grounded});
      step(level, physics, state, {});
      ASSERT_EQ(sweep.box, body_of(physics, player.position)) << "seed " << seed << ", tick " << tick;
      ASSERT_EQ(static_cast<bool>(sweep.contacts.floor), player.grounded);
    }
  }
}

TEST(Sweep, StopsABulletOfAnySizeAndSpeedAndSaysAtWhat) {
  Scene scene = yard();
  for (const double size : {0.0, 0.5, 4.0}) {
    const Sweep across = scene.world().sweep(Box{0, -size, size, 0}.moved({300, 50}), {-1e9, 0});
    EXPECT_EQ(across.box.left, 96);
    EXPECT_TRUE(across.blocked_x && across.contacts.left_wall == (Part{Part::Kind::tile, -1, 2, 1}));
    EXPECT_EQ(scene.world().sweep(Box{0, -size, size, 0}.moved({128, 0}), {0, 1e4}).box.bottom, 96) << "down a seam";
  }
  EXPECT_EQ(scene.world().sweep(tiles(6, -3, 1, 1), {0, 500}).box.bottom, 0) << "a one-way top holds";
  EXPECT_FALSE(scene.world().sweep(tiles(6, 1, 1, 1), {0, -500}).blocked_y) << "and lets through";
  scene.own({{tiles(3, 2, 1, 1)}});
  EXPECT_TRUE(scene.world().sweep(tiles(0, 2, 1, 1), {500, 0}).contacts.right_wall.is_moving_solid(0));
  EXPECT_EQ(scene.world().without(0).sweep(tiles(3, 2, 1, 1), {96, 0}).box, tiles(6, 1, 1, 1)) << "up the slope";
}

TEST(Ray, GivesThePointTheNormalAndThePartOfTheFirstFaceThatItMeets) {
  const Scene scene = yard();
  const auto expect_hit = [&](Vec2 from, Vec2 to, Vec2 point, Vec2 normal) {
    const std::optional<RayHit> hit = scene.world().cast_ray(from, to);
    ASSERT_TRUE(hit) << from;
    EXPECT_NEAR(std::hypot(hit->point.x - point.x, hit->point.y - point.y), 0, 1e-6) << from;
    EXPECT_NEAR(std::hypot(hit->normal.x - normal.x, hit->normal.y - normal.y), 0, 1e-6) << from;
  };
  expect_hit({300, 40}, {0, 40}, {96, 40}, {1, 0});
  expect_hit({100, 80}, {300, 80}, {176, 80}, {-std::sqrt(0.5), -std::sqrt(0.5)});
  expect_hit({128, 0}, {128, 500}, {128, 96}, {0, -1});
  expect_hit({200, -50}, {200, 500}, {200, 0}, {0, -1});
  expect_hit({40, 90}, {40, 0}, {40, 64}, {0, 1});
  expect_hit({40, 40}, {200, 40}, {40, 40}, {});
  expect_hit({10, -99}, {-500, -99}, {0, -99}, {1, 0});
  EXPECT_EQ(scene.world().cast_ray({300, 40}, {0, 40})->part, (Part{Part::Kind::tile, -1, 2, 1}));
  EXPECT_FALSE(scene.world().cast_ray({200, 50}, {200, -50})) << "up through a one-way top";
  EXPECT_FALSE(scene.world().cast_ray({10, 96}, {150, 96})) << "along the floor";
  EXPECT_FALSE(scene.world().cast_ray({100, 96}, {120, 20})) << "away from it";
  EXPECT_FALSE(scene.world().cast_ray({300, 40}, {97, 40})) << "short";
}

TEST(Ray, AgreesWithWalkingAlongItPointByPoint) {
  int hits = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Dice dice{seed};
    const Level level = random_level(dice, 6);
    const World world{level, dice.between(0, 9)};
    const auto anywhere = [&] {
      return Vec2{dice.between(0, level.bounds().right), dice.between(-32, level.bounds().bottom)};
    };
    const Vec2 from = anywhere();
    const Vec2 to = anywhere();
    const std::optional<RayHit> hit = world.cast_ray(from, to);
    const Vec2 end = hit ? hit->point : to;
    for (int step = 1; step < 100 && end != from; ++step)
      ASSERT_FALSE(world.at(from + (end - from) * (step / 100.0)).solid) << seed;
    if (!hit || hit->normal.y < 0) continue; // A top may be one-way.
    ++hits;
    ASSERT_TRUE(world.at(hit->point - hit->normal * 1e-3).solid) << seed;
  }
  EXPECT_GT(hits, 30);
}

TEST(Spot, SaysWhatIsAtAPointAndNoQuestionAllocates) {
  Scene scene = yard();
  scene.add(Wind{tiles(0, 0, 1, 1), {5, 0}}).add(Walker{{walker_box({112, 96}), {32, 0}, 32}}).play("1s");
  const World world = scene.world();
  const std::size_t before = allocations();
  const std::array spots{world.at({230, 70}), world.at({165, 70}), world.at({300, 70}),
                         world.at({336, 90}), world.at({5, 5}),    world.at({144, 90})};
  static_cast<void>(world.sweep(tiles(0, 0, 1, 1), {300, 300}).blocked_x || world.cast_ray({}, {300, 90}) ||
                    world.fits({}));
  EXPECT_EQ(allocations(), before);
  EXPECT_TRUE(spots[0].solid == (Part{Part::Kind::tile, -1, 7, 2}) && spots[0].surface == Surface::ice);
  EXPECT_FALSE(spots[1].solid) << "over a slope";
  EXPECT_EQ(spots[2].zones, Flags{Zone::Kind::water});
  EXPECT_TRUE(spots[3].zones.has(Zone::Kind::hazard));
  EXPECT_EQ(spots[4].wind, (Vec2{5, 0}));
  EXPECT_EQ(spots[5].object.index, 1);
}

TEST(Ray, ThatLeavesASlopeDoesNotHitItAgain) {
  const Scene scene{"........", "P.//#`..", "########"};
  for (int count = 0; count < 1000; ++count) {
    const RayHit hit = scene.world().cast_ray({count * 0.2531 + 1, -7.3}, {count * 0.2531 + 1.7, 90}).value();
    ASSERT_FALSE(scene.world().cast_ray(hit.point, hit.point + hit.normal * 0.01)) << hit.point;
  }
}

} // namespace
} // namespace hangtime::test
