#include "analysis/route_finder.hpp"

#include "hangtime/step.hpp"

#include <cstddef>
#include <optional>
#include <variant>
#include <vector>

namespace hangtime {
namespace {

constexpr int tiles_on_a_screen = 1'000;
/// In a room, the first search gets this many states. A budget that is no larger asks for a quick look, and no sweep.
constexpr std::size_t states_for_a_quick_look = 30'000;
constexpr std::size_t patience_without_an_ability = 30'000;
constexpr std::size_t patience_after_a_pickup = 150'000;
/// A fine sweep has about three times the states of a coarse one, so only a small one is repeated.
constexpr std::size_t most_to_refine = 28'000;

class RouteFinder {
public:
  RouteFinder(const Level& level, const Physics& physics, const Heuristic& heuristic, const SearchProblem& problem)
      : level_(level), physics_(physics), heuristic_(heuristic), whole_(problem) {}

  SearchResult run(bool may_sweep) {
    const bool sweeps = may_sweep && whole_.most_states > states_for_a_quick_look;
    SearchResult result = first_search(sweeps);
    if (sweeps && result.outcome == Outcome::out_of_states) {
      result = sweep(Sweeping::coarse, result);
      if (result.outcome == Outcome::exhausted && result.states <= most_to_refine)
        result = sweep(Sweeping::fine, result);
    }
    result.states = states_;
    return result;
  }

private:
  SearchResult first_search(bool sweeps) {
    SearchProblem problem = whole_;
    if (!is_one_screen(level_)) {
      if (std::optional<SearchResult> result = by_way_of_pickups(problem)) return *result;
    } else if (sweeps) {
      problem.most_states = states_for_a_quick_look;
      problem.patience = 0;
    }
    return counted(heuristic_, problem);
  }

  SearchResult sweep(Sweeping sweeping, const SearchResult& before) {
    SearchProblem problem = whole_;
    problem.sweeping = sweeping;
    problem.hint = before.route;
    problem.patience = 0;
    problem.most_states /= 2; // Each of its states takes twice the memory.
    SearchResult result = counted(heuristic_, problem);
    add_reached(result, before);
    return result;
  }

  /// The heuristic leads to the target, and never back for an ability that lies the other way. Gives nothing if this
  /// finds no route, which says nothing of the other ways to a pickup or past it.
  std::optional<SearchResult> by_way_of_pickups(SearchProblem problem) {
    SearchResult whole_way;
    while (!problem.start.lacking.empty() || !whole_way.route.empty()) {
      problem.patience = problem.start.lacking.empty() ? patience_after_a_pickup : patience_without_an_ability;
      const SearchResult direct = counted(heuristic_, problem);
      add_reached(whole_way, direct);
      if (direct.outcome == Outcome::found) {
        whole_way.route.insert(whole_way.route.end(), direct.route.begin(), direct.route.end());
        whole_way.outcome = Outcome::found;
        return whole_way;
      }
      if (direct.outcome != Outcome::stalled || problem.start.lacking.empty()) break;

      SearchProblem detour = problem;
      detour.is_done = [&](const State& state) { return state.lacking != problem.start.lacking; };
      const SearchResult there = counted({level_, physics_, pickups_for(problem.start), problem.should_stop}, detour);
      if (there.outcome != Outcome::found) break;
      add_reached(whole_way, there);
      whole_way.route.insert(whole_way.route.end(), there.route.begin(), there.route.end());
      for (const Buttons buttons : there.route) step(level_, physics_, problem.start, buttons);
      problem.hint = {};
    }
    return std::nullopt;
  }

  [[nodiscard]] std::vector<Box> pickups_for(const State& state) const {
    std::vector<Box> boxes;
    for (const Object& object : level_.plan().objects) {
      const auto* pickup = std::get_if<Pickup>(&object);
      if (pickup != nullptr && state.lacking.has(pickup->gives)) boxes.push_back(pickup->box);
    }
    return boxes;
  }

  SearchResult counted(const Heuristic& heuristic, SearchProblem problem) {
    if (whole_.report) {
      problem.report = [&](std::size_t states, float distance) {
        if (&heuristic == &heuristic_) whole_.report(states_ + states, distance);
      };
    }
    SearchResult result = search(level_, physics_, heuristic, problem);
    states_ += result.states;
    return result;
  }

  static void add_reached(SearchResult& result, const SearchResult& other) {
    for (const auto& [cell, covered] : other.reached) cover(result.reached, cell, covered);
  }

  const Level& level_;
  const Physics& physics_;
  const Heuristic& heuristic_;
  const SearchProblem& whole_;
  std::size_t states_ = 0;
};

} // namespace

bool is_one_screen(const Level& level) { return level.plan().columns * level.plan().rows <= tiles_on_a_screen; }

SearchResult find_route(const Level& level, const Physics& physics, const Heuristic& heuristic,
                        const SearchProblem& problem, bool may_sweep) {
  return RouteFinder{level, physics, heuristic, problem}.run(may_sweep);
}

} // namespace hangtime
