#include "analysis/turns.hpp"
#include "hangtime/step.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace hangtime::test {
namespace {

enum TurnChoice : std::size_t { plain_feel, high_feel, fast_feel, gliding_feel };

TurnProblem turn_problem(const std::vector<std::string>& rows, bool at_lanterns) {
  std::vector<Tuning> tunings(4);
  tunings[high_feel].jump_height = 200;
  tunings[fast_feel].run_max_speed = 700;
  tunings[gliding_feel].fall_max_speed = 80;
  TurnProblem problem{Level{LevelPlan::from_rows(rows)}, std::vector<Physics>(tunings.begin(), tunings.end())};
  if (!at_lanterns) return problem;
  problem.is_station = [](const State& state) {
    const Vec2 away = state.player.position - state.respawn_point;
    return state.player.grounded && std::abs(away.x) + std::abs(away.y) < 48;
  };
  return problem;
}

/// Plays it from the level's start, and gives the states in which each turn is made.
std::vector<State> turns_of(const TurnProblem& problem, const TurnSolution& solution) {
  std::vector<State> turns;
  State state = start_state(problem.level, problem.choices.front());
  for (const Leg& leg : solution.legs) {
    if (leg.may_turn) turns.push_back(state);
    settle(problem.level, problem.choices[leg.choice], state);
    for (const Buttons buttons : leg.route) step(problem.level, problem.choices[leg.choice], state, buttons);
  }
  EXPECT_TRUE(state.finished);
  return turns;
}

TEST(Turns, UpWithOneChoiceAndAcrossWithAnotherFromTheLantern) {
  const TurnProblem problem = turn_problem(
      {"", "", "", "...C................G.", "..######..........####", "..######..........####",
       "..######..........####", "..######..........####", "P.######..........####", "########..........####"},
      true);
  const TurnSolution solution = solve_with_turns(problem);
  ASSERT_EQ(solution.legs.size(), 2U);
  EXPECT_EQ(solution.legs[0].choice, high_feel);
  EXPECT_TRUE(solution.legs[1].choice == fast_feel || solution.legs[1].choice == gliding_feel);
  EXPECT_TRUE(problem.is_station(turns_of(problem, solution).back()));
  EXPECT_GE(solution.slack().value_or(0), 12);
}

TEST(Turns, AHighJumpBecomesAGlideInMidAirButNotWhereDialsTurnOnlyAtStations) {
  std::vector<std::string> rows(7);
  rows.insert(rows.end(), {"P.......................G", "#.......................#"});
  TurnProblem problem = turn_problem(rows, false);
  problem.choices.erase(problem.choices.begin() + fast_feel);
  const TurnSolution solution = solve_with_turns(problem);
  ASSERT_EQ(solution.legs.size(), 2U);
  EXPECT_EQ(solution.legs[0].choice, high_feel);
  EXPECT_FALSE(turns_of(problem, solution).back().player.grounded);

  problem.is_station = turn_problem(rows, true).is_station;
  problem.most_states = 50'000;
  EXPECT_FALSE(solve_with_turns(problem).found());
}

} // namespace
} // namespace hangtime::test
