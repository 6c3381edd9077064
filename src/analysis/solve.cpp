#include "analysis/solve.hpp"

#include "hangtime/shapes.hpp"

#include <stdexcept>
#include <utility>

namespace hangtime {
namespace {

using IsDone = std::function<bool(const State&)>;

bool is_finished(const State& state) { return state.finished; }

/// Plays as much of `route` as it takes to be done. A death ends it.
Solution play_through(const Level& level, const Physics& physics, std::span<const Buttons> route, const IsDone& is_done,
                      State state) {
  Solution played{.path = {state.player.position}};
  for (const Buttons buttons : route) {
    if (is_done(state) || state.player.dead) break;
    step(level, physics, state, buttons);
    played.route.push_back(buttons);
    played.path.push_back(state.player.position);
  }
  if (is_done(state)) played.outcome = Outcome::found;
  played.progress = played.found() ? 1 : 0;
  return played;
}

} // namespace

std::vector<Box> goals_of(const Level& level) {
  std::vector<Box> goals;
  Box everywhere = level.bounds();
  for (const Object& object : level.plan().objects) everywhere = around(everywhere, reach_of(object));
  World{level}.for_each_zone(everywhere, [&](const Zone& zone, Part) {
    if (zone.kind == Zone::Kind::goal) goals.push_back(zone.box);
  });
  return goals;
}

std::optional<Solution> confirm(const Level& level, const Physics& physics, std::span<const Buttons> route) {
  Solution played = play_through(level, physics, route, is_finished, start_state(level, physics));
  return played.found() ? std::optional{std::move(played)} : std::nullopt;
}

Solution solve(const Level& level, const Physics& physics, const SolveOptions& options) {
  const IsDone is_done =
      options.gem ? IsDone{[bit = options.gem->bit](const State& state) { return taken_by(state)[bit]; }} : is_finished;
  const State start = options.start.value_or(start_state(level, physics));
  if (Solution again = play_through(level, physics, options.last_route, is_done, start); again.found()) return again;

  const Heuristic heuristic{level, physics, options.gem ? std::vector{options.gem->box} : goals_of(level),
                            options.should_stop};
  SearchProblem problem{start, is_done, options.most_states, options.should_stop, options.last_route};
  const float whole_way = heuristic.distance(problem.start.player.position);
  if (options.should_stop()) return {.outcome = Outcome::stopped, .path = {problem.start.player.position}};
  if (whole_way == Heuristic::no_way) return {.outcome = Outcome::walled_off, .path = {problem.start.player.position}};

  const auto progress = [&](float distance) {
    return std::clamp(1.0 - distance / std::max(whole_way, 1.0F), 0.0, 0.99);
  };
  if (options.report)
    problem.report = [&](std::size_t states, float distance) { options.report(states, progress(distance)); };
  problem.allows = options.allows;
  problem.patience = options.patience;
  const SearchResult findings = search(level, physics, heuristic, problem);

  Solution solution = play_through(level, physics, findings.route, is_done, start);
  if (solution.found() != (findings.outcome == Outcome::found))
    throw std::logic_error("a route did not replay as it was searched");
  solution.outcome = findings.outcome;
  solution.states = findings.states;
  if (!solution.found()) solution.progress = progress(findings.least_distance);
  for (const std::size_t cell : findings.reached) solution.reached.push_back(heuristic.box_of(cell));
  return solution;
}

} // namespace hangtime
