#include "analysis/turns.hpp"

#include "hangtime/step.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <map>
#include <queue>
#include <set>
#include <tuple>
#include <utility>

namespace hangtime {
namespace {

using Legs = std::vector<Leg>;

constexpr std::size_t states_at_first = 5'000;
/// Stations are few, so each is worth longer searches once all have had short ones.
constexpr std::size_t most_from_a_station = 125'000;
constexpr float wait_for_more_states = 1;
constexpr std::size_t states_to_replan = 10'000;
/// In tiles.
constexpr double cost_of_a_turn = 6;
constexpr double worth_of_height = 2;
constexpr double longest_settling = 3;
/// A turn is dropped for a way with this much slack, even if the turn gave more.
constexpr double plenty_of_slack = 0.15;

/// The state in which a leg's first tick begins.
State after_turn(const TurnProblem& problem, std::size_t choice, State state) {
  settle(problem.level, problem.choices[choice], state);
  return state;
}

State play(const TurnProblem& problem, std::size_t choice, const State& from, std::span<const Buttons> route) {
  State state = after_turn(problem, choice, from);
  for (const Buttons buttons : route) step(problem.level, problem.choices[choice], state, buttons);
  return state;
}

/// How long a player who lets go of everything takes to stand at a station, by way of a death if need be.
std::optional<std::size_t> ticks_to_settle(const TurnProblem& problem, const Physics& physics, State state) {
  for (std::size_t ticks = 0; static_cast<double>(ticks) * physics.dt() < longest_settling; ++ticks) {
    if (problem.is_station(state) && state.player.velocity.x == 0 && state.held.empty()) return ticks;
    step(problem.level, physics, state, {});
  }
  return std::nullopt;
}

/// A way to a pickup and back may end where it began, and so its end alone does not describe it.
Legs split_at_pickups(const TurnProblem& problem, const Leg& whole) {
  Legs parts{{whole.choice, whole.start}};
  State state = after_turn(problem, whole.choice, whole.start);
  for (const Buttons buttons : whole.route) {
    parts.back().route.push_back(buttons);
    if (step(problem.level, problem.choices[whole.choice], state, buttons).has(Event::pickup))
      parts.push_back({whole.choice, state, {}, false});
  }
  return parts;
}

/// Finds any way. From the most promising place to turn at, it searches under each choice, and so finds more places.
class TurnSearch {
public:
  /// In mid-air, it tells places apart by this many tiles.
  TurnSearch(const TurnProblem& problem, double tiles)
      : problem_(problem), step_(tiles * tile_size), first_trial_(problem.choices.size()) {
    for (const Physics& physics : problem.choices)
      heuristics_.emplace_back(problem.level, physics, goals_of(problem.level), problem.should_stop);
  }

  TurnSolution run() {
    places_.push_back({start_state(problem_.level, problem_.choices.front())});
    seen_.insert(kind_of(places_.front().state));
    offer(0, 0);
    for (std::size_t number = 0; !open_.empty(); ++number) {
      if (problem_.should_stop()) return {Outcome::stopped, {}, states_};
      if (states_ > problem_.most_states) return {Outcome::out_of_states, {}, states_};
      auto [priority, trial] = open_.top();
      open_.pop();
      trial.number = number;
      SearchResult result = search_from(trial, [&, &now = trial](const State& state) {
        note(state, now);
        return state.finished;
      });
      states_ += result.states;
      if (result.outcome == Outcome::found) return {Outcome::found, legs_of(trial, std::move(result.route)), states_};
      if (problem_.is_station && result.outcome == Outcome::out_of_states && trial.most_states < most_from_a_station) {
        trial.most_states *= 5;
        open_.push({priority + wait_for_more_states, trial});
      }
    }
    return {Outcome::exhausted, {}, states_};
  }

private:
  /// One search: from a place, under a choice.
  struct Trial {
    std::size_t place = 0;
    std::size_t choice = 0;
    std::size_t most_states = 0;
    /// How many were run before it.
    std::size_t number = 0;
  };
  struct Waiting {
    float priority;
    Trial trial;
    bool operator<(const Waiting& other) const {
      return std::tie(priority, trial.place, trial.choice) >
             std::tie(other.priority, other.trial.place, other.trial.choice);
    }
  };
  struct Place {
    State state;
    /// How it was reached: this trial met `met`, and then no button was held for a while.
    Trial found_by{};
    State met{};
    std::size_t idle_ticks = 0;
    int turns = 0;
  };
  using Kind = std::array<long, 6>;

