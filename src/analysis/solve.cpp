#include "analysis/solve.hpp"

#include "analysis/route_finder.hpp"
#include "hangtime/shapes.hpp"

#include <algorithm>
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

/// The search's nearest place may be a step short of the wall or the edge.
void walk_up_to_obstacle(const Level& level, const Physics& physics, State state, Solution& solution) {
  for (const Buttons buttons : solution.route) step(level, physics, state, buttons);
  const double to_x = solution.obstacle.value().next.x;
  const Buttons onwards{to_x < state.player.position.x ? Button::left : Button::right};
  std::vector<Vec2> walked;
  for (int tick = 0; tick < 2 * physics.tuning().tick_rate; ++tick) {
    const Events events = step(level, physics, state, onwards);
    const Vec2 feet = state.player.position;
    const Vec2 before = solution.path.back();
    if (state.player.dead || state.finished || events.has(Event::hurt)) return;
    if (feet.y > before.y || (feet.x < to_x) != (before.x < to_x)) return;
    walked.push_back(feet);
    // The player could lean further over an edge, but the tile to name is the last of the ground.
    if (feet.y != before.y || feet == before || !World{level}.cast_ray(feet - Vec2{0, 1}, feet + Vec2{0, 1})) continue;
    solution.route.insert(solution.route.end(), walked.size(), onwards);
    solution.path.insert(solution.path.end(), walked.begin(), walked.end());
    walked.clear();
  }
}

std::vector<Box> tiles_of(const Reached& reached, const Heuristic& heuristic) {
  std::vector<Box> tiles;
  for (const auto& [cell, covered] : reached) tiles.push_back(heuristic.box_of(cell));
  return tiles;
}

} // namespace

std::string Solution::stuck_text(std::string_view target) const {
  if (!obstacle) return {};
  return (gave_up() ? "got as far as " : "stuck at ") + tile_text(path.back()) + ": " + obstacle->text(target);
}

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
  const SearchResult findings = find_route(level, physics, heuristic, problem, options.sweeps);

  Solution solution = play_through(level, physics, findings.route, is_done, start);
  if (solution.found() != (findings.outcome == Outcome::found))
    throw std::logic_error("a route did not replay as it was searched");
  solution.outcome = findings.outcome;
  solution.states = findings.states;
  solution.reached = tiles_of(findings.reached, heuristic);
  if (solution.found()) return solution;
  solution.progress = progress(findings.least_distance);
  solution.obstacle = obstacle_after(level, physics, heuristic, findings.reached, solution.path.back());
  walk_up_to_obstacle(level, physics, start, solution);
  return solution;
}

Solution explore(const Level& level, const Physics& physics, std::size_t most_states, const ShouldStop& should_stop) {
  // With the start for its target, the sweep spreads out evenly from there.
  const State start = start_state(level, physics);
  const Heuristic heuristic{level, physics, {start.player.body(physics)}, should_stop};
  const SearchResult findings = search(level, physics, heuristic,
                                       {.start = start,
                                        .is_done = [](const State&) { return false; },
                                        .most_states = most_states,
                                        .should_stop = should_stop,
                                        .sweeping = Sweeping::coarse});
  return {.outcome = findings.outcome, .states = findings.states, .reached = tiles_of(findings.reached, heuristic)};
}

} // namespace hangtime
