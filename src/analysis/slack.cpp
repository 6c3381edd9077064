#include "analysis/slack.hpp"

#include "hangtime/step.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangtime {
namespace {

constexpr std::size_t states_to_recover = 6'000;
constexpr double time_to_recover = 2;
/// A route with this much slack is kind enough.
constexpr double kind_enough = 0.1;

class TimingTest {
public:
  TimingTest(const Level& level, const Physics& physics, const Route& route, const ShouldStop& should_stop)
      : level_(level), physics_(physics), route_(route), should_stop_(should_stop),
        heuristic_(level, physics, goals_of(level), should_stop) {}

  /// `before` holds the route's states up to the press, the last being just before it.
  [[nodiscard]] bool survives(const std::vector<State>& before, std::size_t tick, Button button, int shift) const {
    State state = before[before.size() - 1 - std::max(-shift, 0)];
    for (int waited = 0; waited < shift; ++waited) step(level_, physics_, state, before.back().held.without({button}));
    return recovers_from_press(state, before, tick, button, shift);
  }

  /// The same for a jump that leaves the ground soon after a landing. A buffer lets the press come early, but the
  /// landing must still be somewhere that the jump works from.
  [[nodiscard]] bool survives_landing(const std::vector<State>& before, std::size_t tick, int shift) const {
    State state = before.back();
    state.player.timers.jump_buffer = 0;
    const double vx = state.player.velocity.x;
    // An earlier landing is found by running back along the ground.
    if (shift < 0) state.player.velocity.x = -vx;
    const Buttons back{vx > 0 ? Button::left : Button::right};
    for (int ticks = 0; ticks < std::abs(shift); ++ticks)
      step(level_, physics_, state, shift < 0 ? back : route_[tick].without({Button::jump}));
    if (shift < 0) {
      if (!state.player.grounded) return false;
      state.player.velocity.x = vx;
      if (state.player.platform < 0) state.time = before.back().time;
    }
    return recovers_from_press(state, before, tick, Button::jump, shift);
  }

  /// And for any other change of the buttons. Only when both its old and its new moment are past may the player steer.
  [[nodiscard]] bool survives_change(const std::vector<State>& before, std::size_t tick, int shift) const {
    const Buttons added = route_[tick].without(before.back().held).without({Button::jump, Button::dash});
    const Buttons removed = before.back().held.without(route_[tick]);
    const std::size_t first = tick - std::max(-shift, 0);
    const std::size_t last = std::min(tick + std::max(shift, 0), route_.size());
    State state = before[before.size() - 1 - (tick - first)];
    for (std::size_t moment = first; moment < last; ++moment) {
      Buttons buttons = route_[moment].without(shift < 0 ? removed : added);
      buttons.add(shift < 0 ? added : removed);
      if (step(level_, physics_, state, buttons).has(Event::die)) return false;
    }
    const Milestone next = milestone_after(before.back(), tick, Button::jump);
    SearchProblem problem =
        way_to(next, state, std::span{route_}.subspan(last, std::max(tick + next.ticks, last) - last));
    const double too_late = before.back().time + static_cast<double>(next.ticks) * physics_.dt() + time_to_recover;
    problem.allows = [&](const State& now, Buttons) { return now.time < too_late; };
    return search(level_, physics_, heuristic_, problem).outcome == Outcome::found;
  }

private:
  struct Milestone {
    std::size_t ticks = 0;
    float distance = 0;
    /// Of the places where the route stands on the way there.
    float farthest_footing = -1;
    double pressed_again_at = 1e300;
  };

  [[nodiscard]] SearchProblem way_to(const Milestone& next, const State& from, std::span<const Buttons> hint) const {
    const auto is_there = [this, distance = next.distance](const State& now) {
      return now.finished || (now.player.has_footing() && heuristic_.distance(now.player.position) <= distance);
    };
    return {from, is_there, states_to_recover, should_stop_, hint};
  }

