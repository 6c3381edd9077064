#include "analysis/solve.hpp"

#include "hangtime/step.hpp"
#include "sim/world/terrain.hpp"

#include <stdexcept>
#include <utility>

namespace hangtime {
namespace {

using IsDone = std::function<bool(const State&)>;

bool is_finished(const State& state) { return state.finished; }

/// Plays as much of `route` as it takes to be done. A death ends it.
Solution play_through(const Level& level, const Physics& physics, std::span<const Buttons> route,
                      const IsDone& is_done) {
  State state = start_state(level, physics);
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
  Terrain::of(level).for_each_zone(level.bounds().grown(4 * tile_size, 4 * tile_size),
                                   [&](const Zone& zone, std::size_t) {
                                     if (zone.kind == Zone::Kind::goal) goals.push_back(zone.box);
                                   });
  return goals;
}

std::optional<Solution> confirm(const Level& level, const Physics& physics, std::span<const Buttons> route) {
  Solution played = play_through(level, physics, route, is_finished);
  return played.found() ? std::optional{std::move(played)} : std::nullopt;
}

Solution solve(const Level& level, const Physics& physics, const SolveOptions& options) {
  const IsDone is_done =
      options.gem ? IsDone{[bit = *options.gem](const State& state) { return state.gone[bit]; }} : is_finished;
  if (Solution again = play_through(level, physics, options.last_route, is_done); again.found()) return again;

  const Guide guide{level, physics,
                    options.gem ? std::vector{Terrain::of(level).removables.at(*options.gem)} : goals_of(level),
                    options.should_stop};
  Quest quest{start_state(level, physics), is_done, options.most_states, options.should_stop, options.last_route};
  const float whole_way = guide.distance(quest.start.player.position);
  if (options.should_stop()) return {.outcome = Outcome::stopped, .path = {quest.start.player.position}};
  if (whole_way == Guide::no_way) return {.outcome = Outcome::walled_off, .path = {quest.start.player.position}};

  const auto progress = [&](float distance) {
    return std::clamp(1.0 - distance / std::max(whole_way, 1.0F), 0.0, 0.99);
  };
  if (options.report)
    quest.report = [&](std::size_t states, float distance) { options.report(states, progress(distance)); };
  const Findings findings = search(level, physics, guide, quest);

  Solution solution = play_through(level, physics, findings.route, is_done);
  if (solution.found() != (findings.outcome == Outcome::found))
    throw std::logic_error("a route did not replay as it was searched");
  solution.outcome = findings.outcome;
  solution.states = findings.states;
  if (!solution.found()) solution.progress = progress(findings.least_distance);
  for (const std::size_t cell : findings.reached) solution.reached.push_back(guide.box_of(cell));
  return solution;
}

} // namespace hangtime
