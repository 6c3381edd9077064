// Can this level be finished with this physics?
#pragma once

#include "analysis/obstacle.hpp"
#include "analysis/search.hpp"
#include "hangtime/actions.hpp"

namespace hangtime {

/// A search takes at most this much memory for each state.
inline constexpr std::size_t bytes_per_state = 400;

struct SolveOptions {
  /// For each search that it makes.
  std::size_t most_states = 1'500'000;
  ShouldStop should_stop = [] { return false; };
  /// Tried first, and repaired if it no longer works.
  std::span<const Buttons> last_route{};
  /// Search for this instead of the goal.
  std::optional<Gem> gem{};
  /// Told the number of states and the share of the way covered, now and then. It may be empty.
  std::function<void(std::size_t, double)> report{};
  /// These two are as in `SearchProblem`.
  std::function<bool(const State& before, Buttons)> allows{};
  std::size_t patience = 0;
  /// In place of the level's own start.
  std::optional<State> start{};
  /// If false, there is only the first search, with the whole budget. It seldom comes to the end of its states.
  bool sweeps = true;
};

struct Solution {
  Outcome outcome = Outcome::exhausted;
  /// To the target if it was found, else to where the search got stuck. Always replayed first.
  Route route{};
  /// The feet, before the route and after each tick of it.
  std::vector<Vec2> path{};
  /// How much of the way to the target that is, from 0 to 1.
  double progress = 0;
  std::size_t states = 0;
  /// The tiles that the search got to.
  std::vector<Box> reached{};
  /// What lies ahead of where the search got stuck.
  std::optional<Obstacle> obstacle{};

  [[nodiscard]] bool found() const { return outcome == Outcome::found; }
  /// Such as "stuck at 14,8: the wall there is 5 tiles high, and the player rises 3.3". Empty without an obstacle.
  [[nodiscard]] std::string stuck_text(std::string_view target = "goal") const;
  /// It found no route, and had more left to try.
  [[nodiscard]] bool gave_up() const {
    return !found() && outcome != Outcome::exhausted && outcome != Outcome::walled_off;
  }
};

/// The same answer on every run, unless it is stopped.
Solution solve(const Level& level, const Physics& physics, const SolveOptions& options = {});
/// Only replays `route`; nothing if that does not reach the goal.
std::optional<Solution> confirm(const Level& level, const Physics& physics, std::span<const Buttons> route);

/// Sweeps the whole level and ignores the goal. Only `reached` and `outcome` are filled in, and that is `exhausted` if
/// the sweep came to its end.
Solution explore(const Level& level, const Physics& physics, std::size_t most_states, const ShouldStop& should_stop);

std::vector<Box> goals_of(const Level& level);

} // namespace hangtime
