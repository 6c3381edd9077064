#include "analysis/slack.hpp"

#include "analysis/solve.hpp"
#include "hangtime/step.hpp"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

constexpr std::size_t states_to_recover = 6'000;

class TimingTest {
public:
  TimingTest(const Level& level, const Physics& physics, const Route& route, const ShouldStop& should_stop)
      : level_(level), physics_(physics), route_(route), should_stop_(should_stop),
        heuristic_(level, physics, goals_of(level), should_stop) {}

  /// `before` holds the route's states up to the press, the last being just before it.
  [[nodiscard]] bool survives(const std::vector<State>& before, std::size_t tick, Button button, int shift) const {
    State state = before[before.size() - 1 - std::max(-shift, 0)];
    for (int waited = 0; waited < shift; ++waited) step(level_, physics_, state, before.back().held.without({button}));
    state.held = state.held.without({button});
    step(level_, physics_, state, route_[tick]);
    if (state.player.dead) return false;

    const Milestone next = milestone_after(before.back(), tick, button);
    const double may_repeat_at = std::min(next.pressed_again_at + std::min(shift, 0) * physics_.dt(),
                                          std::max(state.time, before.back().time) + widest_window);
    SearchProblem problem{
        state, {}, states_to_recover, should_stop_, std::span{route_}.subspan(tick + 1, next.ticks - 1)};
    problem.is_done = [&](const State& now) {
      return now.finished || (now.player.has_footing() && heuristic_.distance(now.player.position) <= next.distance);
    };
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

private:
  struct Milestone {
    std::size_t ticks = 0;
    float distance = 0;
    /// Of the places where the route stands on the way there.
    float farthest_footing = -1;
    double pressed_again_at = 1e300;
  };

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

} // namespace

std::optional<Press> tightest_press(const Level& level, const Physics& physics, const Route& route,
                                    const ShouldStop& should_stop) {
  const TimingTest timing_test{level, physics, route, should_stop};
  const int widest = static_cast<int>(std::lround(widest_window / physics.dt()));
  std::vector<State> recent{start_state(level, physics)};
  std::optional<Press> tightest;
  for (std::size_t tick = 0; tick < route.size(); ++tick) {
    for (const Button button : {Button::jump, Button::dash}) {
      if (!route[tick].without(recent.back().held).has(button)) continue;
      const int room = (tightest ? tightest->window() : widest) - 1;
      Press press{tick + 1, button, recent.back().player.position, 0, 0};
      press.late = room_up_to(room, [&](int ticks) { return timing_test.survives(recent, tick, button, ticks); });
      press.early = room_up_to(std::min(room - press.late, static_cast<int>(recent.size()) - 1),
                               [&](int ticks) { return timing_test.survives(recent, tick, button, -ticks); });
      if (should_stop()) return std::nullopt;
      if (!tightest || press.window() < tightest->window()) tightest = press;
    }
    recent.push_back(recent.back());
    step(level, physics, recent.back(), route[tick]);
    if (std::ssize(recent) > 4 * widest) recent.erase(recent.begin(), recent.end() - widest);
  }
  return tightest;
}

} // namespace hangtime