  [[nodiscard]] bool recovers_from_press(State state, const std::vector<State>& before, std::size_t tick, Button button,
                                         int shift) const {
    Buttons pressing = route_[tick];
    pressing.add(button);
    state.held = state.held.without({button});
    step(level_, physics_, state, pressing);
    if (state.player.dead) return false;

    const Milestone next = milestone_after(before.back(), tick, button);
    const double may_repeat_at = std::min(next.pressed_again_at + std::min(shift, 0) * physics_.dt(),
                                          std::max(state.time, before.back().time) + widest_window);
    SearchProblem problem = way_to(next, state, std::span{route_}.subspan(tick + 1, next.ticks - 1));
    // Steering back to where the press was made, for another go, is a miss; unless the route stands there too.
    const float take_off = heuristic_.distance(before.back().player.position) - 1;
    const float too_far_back = next.farthest_footing > take_off ? next.farthest_footing + 1 : take_off;
    problem.allows = [&](const State& now, Buttons buttons) {
      const bool pressed_a_while_ago = now.time > state.time + physics_.tuning().jump_buffer_time;
      if (pressed_a_while_ago && now.player.has_footing() && heuristic_.distance(now.player.position) > too_far_back)
        return false;
      return now.time >= may_repeat_at - physics_.dt() || now.player.has_footing() ||
             !buttons.without(now.held).has(button);
    };
    return search(level_, physics_, heuristic_, problem).outcome == Outcome::found;
  }

  [[nodiscard]] Milestone milestone_after(State state, std::size_t tick, Button button) const {
    const double pressed_at = state.time;
    Milestone next;
    do {
      const Buttons buttons = route_[tick + next.ticks];
      if (next.ticks > 0 && buttons.without(state.held).has(button))
        next.pressed_again_at = std::min(next.pressed_again_at, state.time);
      step(level_, physics_, state, buttons);
      if (state.player.has_footing() && state.time > pressed_at + physics_.dt() + physics_.tuning().jump_buffer_time)
        next.farthest_footing = std::max(next.farthest_footing, heuristic_.distance(state.player.position));
    } while (tick + ++next.ticks < route_.size() &&
             (!state.player.has_footing() || state.time < pressed_at + widest_window));
    next.distance = state.finished ? -1 : heuristic_.distance(state.player.position);
    return next;
  }

  const Level& level_;
  const Physics& physics_;
  const Route& route_;
  const ShouldStop& should_stop_;
  Heuristic heuristic_;
};

/// Most presses have all the room asked for, so that is tried first.
template <class Works> int room_up_to(int most, Works works) {
  if (most <= 0 || works(most)) return std::max(most, 0);
  int enough = 0;
  while (most - enough > 1) (works((enough + most) / 2) ? enough : most) = (enough + most) / 2;
  return enough;
}

int widest_in_ticks(const Physics& physics) { return static_cast<int>(std::lround(widest_window / physics.dt())); }

/// Calls `visit(recent, tick, events)` before each tick, with the states that led up to it and what it will bring.
template <class Visit>
void along(const Level& level, const Physics& physics, const Route& route, const std::optional<State>& start,
           Visit visit) {
  const std::ptrdiff_t widest = widest_in_ticks(physics);
  std::vector<State> recent{start.value_or(start_state(level, physics))};
  for (std::size_t tick = 0; tick < route.size(); ++tick) {
    State next = recent.back();
    visit(recent, tick, step(level, physics, next, route[tick]));
    recent.push_back(next);
    if (std::ssize(recent) > 4 * widest) recent.erase(recent.begin(), recent.end() - widest);
  }
}

/// How many ticks early and late something may come, looked at only as far as a window of `most` ticks.
template <class Works> std::pair<int, int> room_around(int most, int most_early, Works works) {
  const int late = room_up_to(most - 1, works);
  return {room_up_to(std::min(most - 1 - late, most_early), [&](int ticks) { return works(-ticks); }), late};
}

} // namespace

