// Weighted A* over held buttons, through the real `step`.
#pragma once

#include "analysis/frontier.hpp"
#include "analysis/heuristic.hpp"
#include "analysis/moves.hpp"
#include "hangtime/state.hpp"

#include <span>

namespace hangtime {

enum class Outcome {
  found,
  /// There is no target, or walls shut it in.
  walled_off,
  /// Every state that the search can tell apart was tried.
  exhausted,
  out_of_states,
  stopped,
  /// It got no nearer for as long as its patience lasted.
  stalled,
};

/// A sweep keeps so few states that it can try them all, but each costs about ten times as much.
enum class Sweeping { no, coarse, fine };

struct SearchProblem {
  State start;
  std::function<bool(const State&)> is_done;
  std::size_t most_states = 0;
  ShouldStop should_stop = [] { return false; };
  /// A route that nearly works. Its states are tried too.
  std::span<const Buttons> hint{};
  /// States that this turns down are not followed. It may be empty.
  std::function<bool(const State& before, Buttons)> allows{};
  /// Told the number of states and the least distance so far, now and then. It may be empty.
  std::function<void(std::size_t, float)> report{};
  /// How many states it may try without getting nearer; 0 for any number.
  std::size_t patience = 0;
  Sweeping sweeping = Sweeping::no;
};

struct SearchResult {
  Outcome outcome = Outcome::exhausted;
  /// To the target if it was found, else to the ground nearest to it.
  Route route{};
  float least_distance = Heuristic::no_way;
  std::size_t states = 0;
  Reached reached{};
};

SearchResult search(const Level& level, const Physics& physics, const Heuristic& heuristic,
                    const SearchProblem& problem);

} // namespace hangtime
