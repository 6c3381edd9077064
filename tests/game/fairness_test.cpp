// What the game's levels promise a player, checked along the known route through each.
#include "analysis/solve.hpp"
#include "render/camera.hpp"
#include "render/level_renderer.hpp"
#include "support/known_route.hpp"
#include "support/scene.hpp"
#include "support/shipped.hpp"

#include <gtest/gtest.h>

#include <set>

namespace hangtime::test {
namespace {

struct FairLevel : testing::TestWithParam<std::string> {
  const std::shared_ptr<const LevelFile> file = std::make_shared<const LevelFile>(shipped_level(GetParam()));
  const Level& level = file->level;
  const Physics physics{shipped_tuning(file->overrides)};

  /// From here the player can choose where to go next.
  [[nodiscard]] bool is_a_landing(const State& state, Events events) const {
    for (const Event event : {Event::bounce, Event::spring, Event::stomp, Event::burst, Event::wall_jump}) {
      if (events.has(event)) return true;
    }
    bool floats = World{level}.at(state.player.body(physics).middle()).wind.y < -physics.fall_gravity();
    World{level}.for_each<GravityField>(state.player.body(physics),
                                        [&](const GravityField&, std::size_t) { floats = true; });
    return state.player.has_footing() || state.player.wall_sliding || floats;
  }
};

TEST_P(FairLevel, ShowsEachLandingBeforeTheJumpAndLightsEveryLantern) {
  const Vec2 screen{1280, 720};
  const LevelRenderer renderer{file};
  Camera camera;
  State state = start_state(level, physics);
  Box seen_at_take_off = level.bounds();
  Vec2 take_off;
  std::set<std::pair<double, double>> lanterns;
  for (const Buttons buttons : known_route(GetParam(), level, physics).route) {
    const Events events = step(level, physics, state, buttons);
    const Vec2 feet = state.player.position;
    camera.follow(state.player, physics.tuning(), level.bounds(), screen, physics.dt(), renderer.look_from(feet));
    if (events.has(Event::checkpoint)) lanterns.emplace(state.respawn_point.x, state.respawn_point.y);
    if (!is_a_landing(state, events)) continue;
    EXPECT_TRUE(overlap(seen_at_take_off, point_box(feet).grown(10, 1)))
        << "from tile " << take_off * (1 / tile_size) << " to " << feet * (1 / tile_size);
    seen_at_take_off = Box{0, 0, screen.x, screen.y}.moved(camera.origin());
    take_off = feet;
  }
  ASSERT_TRUE(state.finished);
  World{level}.for_each_zone(level.bounds(), [&](const Zone& zone, Part) {
    const Vec2 foot = foot_of(zone.box);
    EXPECT_TRUE(zone.kind != Zone::Kind::checkpoint || lanterns.contains({foot.x, foot.y}))
        << "unlit at tile " << foot * (1 / tile_size);
  });
}

TEST_P(FairLevel, KeepsNobodyInASpikePitWhoCannotDie) {
  Tuning tuning = physics.tuning();
  tuning.respawn_no_death = tuning.respawn_spikes_throw = true;
  const Physics assisted{tuning};
  const Heuristic heuristic{level, assisted, goals_of(level), [] { return false; }};
  CellRange{0, 0, level.plan().columns - 1, level.plan().rows - 1}.for_each([&](int column, int row) {
    if (level.tile(column, row) != Tile::spikes || level.tile(column - 1, row) == Tile::spikes) return;
    State state = start_state(level, assisted);
    state.lacking = {};
    place(level, assisted, state, foot_of(tile_box(column, row)));
    // As if the last lantern were level with the rim, which is the least that a throw goes by.
    state.respawn_point = state.player.position;
    const float from = heuristic.distance(state.player.position);
    const auto is_out = [&](const State& now) {
      const bool has_moved_on = std::abs(heuristic.distance(now.player.position) - from) > 4;
      return now.finished || (now.player.has_footing() && has_moved_on &&
                              !World{level}.at(now.player.position - Vec2{0, 2}).zones.has(Zone::Kind::hazard));
    };
    EXPECT_EQ(search(level, assisted, heuristic, {state, is_out, 50'000}).outcome, Outcome::found)
        << column << "," << row;
  });
}

TEST(Crosswind, TheAirIsStillBehindEachRockOfTheHeadWind) {
  const Level level = shipped_level("08-crosswind").level;
  int rocks = 0;
  CellRange{0, 0, level.plan().columns - 1, level.plan().rows - 1}.for_each([&](int column, int row) {
    const auto wind_at = [&](int rows_up) { return World{level}.at(tile_box(column, row - rows_up).middle()).wind.x; };
    const bool is_lee = level.tile(column, row) == Tile::empty && level.tile(column + 1, row) == Tile::solid &&
                        level.tile(column, row + 1) == Tile::solid;
    if (!is_lee || wind_at(3) >= 0) return;
    ++rocks;
    EXPECT_EQ(wind_at(0), 0) << column;
  });
  EXPECT_GE(rocks, 3);
}

INSTANTIATE_TEST_SUITE_P(, FairLevel, testing::ValuesIn(names_of_the_games_levels()),
                         [](const auto& level) { return as_test_name(level.param); });

} // namespace
} // namespace hangtime::test