std::optional<Press> tightest_press(const Level& level, const Physics& physics, const Route& route,
                                    const ShouldStop& should_stop, const std::optional<State>& start) {
  const TimingTest test{level, physics, route, should_stop};
  std::optional<Press> tightest;
  along(level, physics, route, start, [&](const std::vector<State>& recent, std::size_t tick, Events) {
    for (const Button button : {Button::jump, Button::dash}) {
      if (!route[tick].without(recent.back().held).has(button) || should_stop()) continue;
      const auto [early, late] =
          room_around(tightest ? tightest->window() : widest_in_ticks(physics), static_cast<int>(recent.size()) - 1,
                      [&](int shift) { return test.survives(recent, tick, button, shift); });
      const Press press{tick + 1, button, recent.back().player.position, early, late};
      if (!tightest || press.window() < tightest->window()) tightest = press;
    }
  });
  return should_stop() ? std::nullopt : tightest;
}

std::optional<Slack> slack_of(const Level& level, const Physics& physics, const Route& route,
                              const ShouldStop& should_stop, const std::optional<State>& start) {
  const int widest = widest_in_ticks(physics);
  Slack slack{.ticks = widest, .press = tightest_press(level, physics, route, should_stop, start)};
  if (const auto press = slack.press; press && press->window() < widest)
    slack = {button_names[static_cast<std::size_t>(press->button)], press->tick, press->feet, press->window(), press};

  const TimingTest test{level, physics, route, should_stop};
  along(level, physics, route, start, [&](const std::vector<State>& recent, std::size_t tick, Events events) {
    const State& now = recent.back();
    const auto consider = [&](std::string_view what, int most_early, auto works) {
      const auto [early, late] = room_around(slack.ticks, most_early, works);
      if (early + 1 + late < slack.ticks) slack = {what, tick + 1, now.player.position, early + 1 + late, slack.press};
    };
    if (tick == 0 || should_stop()) return;
    const auto just_before = std::span{recent}.last(std::min<std::size_t>(recent.size(), widest));
    const bool just_landed =
        std::any_of(just_before.begin(), just_before.end(), [](const State& then) { return !then.player.grounded; });
    if (events.has(Event::jump) && now.player.grounded && just_landed && now.player.velocity.x != 0 &&
        !now.player.dashing)
      consider("landing", widest, [&](int shift) { return test.survives_landing(recent, tick, shift); });
    const bool steers = !route[tick].without(now.held).without({Button::jump, Button::dash}).empty();
    if (steers || !now.held.without(route[tick]).empty()) {
      consider(steers ? "turn" : "release", static_cast<int>(just_before.size()) - 1,
               [&](int shift) { return test.survives_change(recent, tick, shift); });
    }
  });
  return should_stop() ? std::nullopt : std::optional{slack};
}

std::optional<Slack> make_kinder(const Level& level, const Physics& physics, Solution& solution,
                                 const ShouldStop& should_stop, const std::optional<State>& start) {
  std::optional<Slack> slack = slack_of(level, physics, solution.route, should_stop, start);
  const auto is_tight = [&] { return slack && slack->ticks * physics.dt() < kind_enough; };
  const auto try_with = [&](const auto& allows) {
    Solution other =
        solve(level, physics,
              {.most_states = 100'000, .should_stop = should_stop, .allows = allows, .start = start, .sweeps = false});
    const auto others = other.found() ? slack_of(level, physics, other.route, should_stop, start) : std::nullopt;
    if (others && others->ticks > slack->ticks) {
      other.states = solution.states;
      solution = std::move(other);
      slack = others;
    }
    return others;
  };
  // Keep away from each tight place in turn.
  std::vector<Vec2> avoided;
  const auto keeps_away = [&](const State& state, Buttons) {
    return std::none_of(avoided.begin(), avoided.end(), [&](Vec2 place) {
      return std::abs(state.player.position.x - place.x) + std::abs(state.player.position.y - place.y) < tile_size / 2;
    });
  };
  for (auto latest = slack; latest && is_tight() && avoided.size() < 3; latest = try_with(keeps_away))
    avoided.push_back(latest->feet);
  if (is_tight() && physics.tuning().dash_enabled)
    try_with([](const State&, Buttons buttons) { return !buttons.has(Button::dash); });
  return slack;
}

} // namespace hangtime
