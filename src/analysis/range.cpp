// Strides out from the value until a level fails, and then bisects.
#include "analysis/range.hpp"

#include "analysis/route_finder.hpp"
#include "hangtime/step.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace hangtime {
namespace {

bool has_enemies(const Level& level) {
  const std::vector<Object>& objects = level.plan().objects;
  return std::any_of(objects.begin(), objects.end(),
                     [](const Object& it) { return std::holds_alternative<Walker>(it); });
}

/// As much of a route as comes before the first hit.
std::span<const Buttons> before_a_hit(const Level& level, const Physics& physics, std::span<const Buttons> route) {
  State state = start_state(level, physics);
  std::size_t ticks = 0;
  while (ticks < route.size() && !step(level, physics, state, route[ticks]).has(Event::hurt)) ++ticks;
  return route.first(ticks);
}

class RangeSearch {
public:
  RangeSearch(const RangeProblem& problem, const ShouldStop& should_stop)
      : problem_(problem), key_(*problem.key), should_stop_(should_stop), routes_(problem.levels.size()),
        order_(problem.levels.size()), must_be_unhurt_(problem.levels.size()) {
    std::iota(order_.begin(), order_.end(), 0);
  }

  /// Rules hits out wherever there are enemies, but for levels that need one at the present value.
  void rule_out_hits() {
    for (std::size_t level = 0; level < problem_.levels.size(); ++level) {
      must_be_unhurt_[level] = has_enemies(problem_.levels[level].first);
      if (!must_be_unhurt_[level] || (level == 0 && problem_.first_level_fails)) continue;
      if (has_route(level, problem_.value, problem_.most_states)) continue;
      must_be_unhurt_[level] = false;
      must_be_unhurt_[level] = !has_route(level, problem_.value, problem_.most_states);
    }
  }

  /// Returns whether any were ruled out.
  bool allow_hits() {
    const bool any = std::find(must_be_unhurt_.begin(), must_be_unhurt_.end(), true) != must_be_unhurt_.end();
    must_be_unhurt_.assign(must_be_unhurt_.size(), false);
    return any;
  }

  /// Both ends start on the working value that is nearest to the present one.
  std::optional<SafeRange> find_a_start() {
    const std::optional<std::size_t> broken =
        problem_.first_level_fails ? 0 : first_to_fail(problem_.value, problem_.most_states);
    if (!broken) return SafeRange{{problem_.value}, {problem_.value}};
    SafeRange::End below{.fails = problem_.value, .level = *broken};
    SafeRange::End above = below;
    for (int stride = 0; (below.fails != key_.least || above.fails != key_.most) && !should_stop_(); ++stride) {
      for (const int side : {1, -1}) {
        SafeRange::End& tried = side > 0 ? above : below;
        const double value = stride_from(problem_.value, side, stride);
        if (value == tried.fails) continue;
        if (const auto level = first_to_fail(value, budget_)) {
          tried = {.fails = value, .level = *level};
          continue;
        }
        tried.works = value;
        return side > 0 ? SafeRange{tried, {value}} : SafeRange{{value}, tried};
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] const std::vector<Route>& routes() const { return routes_; }

  /// Tries one more value at one end.
  void narrow(SafeRange::End& end, int side) {
    double value = end.fails ? tidy((end.works + *end.fails) / 2) : stride_from(end.works, side, 2 + strides_++);
    const double near_enough = std::max(std::abs(end.works) * 0.009, (key_.most - key_.least) * 1e-7);
    end.is_settled = !end.fails && value == end.works;
    if (end.is_settled) return;
    const bool is_last =
        end.fails && (value == end.works || value == end.fails || std::abs(*end.fails - end.works) <= near_enough);
    if (is_last) value = *end.fails;
    const std::optional<std::size_t> level = first_to_fail(value, is_last ? problem_.most_states : budget_);
    if (should_stop_()) return;
    end.is_settled = is_last && level;
    if (is_last && !level) {
      // The shorter search was too short.
      budget_ = std::min(budget_ * 4, problem_.most_states);
      end.fails.reset();
      strides_ = 0;
    }
    if (level) {
      end.fails = value;
      end.level = *level;
    } else {
      end.works = value;
      end.routes = routes_;
    }
  }

private:
  /// Four digits, so that the value tried is the value shown.
  [[nodiscard]] double tidy(double value) const {
    const double scale = key_.is_whole() || value == 0 || std::abs(value) >= 1000
                             ? 1
                             : std::pow(10, 3 - std::floor(std::log10(std::abs(value))));
    return std::clamp(std::round(value * scale) / scale, key_.least, key_.most);
  }

  [[nodiscard]] double stride_from(double value, int side, int stride) const {
    const double scale = std::max({std::abs(value), (key_.most - key_.least) / 500, key_.is_whole() ? 16.0 : 0});
    return tidy(value + side * scale * std::ldexp(0.0625, stride));
  }

  bool has_route(std::size_t index, double value, std::size_t budget) {
    auto [level, tuning] = problem_.levels[index];
    key_.set(tuning, value);
    const Physics physics{tuning};
    SolveOptions options{budget, should_stop_, problem_.mends_routes ? routes_[index] : std::span<const Buttons>{}};
    // A sweep of a large level would not end within the budget, and is slow to get nowhere.
    options.sweeps = is_one_screen(level);
    if (must_be_unhurt_[index]) {
      options.last_route = before_a_hit(level, physics, options.last_route);
      options.allows = [](const State& state, Buttons) { return state.player.timers.immunity == 0; };
    }
    Solution solution = solve(level, physics, options);
    if (!solution.found()) return false;
    // The search looks between its moves, so a hit on the very last one gets past it.
    if (must_be_unhurt_[index] && before_a_hit(level, physics, solution.route).size() < solution.route.size())
      return false;
    routes_[index] = std::move(solution.route);
    return true;
  }

  /// The level that failed last is tried first.
  std::optional<std::size_t> first_to_fail(double value, std::size_t budget) {
    for (auto index = order_.begin(); index != order_.end(); ++index) {
      if (has_route(*index, value, budget)) continue;
      std::rotate(order_.begin(), index, index + 1);
      return order_.front();
    }
    return std::nullopt;
  }

  const RangeProblem& problem_;
  const Tunable& key_;
  const ShouldStop& should_stop_;
  std::vector<Route> routes_;
  std::vector<std::size_t> order_;
  std::vector<bool> must_be_unhurt_;
  std::size_t budget_ = std::min<std::size_t>(problem_.most_states, 120'000);
  int strides_ = 0;
};

} // namespace

std::optional<SafeRange> safe_range(const RangeProblem& problem, const ShouldStop& should_stop,
                                    const std::function<void(const SafeRange&)>& report) {
  RangeSearch below{problem, should_stop};
  if (problem.avoids_hits) below.rule_out_hits();
  std::optional<SafeRange> range = below.find_a_start();
  if (!range && below.allow_hits()) range = below.find_a_start();
  if (!range) return range;
  range->least.routes = range->most.routes = below.routes();
  if (report) report(*range);
  // Each end keeps routes that suit it.
  RangeSearch above = below;
  while (!(range->least.is_settled && range->most.is_settled) && !should_stop()) {
    if (!range->least.is_settled) below.narrow(range->least, -1);
    if (!range->most.is_settled) above.narrow(range->most, 1);
    if (report) report(*range);
  }
  return range;
}

} // namespace hangtime
