#include "analysis/range.hpp"
#include "ratios.hpp"
#include "support/shipped.hpp"

#include <fmt/format.h>

#include <ctime>

namespace hangtime::bench {

void solver_benchmarks() {
  double all_routes = 0;
  double all_searches = 0;
  double all_rechecks = 0;
  double all_states = 0;
  RangeProblem heights{find_tunable("jump.height"), test::shipped_tuning().jump_height};
  for (const std::string& name : test::shipped_level_names()) {
    const LevelFile file = test::shipped_level(name);
    Tuning tuning = test::shipped_tuning(file.overrides);
    const Physics physics{tuning};
    heights.levels.emplace_back(file.level, tuning);
    Solution first;
    const double search = time_of([&] { first = solve(file.level, physics); });
    const double route = static_cast<double>(first.route.size()) * physics.dt();
    report_at_least("route over search: " + name, first.found() ? route / search : 0, 100,
                    fmt::format("{} states", first.states));

    // Once with a lower jump and once with a higher; the two are averaged.
    for (const double change : {0.98, 1.02}) {
      tuning.jump_height = physics.tuning().jump_height * change;
      all_rechecks += time_of([&] { solve(file.level, Physics{tuning}, {.last_route = first.route}); }) / 2;
    }
    all_routes += route;
    all_searches += search;
    all_states += static_cast<double>(first.states);
  }
  report_at_least("all routes over their re-check after 2% of jump height", all_routes / all_rechecks, 200,
                  fmt::format("{:.0f} states a second", all_states / all_searches));

  // Once, since it is many searches already.
  const std::clock_t began = std::clock();
  const bool found = safe_range(heights, [] { return false; }).has_value();
  const double seconds = static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
  report_at_least("all routes over the safe range of jump.height", found ? all_routes / seconds : 0, 10,
                  fmt::format("{:.1f} s", seconds));
}

} // namespace hangtime::bench
