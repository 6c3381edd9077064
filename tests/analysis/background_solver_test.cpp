#include "analysis/background_solver.hpp"
#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace hangtime::test {
namespace {

const Scene& ledge() {
  static const Scene scene{"....G", "...##", "...##", "P..##", "#####"};
  return scene;
}

BackgroundSolver::Job with_jump_of(double height) {
  return {"ledge", ledge().level(), Scene{ledge()}.set("jump.height", height).physics()};
}

std::shared_ptr<const Solution> wait_for(const BackgroundSolver& solver) {
  while (!solver.answers().front()) std::this_thread::yield();
  return solver.answers().front();
}

TEST(BackgroundSolver, NeverGivesAnAnswerToAnOlderRequest) {
  BackgroundSolver solver{2'000};
  for (int request = 0; request < 200; ++request) {
    const bool possible = request % 2 == 0;
    solver.request({with_jump_of((possible ? 100 : 50) + request * 0.1)});
    const std::shared_ptr<const Solution> answer = request % 9 == 0 ? wait_for(solver) : solver.answers().front();
    if (answer) {
      ASSERT_EQ(answer->found(), possible) << request;
    }
  }
}

TEST(BackgroundSolver, KeepsTheAnswerToAnUnchangedJobAndTriesTheLastRouteFirst) {
  BackgroundSolver solver{2'000};
  solver.request({with_jump_of(120)});
  const auto first = wait_for(solver);
  solver.request({with_jump_of(120)});
  EXPECT_EQ(solver.answers().front(), first);
  solver.request({with_jump_of(120.01)});
  EXPECT_EQ(wait_for(solver)->states, 0U);
}

TEST(BackgroundSolver, ANewerRequestCancelsASearchThatWouldRunOnAndOn) {
  const Scene endless{stacked({{"G"}, repeated(9, ""), {"P", std::string(3000, '#')}})};
  BackgroundSolver solver{std::size_t{1} << 40U};
  solver.request({{"endless", endless.level(), endless.physics()}});
  std::this_thread::sleep_for(std::chrono::milliseconds{50});
  solver.request({with_jump_of(120)});
  EXPECT_TRUE(wait_for(solver)->found());
}

TEST(BackgroundSolver, AStuckSearchSaysSoAndThenGoesOn) {
  const Scene too_high{stacked({{"G"}, repeated(9, ""), {"P", std::string(300, '#')}})};
  const Solution early = solve(too_high.level(), too_high.physics(), {.patience = 500});
  EXPECT_EQ(early.outcome, Outcome::stalled);
  EXPECT_LT(early.states, 1000U);
  BackgroundSolver solver{4'000};
  solver.request({{"too high", too_high.level(), too_high.physics()}});
  while (wait_for(solver)->outcome == Outcome::stalled) std::this_thread::yield();
  EXPECT_EQ(wait_for(solver)->outcome, Outcome::out_of_states);
}

} // namespace
} // namespace hangtime::test
