// A room with no route gets its answer quickly, and at no cost in routes.
#include "analysis/solve.hpp"
#include "edge_rooms.hpp"
#include "support/full_search.hpp"
#include "support/shipped.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <cstddef>
#include <iostream>
#include <map>
#include <string>
#include <tuple>

namespace hangtime::test {
namespace {

constexpr std::size_t most_states_for_a_no = 150'000;

/// For the room of each kind with seed 0, a value with a route that is about 1% from one with none.
const std::map<std::string, double> edges{
    {"air_jump", 294},          {"bounce_pad", 254.4}, {"dash", 973.6},  {"gap", 283.4},   {"hit", 233.3},
    {"ledge", 188.1},           {"platforms", 340.1},  {"saws", 178.5},  {"slots", 43.8},  {"spikes", 185.1},
    {"stepping_stones", 194.4}, {"stomp", 227.7},      {"walls", 388.8}, {"water", 521.7}, {"wind", 52.8}};

struct QuickNo : testing::TestWithParam<std::string> {};

TEST_P(QuickNo, ComesJustBeyondTheLastRoute) {
  const EdgeRoom room = edge_room(GetParam(), 0);
  const Level level{room.plan};
  const double edge = edges.at(GetParam());
  EXPECT_TRUE(solve(level, room.physics_at(edge)).found());
  const Solution beyond = solve(level, room.physics_at(edge * (room.hard < room.easy ? 0.95 : 1.05)));
  EXPECT_EQ(beyond.outcome, Outcome::exhausted);
  EXPECT_LE(beyond.states, most_states_for_a_no);
}

INSTANTIATE_TEST_SUITE_P(, QuickNo, testing::ValuesIn(kinds_of_edge_room()),
                         [](const auto& kind) { return kind.param; });

struct EdgeSweep : testing::TestWithParam<std::tuple<std::string, unsigned>> {};

TEST_P(EdgeSweep, LosesNoRouteThatKeepingOnWouldFind) {
  if (!wants_full_searches()) GTEST_SKIP() << "scripts/searches runs it";
  const EdgeRoom room = std::apply(edge_room, GetParam());
  const Level level{room.plan};
  double works = room.easy;
  double fails = room.hard;
  std::size_t states = 0;
  while (std::abs(std::log(works / fails)) > 0.013) {
    const double value = std::round(std::sqrt(works * fails) * 10) / 10;
    if (value == works || value == fails) break;
    const Solution solution = solve(level, room.physics_at(value));
    (solution.found() ? works : fails) = value;
    if (solution.found()) continue;
    EXPECT_EQ(solution.outcome, Outcome::exhausted) << value;
    states = std::max(states, solution.states);
  }
  std::cout << room.key << ": a route at " << works << ", and none at " << fails << "; " << states << " states\n";
  EXPECT_LE(states, most_states_for_a_no);
  if (fails == room.hard) GTEST_SKIP() << "this room has a route at every value";
  const Solution kept_on = solve(level, room.physics_at(fails), {.sweeps = false});
  EXPECT_FALSE(kept_on.found()) << "after " << kept_on.states << " states";
}

INSTANTIATE_TEST_SUITE_P(, EdgeSweep, testing::Combine(testing::ValuesIn(kinds_of_edge_room()), testing::Range(0U, 3U)),
                         [](const auto& room) {
                           return std::get<0>(room.param) + "_" + std::to_string(std::get<1>(room.param));
                         });

} // namespace
} // namespace hangtime::test