  /// Only one place of each kind is turned at.
  [[nodiscard]] Kind kind_of(const State& state) const {
    const auto in = [](double value, double step) { return std::lround(value / step); };
    const long lacking = static_cast<long>(state.lacking.bits());
    if (problem_.is_station) return {in(state.respawn_point.x, 1), in(state.respawn_point.y, 1), lacking};
    const Player& player = state.player;
    return {in(player.position.x, step_),
            in(player.position.y, step_),
            in(player.velocity.x, 8 * step_),
            in(player.velocity.y, 8 * step_),
            lacking,
            static_cast<long>(player.mode())};
  }

  /// In mid-air, it leaves alone what an earlier trial of the same choice has been through.
  SearchResult search_from(const Trial& trial, std::function<bool(const State&)> is_done) {
    SearchProblem from_here{.start = after_turn(problem_, trial.choice, places_[trial.place].state),
                            .is_done = std::move(is_done),
                            .most_states = trial.most_states};
    if (!problem_.is_station) {
      from_here.allows = [&](const State& state, Buttons) {
        return first_trial_[trial.choice].try_emplace(kind_of(state), trial.number).first->second >= trial.number;
      };
      if (!from_here.allows(from_here.start, {})) return {};
    }
    return search(problem_.level, problem_.choices[trial.choice], heuristics_[trial.choice], from_here);
  }

  void note(const State& state, const Trial& trial) {
    const bool may_turn = problem_.is_station ? state.player.dead || problem_.is_station(state) : !state.player.dead;
    if (!may_turn || state.finished || seen_.contains(kind_of(state))) return;
    const auto idle = problem_.is_station ? ticks_to_settle(problem_, problem_.choices[trial.choice], state) : 0;
    if (!idle) return;
    seen_.insert(kind_of(state));
    const Place& parent = places_[trial.place];
    const int turns = parent.turns + (trial.choice != parent.found_by.choice ? 1 : 0);
    places_.push_back({play(problem_, trial.choice, state, Route(*idle)), trial, state, *idle, turns});
    offer(places_.size() - 1, promise_of(places_.back()));
  }

  /// In tiles, and less is better. In mid-air, height and speed are worth as much as nearness: a player who is falling
  /// into the pit under the goal is near it, and lost.
  [[nodiscard]] float promise_of(const Place& place) const {
    const Player& player = place.state.player;
    const double to_go = heuristics_.front().distance(player.position);
    if (problem_.is_station) return static_cast<float>(std::min(to_go, 1e3) / 1e3);
    const double rise = player.velocity.y * player.velocity.y / (2 * problem_.choices[place.found_by.choice].gravity());
    const double top = (player.position.y - (player.velocity.y < 0 ? rise : 0)) / tile_size;
    return static_cast<float>(to_go + worth_of_height * top + cost_of_a_turn * place.turns);
  }

  void offer(std::size_t place, float priority) {
    for (std::size_t choice = 0; choice < problem_.choices.size(); ++choice)
      open_.push({priority, {place, choice, states_at_first}});
  }

  /// A place keeps no route. The trial that met it is run again, and goes the same way.
  Legs legs_of(const Trial& last, Route last_route) {
    Legs legs{{last.choice, places_[last.place].state, std::move(last_route)}};
    for (std::size_t index = last.place; index != 0; index = places_[index].found_by.place) {
      const Place& place = places_[index];
      const Trial& trial = place.found_by;
      Route route = search_from(trial, [&](const State& now) { return now == place.met; }).route;
      route.resize(route.size() + place.idle_ticks);
      if (legs.front().choice == trial.choice && !problem_.is_station) {
        route.insert(route.end(), legs.front().route.begin(), legs.front().route.end());
        legs.erase(legs.begin());
      }
      const Legs parts = split_at_pickups(problem_, {trial.choice, places_[trial.place].state, std::move(route)});
      legs.insert(legs.begin(), parts.begin(), parts.end());
    }
    return legs;
  }

