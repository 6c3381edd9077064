// A way through a level whose physics the player may change along the way.
#pragma once

#include "analysis/slack.hpp"

namespace hangtime {

struct TurnProblem {
  Level level;
  /// The physics to choose among. The level starts under the first.
  std::vector<Physics> choices;
  /// Whether a player may choose again here. If it is empty they may anywhere, and otherwise they stand still to do it.
  std::function<bool(const State&)> is_station{};
  ShouldStop should_stop = [] { return false; };
  std::size_t most_states = 20'000'000;
};

/// A stretch that is played under one choice.
struct Leg {
  std::size_t choice = 0;
  /// Just before the choice is made.
  State start{};
  Route route{};
  /// False for one that only goes on from a pickup, where no choice is made.
  bool may_turn = true;
  /// In ticks: the least that its presses leave, or the moment of its own turn. Nothing if the search was stopped.
  std::optional<int> slack{};
};

struct TurnSolution {
  Outcome outcome = Outcome::exhausted;
  std::vector<Leg> legs{};
  std::size_t states = 0;

  [[nodiscard]] bool found() const { return outcome == Outcome::found; }
  /// The least of any leg.
  [[nodiscard]] std::optional<int> slack() const;
};

/// It looks for any way, and then for one with fewer turns and more slack. The same answer on every run, unless it is
/// stopped.
TurnSolution solve_with_turns(const TurnProblem& problem);

} // namespace hangtime
