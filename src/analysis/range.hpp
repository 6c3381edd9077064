// How far may one number move before a level breaks?
#pragma once

#include "analysis/solve.hpp"

#include <utility>

namespace hangtime {

struct RangeProblem {
  const Tunable* key = nullptr;
  double value = 0;
  /// Each level, with all else as it is played with.
  std::vector<std::pair<Level, Tuning>> levels{};
  /// A search of this many states must fail before an end is settled. Those on the way there are shorter.
  std::size_t most_states = 400'000;
  /// Quicker, but it can follow a route to values at which `solve` alone finds none.
  bool mends_routes = false;
  /// A route on which an enemy hits the player counts only in a level that has no other at `value`.
  bool avoids_hits = false;
  /// The caller has searched it at `value` already, in vain.
  bool first_level_fails = false;
};

struct SafeRange {
  struct End {
    /// Every level has a route here.
    double works = 0;
    /// The nearest value beyond it at which a search failed, and that search's level.
    std::optional<double> fails{};
    std::size_t level = 0;
    /// `works` is within 1% of `fails`, or is the end of the key's own range.
    bool is_settled = false;
    /// Each level's, at `works`. So near to failing, a fresh search may not find them again.
    std::vector<Route> routes{};
  };
  End least;
  End most;
};

/// The stretch around the value, or the nearest one if the value fails; nothing if no value worked. `report` is told
/// each time more is known. If it is stopped, what it gives is true but not settled.
std::optional<SafeRange> safe_range(const RangeProblem& problem, const ShouldStop& should_stop,
                                    const std::function<void(const SafeRange&)>& report = {});

} // namespace hangtime
