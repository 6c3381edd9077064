#include "analysis/background_solver.hpp"
#include "analysis/range.hpp"
#include "ratios.hpp"
#include "support/shipped.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <thread>

namespace hangtime::bench {

namespace {

std::vector<BackgroundSolver::Job> jobs_with(std::string_view key, double times) {
  std::vector<BackgroundSolver::Job> jobs;
  for (const std::string& name : test::shipped_level_names()) {
    if (name.starts_with("bonus-")) continue;
    const LevelFile file = test::shipped_level(name);
    Tuning tuning = test::shipped_tuning(file.overrides);
    const Tunable& changed = *find_tunable(key);
    changed.set(tuning, std::clamp(changed.get(tuning) * times, changed.least, changed.most));
    jobs.push_back({name, file.level, Physics{tuning}});
  }
  return jobs;
}

/// Gives how many levels had no route by then.
std::ptrdiff_t wait_for_answers(const BackgroundSolver& solver) {
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
    const BackgroundSolver::Answers answers = solver.answers();
    if (std::count(answers.begin(), answers.end(), nullptr) > 0) continue;
    return std::count_if(answers.begin(), answers.end(), [](const auto& answer) { return !answer->found(); });
  }
}

/// As the panel does it: from a game that is solved, to an answer for every level.
void after_a_slider_moves(std::string_view key, double times, double all_routes) {
  std::vector<double> seconds;
  std::ptrdiff_t broken = 0;
  BackgroundSolver solver;
  for (int round = 0; round < 3; ++round) {
    solver.request(jobs_with(key, 1));
    wait_for_answers(solver);
    auto jobs = jobs_with(key, times);
    const std::clock_t began = std::clock();
    solver.request(std::move(jobs));
    broken = wait_for_answers(solver);
    seconds.push_back(static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
  }
  report_at_least(fmt::format("all routes over every answer after {} × {}", key, times), all_routes / median(seconds),
                  50, fmt::format("{:.1f} s; {} levels with no route", median(seconds), broken));
}

} // namespace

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
    Solution first;
    const double search = time_of([&] { first = solve(file.level, physics); });
    const double route = static_cast<double>(first.route.size()) * physics.dt();
    report_at_least("route over search: " + name, first.found() ? route / search : 0, 100,
                    fmt::format("{} states", first.states));
    if (name.starts_with("bonus-")) continue;
    heights.levels.emplace_back(file.level, tuning);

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

  for (const auto& [key, times] : {std::pair{"jump.height", 0.85},
                                   {"jump.height", 0.5},
                                   {"jump.height", 2.0},
                                   {"run.max_speed", 0.6},
                                   {"fall.gravity_scale", 3.0},
                                   {"run.air_control", 0.0}})
    after_a_slider_moves(key, times, all_routes);

  bool found = false;
  const double seconds = time_of([&] { found = safe_range(heights, [] { return false; }).has_value(); }, 3);
  report_at_least("all routes over the safe range of jump.height", found ? all_routes / seconds : 0, 10,
                  fmt::format("{:.1f} s", seconds));
}

} // namespace hangtime::bench
