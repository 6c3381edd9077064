// examples/bare shares no code with the game, and must still move as the textbook preset does.
#include "formats/input_script.hpp"
#include "formats/physics_file.hpp"
#include "hangtime/step.hpp"
#include "support/project.hpp"

#include <gtest/gtest.h>

#include <random>
#include <tuple>

// Every header of the example comes first, so that only its own names, `main` too, enter the namespace.
#include <SDL.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace bare {
#include "../../examples/bare/main.cpp"
} // namespace bare

namespace hangtime::test {
namespace {

Physics textbook_physics() {
  Layers layers;
  layers[Layer::file] = read_physics(Source::read(project_file("config/physics.json"))).settings;
  layers[Layer::preset] = read_physics(Source::read(project_file("config/presets/textbook.json"))).settings;
  return Physics{layers.tuning()};
}

Level level_of_example(Vec2 start) {
  LevelPlan plan = LevelPlan::from_rows({bare::level.begin(), bare::level.end()});
  plan.start = start;
  return Level{std::move(plan)};
}

/// The example and the game, given the same buttons. It counts what they met, to show what was compared.
class SideBySide {
public:
  SideBySide(int column, int row)
      : level_(level_of_example(foot_of(tile_box(column, row)))), game_(start_state(level_, physics_)) {
    example = {.x = game_.player.position.x, .y = game_.player.position.y, .grounded = game_.player.grounded};
  }

  testing::AssertionResult agree_on(std::string script) {
    std::replace(script.begin(), script.end(), ';', '\n');
    return agree_on(read_script({"script", script}, physics_.tuning().tick_rate));
  }

  testing::AssertionResult agree_on(const InputScript& script) {
    for (const Buttons buttons : ticks_of(script)) {
      tick(buttons);
      const Player& real = game_.player;
      const std::tuple expected{real.position.x, real.position.y, real.velocity.x, real.velocity.y, real.grounded};
      const std::tuple found{example.x, example.y, example.vx, example.vy, example.grounded};
      if (found == expected) continue;
      return testing::AssertionFailure() << "after tick " << ticks_ << ", x, y, vx, vy and grounded are "
                                         << testing::PrintToString(found) << ", but in the game "
                                         << testing::PrintToString(expected);
    }
    return testing::AssertionSuccess();
  }

  bare::Player example;
  int jumps = 0;
  int walls = 0;
  int ceilings = 0;
  int ticks_at_terminal_velocity = 0;

private:
  void tick(Buttons buttons) {
    const Vec2 before = game_.player.velocity;
    const Events events = step(level_, physics_, game_, buttons);
    const int direction = (buttons.has(Button::right) ? 1 : 0) - (buttons.has(Button::left) ? 1 : 0);
    bare::step(example, {.direction = direction, .jump = buttons.has(Button::jump)});

    // No friction or gravity takes this much speed in one tick.
    constexpr double brisk = 50;
    const Vec2 after = game_.player.velocity;
    ++ticks_;
    jumps += events.has(Event::jump) ? 1 : 0;
    walls += std::abs(before.x) > brisk && after.x == 0 ? 1 : 0;
    ceilings += before.y < -brisk && after.y == 0 ? 1 : 0;
    ticks_at_terminal_velocity += after.y == physics_.tuning().fall_max_speed ? 1 : 0;
  }

  Physics physics_ = textbook_physics();
  Level level_;
  State game_;
  int ticks_ = 0;
};

TEST(BareExample, StartsOnTheGround) {
  const bare::Player start;
  EXPECT_TRUE(start_state(level_of_example({start.x, start.y}), textbook_physics()).player.grounded);
  EXPECT_TRUE(start.grounded);
}

TEST(BareExample, RunsTurnsAndStopsAsTheGameDoes) {
  SideBySide both{13, 15};
  EXPECT_TRUE(both.agree_on("30 right; 40 left; 30; 5 right; 10 left right"));
  EXPECT_EQ(both.walls, 0);
}

TEST(BareExample, JumpsAsTheGameDoesWheneverTheButtonIsLetGo) {
  for (int held = 1; held <= 100; ++held) {
    SideBySide both{2, 15};
    EXPECT_TRUE(both.agree_on(std::to_string(held) + " jump; 1s")) << "held for " << held;
    EXPECT_EQ(both.jumps, 1);
  }
}

TEST(BareExample, CutsAJumpOnlyOnceAndForgetsAPressInTheAir) {
  SideBySide both{2, 15};
  EXPECT_TRUE(both.agree_on("3 jump; 3; 3 jump; 3; 1s jump"));
  EXPECT_EQ(both.jumps, 1);
}

TEST(BareExample, StopsAtWallsOnBothSides) {
  SideBySide both{2, 15};
  EXPECT_TRUE(both.agree_on("1s right; 1s left"));
  EXPECT_EQ(both.walls, 2);
}

TEST(BareExample, StopsAtACeiling) {
  SideBySide both{24, 15};
  EXPECT_TRUE(both.agree_on("1s jump"));
  EXPECT_EQ(both.ceilings, 1);
}

TEST(BareExample, FallsNoFasterThanTheTerminalVelocity) {
  SideBySide both{4, 3};
  EXPECT_TRUE(both.agree_on("2s left"));
  EXPECT_GT(both.ticks_at_terminal_velocity, 10);
  EXPECT_EQ(both.example.y, 16 * tile_size);
}

InputScript random_holds(unsigned seed) {
  std::mt19937 random{seed};
  InputScript script(100);
  for (Hold& hold : script) {
    hold.ticks = 1 + static_cast<int>(random() % 60);
    for (const Button button : {Button::left, Button::right, Button::jump}) {
      if (random() % 2 == 0) hold.buttons.add(button);
    }
  }
  return script;
}

TEST(BareExample, FollowsTheGameThroughRandomInputFromEveryColumn) {
  int walls = 0;
  int ceilings = 0;
  int long_falls = 0;
  for (int seed = 0; seed < 100; ++seed) {
    SideBySide both{1 + seed % (bare::columns - 2), 1};
    ASSERT_TRUE(both.agree_on(random_holds(seed))) << "seed " << seed;
    walls += both.walls;
    ceilings += both.ceilings;
    long_falls += both.ticks_at_terminal_velocity > 0 ? 1 : 0;
  }
  EXPECT_GT(walls, 100);
  EXPECT_GT(ceilings, 100);
  EXPECT_GT(long_falls, 20);
}

} // namespace
} // namespace hangtime::test
