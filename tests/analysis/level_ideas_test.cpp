// Every level needs its idea: with that taken away, the solver tries everything and finds no route.
#include "analysis/solve.hpp"
#include "formats/input_script.hpp"
#include "support/full_search.hpp"
#include "support/shipped.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <iostream>
#include <string>
#include <vector>

namespace hangtime::test {
namespace {

struct Idea {
  std::string level;
  std::string name;
  std::function<void(LevelPlan&, Tuning&)> take_away;
};

void PrintTo(const Idea& idea, std::ostream* stream) { *stream << idea.name; }

auto turning(const std::string& tiles, Tile into) {
  return [=](LevelPlan& plan, Tuning&) {
    std::replace_if(
        plan.tiles.begin(), plan.tiles.end(),
        [&](Tile tile) { return tiles.find(static_cast<char>(tile)) != std::string::npos; }, into);
  };
}

template <class Kind> void removing(LevelPlan& plan, Tuning& /*tuning*/) {
  std::erase_if(plan.objects, [](const Object& object) { return std::holds_alternative<Kind>(object); });
}

void flattening(LevelPlan& /*plan*/, Tuning& tuning) {
  tuning.slope_pull = tuning.slope_speed_change = tuning.slope_throw_speed = 0;
}

/// Down and for good, so that only a way over or round them would do.
void jamming_the_presses(LevelPlan& plan, Tuning& /*tuning*/) {
  for (Object& object : plan.objects) {
    if (auto* press = std::get_if<Platform>(&object))
      press->patrol = {press->patrol.box.moved({0, std::max(press->patrol.travel.y, 0.0)})};
  }
}

std::vector<Idea> ideas() {
  return {{"01-first-hops", "short_hops", [](LevelPlan&, Tuning& tuning) { tuning.jump_release = JumpRelease::none; }},
          {"02-rolling-hills", "slopes", flattening},
          {"03-red-scarf", "the_dash", [](LevelPlan&, Tuning& tuning) { tuning.dash_enabled = false; }},
          {"04-still-water", "water", turning("~", Tile::empty)},
          {"05-toadstool-hop", "toadstools", turning("B", Tile::solid)},
          {"06-beetle-burrow", "enemies", removing<Walker>},
          {"07-thin-ice", "thin_ice", turning("%", Tile::solid)},
          {"07-thin-ice", "slipperiness", [](LevelPlan&, Tuning& tuning) { tuning.ice_grip = 1; }},
          {"08-crosswind", "wind", removing<Wind>},
          {"09-chimneys", "wall_jumps", [](LevelPlan&, Tuning& tuning) { tuning.wall_enabled = false; }},
          {"10-night-shift", "platforms", removing<Platform>},
          {"11-belt-and-braces", "belts", turning("<>", Tile::solid)},
          {"11-belt-and-braces", "presses", jamming_the_presses},
          {"12-moon-tower", "fading_gravity", removing<GravityField>},
          {"bonus-1-mountaineer", "the_dash", [](LevelPlan&, Tuning& tuning) { tuning.dash_enabled = false; }},
          {"bonus-2-plumber", "the_run_button", [](LevelPlan&, Tuning& tuning) { tuning.sprint_enabled = false; }},
          {"bonus-3-hedgehog", "slopes", flattening}};
}

struct LevelIdea : testing::TestWithParam<Idea> {};

TEST_P(LevelIdea, IsNeeded) {
  const LevelFile file = shipped_level(GetParam().level);
  LevelPlan plan = file.level.plan();
  Tuning tuning = shipped_tuning(file.overrides);
  GetParam().take_away(plan, tuning);
  const Level level{plan};
  const Physics physics{tuning};
  const Solution solution = solve(level, physics, {.most_states = wants_full_searches() ? 4'000'000U : 250'000U});
  ASSERT_FALSE(solution.found()) << "after " << solution.states << " states, by "
                                 << script_text(script_of(solution.route));
  std::cout << solution.states << " states; " << solution.stuck_text() << '\n';
  if (solution.gave_up() && !wants_full_searches()) GTEST_SKIP() << "too large to finish here; scripts/searches does";
  EXPECT_FALSE(solution.gave_up()) << solution.stuck_text();
}

INSTANTIATE_TEST_SUITE_P(, LevelIdea, testing::ValuesIn(ideas()),
                         [](const auto& idea) { return as_test_name(idea.param.level + "_" + idea.param.name); });

TEST(LevelIdeas, EveryLevelHasOne) {
  std::vector<std::string> levels;
  for (const Idea& idea : ideas()) levels.push_back(idea.level);
  levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
  EXPECT_EQ(levels, names_of_the_games_levels());
}

} // namespace
} // namespace hangtime::test