  const TurnProblem& problem_;
  double step_;
  /// For each choice, the number of the trial that first went through a kind of state.
  std::vector<std::map<Kind, std::size_t>> first_trial_;
  std::vector<Heuristic> heuristics_;
  std::deque<Place> places_;
  std::set<Kind> seen_;
  std::priority_queue<Waiting> open_;
  std::size_t states_ = 0;
};

/// Measures a way, and makes it simpler and kinder. To the ordinary solver, a leg is a level whose goal is its end.
class TurnPlanner {
public:
  explicit TurnPlanner(const TurnProblem& problem) : problem_(problem) {}

  void improve(Legs& legs) const {
    measure(legs);
    for (std::size_t first = 0; first < legs.size(); ++first) {
      while (first + 1 < legs.size() && legs[first + 1].may_turn && drop_turn_after(legs, first)) {
      }
    }
    for (std::size_t leg = 0; leg < legs.size(); ++leg) {
      for (std::size_t choice = 0; choice < problem_.choices.size(); ++choice) {
        if (ranking(legs).front() >= ticks_in(widest_window)) return;
        const std::optional<Legs> other = legs[leg].may_turn ? replanned(legs, leg, choice) : std::nullopt;
        if (other && ranking(*other) > ranking(legs)) legs = *other;
      }
    }
  }

private:
  bool drop_turn_after(Legs& legs, std::size_t first) const {
    Legs fewer = legs;
    const Route& dropped = legs[first + 1].route;
    fewer[first].route.insert(fewer[first].route.end(), dropped.begin(), dropped.end());
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(first) + 1);
    for (std::size_t choice = 0; choice < problem_.choices.size(); ++choice) {
      const std::optional<Legs> other = replanned(fewer, first, choice);
      if (!other || ranking(*other).front() < std::min(ranking(legs).front(), ticks_in(plenty_of_slack))) continue;
      legs = *other;
      return true;
    }
    return false;
  }

  /// With another choice for one leg, and new routes from there on.
  [[nodiscard]] std::optional<Legs> replanned(Legs legs, std::size_t first, std::size_t choice) const {
    while (!legs[first].may_turn) --first;
    for (std::size_t leg = first; leg == first || (leg < legs.size() && !legs[leg].may_turn); ++leg)
      legs[leg].choice = choice;
    if (!follow(legs, first, true)) return std::nullopt;
    measure(legs);
    return problem_.should_stop() ? std::nullopt : std::optional{legs};
  }

  /// Searches for each leg's route from `first` on, by way of the places where they end now.
  bool follow(Legs& legs, std::size_t first, bool kindly) const {
    for (std::size_t index = first; index < legs.size(); ++index) {
      Leg& leg = legs[index];
      const Physics& physics = problem_.choices[leg.choice];
      const Level level = level_of(legs, index);
      const State start = after_turn(problem_, leg.choice, leg.start);
      Solution way = solve(level, physics,
                           {.most_states = states_to_replan,
                            .should_stop = problem_.should_stop,
                            .last_route = leg.route,
                            .start = start});
      if (!way.found()) return false;
      if (kindly && (index == first || problem_.is_station))
        make_kinder(level, physics, way, problem_.should_stop, start);
      leg.route = std::move(way.route);
      if (index + 1 == legs.size()) break;
      if (ends_at_station(legs, index)) {
        const auto idle = ticks_to_settle(problem_, physics, play(problem_, leg.choice, leg.start, leg.route));
        if (!idle) return false;
        leg.route.resize(leg.route.size() + *idle);
      }
      legs[index + 1].start = play(problem_, leg.choice, leg.start, leg.route);
      if (legs[index + 1].start.player.dead) return false;
    }
    return true;
  }

