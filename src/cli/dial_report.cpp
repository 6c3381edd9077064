#include "cli/dial_report.hpp"

#include "cli/solve_report.hpp"
#include "formats/text.hpp"
#include "platform/interrupt.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdio>
#include <optional>

namespace hangtime {
namespace {

SolveReport solve_setting(const std::string& name, const SharedLevel& file, const Physics& physics, double timeout) {
  const auto start = std::chrono::steady_clock::now();
  const auto elapsed = [&] { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(); };
  const ShouldStop should_stop = [&] { return interrupted() || elapsed() > timeout; };
  SolveReport report{name, file, physics, solve(file->level, physics, {.should_stop = should_stop})};
  report.search_seconds = elapsed();
  report.timed_out = !interrupted();
  if (report.solution.found()) report.slack = make_kinder(file->level, physics, report.solution, should_stop);
  return report;
}

std::string verdict_of(const SolveReport& report) {
  if (report.solution.outcome == Outcome::stopped) return "no answer in time";
  if (!report.solution.found()) return fmt::format("no route; got {:.0f}% of the way", report.solution.progress * 100);
  if (!report.slack) return "wins";
  return fmt::format("wins, with {:.0f} ms of slack{}", report.slack->ticks * report.physics.dt() * 1000,
                     report.slack->what.empty() ? " or more" : "");
}

} // namespace

bool report_dials(const std::string& name, const SharedLevel& file, const Physics& at_rest,
                  const DialReportOptions& options) {
  if (file->dials.empty()) throw FileError(name, "this level has no \"dials\"; solve it without --dials");
  std::optional<SolveReport> resting;
  bool can_be_won = false;
  if (!options.json) fmt::print("{}\n", printable(name));
  for (const Dial& dial : file->dials.list) {
    if (!options.json) fmt::print("  {} ({})\n", printable(dial.label), dial.key->key);
    const double rest = dial.key->get(at_rest.tuning());
    for (const double value : dial.stops(rest)) {
      const Physics physics = DialSetting{dial.key, value}.applied_to(at_rest);
      const SolveReport report =
          value == rest && resting ? *resting : solve_setting(name, file, physics, options.timeout);
      if (value == rest) resting = report;
      can_be_won = can_be_won || report.solution.found();
      if (options.json) {
        fmt::print(R"({{"key": "{}", "value": {}, "at_rest": {}, {})"
                   "\n",
                   dial.key->key, value_json(*dial.key, value), value == rest, report.json().substr(1));
      } else {
        fmt::print("  {:>8} {:9} {}\n", value_text(*dial.key, value), value == rest ? "(at rest)" : "",
                   verdict_of(report));
      }
      std::fflush(stdout);
    }
  }
  return can_be_won;
}

} // namespace hangtime