  [[nodiscard]] bool ends_at_station(const Legs& legs, std::size_t index) const {
    return problem_.is_station && legs[index + 1].may_turn;
  }

  [[nodiscard]] Level level_of(const Legs& legs, std::size_t index) const {
    if (index + 1 == legs.size()) return problem_.level;
    LevelPlan plan = problem_.level.plan();
    std::replace(plan.tiles.begin(), plan.tiles.end(), Tile::goal, Tile::empty);
    for (Object& object : plan.objects) {
      // Erasing it would renumber the objects that a state refers to.
      if (auto* zone = std::get_if<Zone>(&object); zone != nullptr && zone->kind == Zone::Kind::goal)
        object = Wind{zone->box, {}};
    }
    const State& end = legs[index + 1].start;
    const Box target = ends_at_station(legs, index) ? Box{-16, -32, 16, 0}.moved(end.respawn_point)
                                                    : Box{-1, -3, 1, -1}.moved(end.player.position);
    plan.objects.emplace_back(Zone{target, Zone::Kind::goal});
    return Level{std::move(plan)};
  }

  void measure(Legs& legs) const {
    for (std::size_t index = 0; index < legs.size(); ++index) {
      Leg& leg = legs[index];
      const auto slack = slack_of(level_of(legs, index), problem_.choices[leg.choice], leg.route, problem_.should_stop,
                                  after_turn(problem_, leg.choice, leg.start));
      leg.slack = slack ? std::optional{slack->ticks} : std::nullopt;
      if (slack && index > 0 && leg.may_turn && !problem_.is_station)
        leg.slack = window_of_turn(legs, index, slack->ticks);
    }
    if (problem_.should_stop()) legs.front().slack.reset();
  }

  /// For how many ticks, up to `most`, the turn that begins this leg may be made with the goal still in reach.
  [[nodiscard]] int window_of_turn(const Legs& legs, std::size_t index, int most) const {
    const Leg& before = legs[index - 1];
    const auto works = [&](int shift) {
      Route route = before.route;
      const Route& after = legs[index].route;
      route.insert(route.end(), after.begin(), after.end());
      const std::ptrdiff_t moment = std::ssize(before.route) + shift;
      if (moment < 0 || moment > std::ssize(route)) return false;
      Legs shifted = legs;
      shifted[index].start = play(problem_, before.choice, before.start, std::span{route}.first(moment));
      shifted[index].route.assign(route.begin() + moment, route.end());
      return follow(shifted, index, false);
    };
    const int stride = ticks_in(0.025);
    int window = 1;
    for (const int way : {1, -1}) {
      for (int shift = stride; window < most && works(way * shift); shift += stride) window += stride;
    }
    return std::min(window, most);
  }

  /// The slack of each leg, the least first.
  static std::vector<int> ranking(const Legs& legs) {
    std::vector<int> slacks;
    for (const Leg& leg : legs) slacks.push_back(leg.slack.value_or(0));
    std::sort(slacks.begin(), slacks.end());
    return slacks;
  }

  [[nodiscard]] int ticks_in(double seconds) const {
    return std::max(static_cast<int>(std::lround(seconds / problem_.choices.front().dt())), 1);
  }

  const TurnProblem& problem_;
};

} // namespace

std::optional<int> TurnSolution::slack() const {
  const auto least = std::min_element(legs.begin(), legs.end(), [](const Leg& one, const Leg& other) {
    return one.slack.value_or(-1) < other.slack.value_or(-1);
  });
  return least == legs.end() ? std::nullopt : least->slack;
}

TurnSolution solve_with_turns(const TurnProblem& problem) {
  TurnSolution solution;
  // A kind way shows even to a coarse search, which has far fewer states to try.
  for (const double tiles : {2.0, 1.4, 1.0, 0.5}) {
    const std::size_t states_before = solution.states;
    solution = TurnSearch{problem, tiles}.run();
    solution.states += states_before;
    if (solution.outcome != Outcome::exhausted || problem.is_station) break;
  }
  if (solution.found()) TurnPlanner{problem}.improve(solution.legs);
  return solution;
}

} // namespace hangtime
