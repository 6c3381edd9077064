#include "cli/dial_report.hpp"

#include "analysis/turns.hpp"
#include "cli/options.hpp"
#include "cli/solve_report.hpp"
#include "formats/text.hpp"
#include "hangtime/step.hpp"
#include "platform/interrupt.hpp"
#include "playthrough/stations.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <map>
#include <optional>
#include <stdexcept>
#include <utility>

namespace hangtime {
namespace {

/// Stops a search when its time is up, or at Ctrl+C.
ShouldStop stop_after(double seconds) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
  return [end] { return interrupted() || std::chrono::steady_clock::now() > end; };
}

std::string slack_text(double seconds) {
  return fmt::format("{:.0f} ms of slack{}", seconds * 1000, seconds > widest_window - 0.001 ? " or more" : "");
}

class DialReport {
public:
  DialReport(std::string name, SharedLevel file, const Physics& at_rest, DialReportOptions options)
      : name_(std::move(name)), file_(std::move(file)), at_rest_(at_rest), options_(std::move(options)),
        settings_(file_->dials.settings(at_rest.tuning())) {}

  bool run() {
    if (!options_.json && !options_.brief) fmt::print("{}\n", printable(name_));
    if (options_.brief) {
      for (std::size_t choice = 0; choice < settings_.size() && !best_.found(); ++choice) try_setting(choice);
    } else {
      for (const Dial& dial : file_->dials.list) try_each_notch(dial);
    }
    const bool needs_turns = !best_.found() && file_->dials.turn != DialsTurn::start;
    if (needs_turns) try_turns();
    if (best_.found()) replay();
    if (needs_turns || options_.brief) fmt::print("{}\n", options_.json ? way_json() : way_text());
    return best_.found();
  }

private:
  static double seconds_since(std::chrono::steady_clock::time_point start) {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }

  const SolveReport& try_setting(std::size_t choice) {
    if (const auto known = reports_.find(choice); known != reports_.end()) return known->second;
    const Physics physics = settings_[choice].applied_to(at_rest_);
    const ShouldStop should_stop = stop_after(options_.timeout);
    const auto began = std::chrono::steady_clock::now();
    // A dial may change the player's size, and it is turned once they stand there.
    State start = start_state(file_->level, at_rest_);
    settle(file_->level, physics, start);
    SolveReport report{name_, file_, physics,
                       solve(file_->level, physics, {.should_stop = should_stop, .start = start})};
    report.search_seconds = seconds_since(began);
    report.timed_out = !interrupted();
    if (report.solution.found()) {
      report.slack = make_kinder(file_->level, physics, report.solution, should_stop, start);
      const auto slack = report.slack ? std::optional{report.slack->ticks} : std::nullopt;
      if (!best_.found() || slack.value_or(0) > best_.slack().value_or(0))
        best_ = {Outcome::found, {{choice, start, report.solution.route, true, slack}}, report.solution.states};
    } else if (report.solution.gave_up() && !best_.found()) {
      best_.outcome = report.solution.outcome;
    }
    return reports_.emplace(choice, std::move(report)).first->second;
  }

  void try_each_notch(const Dial& dial) {
    if (!options_.json) fmt::print("  {} ({})\n", printable(dial.label), dial.key->key);
    const double rest = dial.key->get(at_rest_.tuning());
    for (const double value : dial.stops(rest)) {
      const DialSetting setting = value == rest ? DialSetting{} : DialSetting{dial.key, value};
      const SolveReport& report =
          try_setting(std::find(settings_.begin(), settings_.end(), setting) - settings_.begin());
      if (options_.json) {
        fmt::print("{{\"key\": \"{}\", \"value\": {}, \"at_rest\": {}, {}\n", dial.key->key,
                   value_json(*dial.key, value), value == rest, report.json().substr(1));
      } else {
        fmt::print("  {:>8} {:9} {}\n", value_text(*dial.key, value), value == rest ? "(at rest)" : "",
                   verdict_of(report));
      }
      std::fflush(stdout);
    }
  }

  static std::string verdict_of(const SolveReport& report) {
    if (report.solution.outcome == Outcome::stopped) return "no answer in time";
    if (report.solution.outcome == Outcome::walled_off) return "no route";
    if (!report.solution.found())
      return (report.solution.gave_up() ? "the search gave up; " : "no route; ") + report.solution.stuck_text();
    return report.slack ? "wins, with " + slack_text(report.slack->ticks * report.physics.dt()) : "wins";
  }

  void try_turns() {
    TurnProblem problem{.level = file_->level,
                        .choices = {},
                        .should_stop = stop_after(options_.timeout * static_cast<double>(settings_.size()))};
    for (const DialSetting& setting : settings_) problem.choices.push_back(setting.applied_to(at_rest_));
    if (file_->dials.turn == DialsTurn::lanterns)
      problem.is_station = [this](const State& state) { return is_at_station(*file_, state); };
    best_ = solve_with_turns(problem);
  }

  /// Plays the way as the game would, and notes each turn of a dial.
  void replay() {
    Recorder recorder{options_.output};
    Playthrough playthrough{file_, at_rest_, {.recorder = &recorder}};
    for (const Leg& leg : best_.legs) {
      const State& state = playthrough.state();
      if (settings_[leg.choice] != playthrough.dials()) {
        if (file_->dials.turn != DialsTurn::anywhere && !route_.empty() && !is_at_station(*file_, state))
          throw std::logic_error("a route turned a dial where it cannot be turned");
        turns_.push_back({route_.size(), state.player.position, settings_[leg.choice], leg.slack});
        playthrough.turn_dials(settings_[leg.choice]);
      }
      for (const Buttons buttons : leg.route) playthrough.tick(buttons);
      route_.insert(route_.end(), leg.route.begin(), leg.route.end());
    }
    if (!playthrough.state().finished) throw std::logic_error("a route did not replay as it was searched");
    if (!options_.output.empty()) save_recording(recorder, options_.output);
  }

  [[nodiscard]] std::string way_json() const {
    std::vector<std::string> turns;
    for (const auto& [tick, feet, to, slack] : turns_) {
      turns.push_back(fmt::format(R"({{"tick": {}, "tile": [{}], "key": {}, "value": {}}})", tick, tile_text(feet),
                                  to.is_at_rest() ? "null" : json_string(to.key->key),
                                  to.is_at_rest() ? "null" : value_json(*to.key, to.value)));
    }
    std::string line =
        fmt::format(R"({{"turns": [{}], "level": {}, "found": {}, "search_seconds": {:.6f}, "states": {})",
                    fmt::join(turns, ", "), json_string(name_), best_.found(), seconds_since(began_), best_.states);
    if (best_.found()) {
      line += fmt::format(R"(, "route_seconds": {:.6f}, "input": {})", seconds_in(route_.size()),
                          json_string(script_text(script_of(route_))));
    }
    if (const auto least = best_.slack()) line += fmt::format(R"(, "slack_seconds": {:.4f})", seconds_in(*least));
    return line + "}";
  }

  [[nodiscard]] std::string way_text() const {
    std::string lines = options_.brief ? printable(name_) + ": " : "  No one setting wins. Turning on the way: ";
    if (best_.outcome == Outcome::stopped) return lines + "no answer in time";
    if (best_.outcome == Outcome::out_of_states) return lines + "there may be a route, but the search gave up";
    if (!best_.found()) return lines + "no route found at any setting";
    lines += fmt::format("route found, {:.2f} s long", seconds_in(route_.size()));
    if (const auto least = best_.slack()) lines += ", with " + slack_text(seconds_in(*least));
    for (const auto& [tick, feet, to, slack] : turns_) {
      lines += fmt::format("\n    at tile {} after {:.2f} s: {}", tile_text(feet), seconds_in(tick),
                           to.is_at_rest()
                               ? "every dial at rest"
                               : printable(file_->dials.find(to.key)->label) + " to " + value_text(*to.key, to.value));
      if (slack && turns_.size() > 1) lines += "; " + slack_text(seconds_in(*slack));
    }
    return lines;
  }

  [[nodiscard]] double seconds_in(std::size_t ticks) const { return static_cast<double>(ticks) * at_rest_.dt(); }

  struct Turn {
    std::size_t tick;
    Vec2 feet;
    DialSetting to;
    std::optional<int> slack;
  };

  std::string name_;
  SharedLevel file_;
  Physics at_rest_;
  DialReportOptions options_;
  std::vector<DialSetting> settings_;
  /// By their place in `settings_`, which is also a leg's choice.
  std::map<std::size_t, SolveReport> reports_;
  /// The kindest way so far.
  TurnSolution best_;
  Route route_;
  std::vector<Turn> turns_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

} // namespace

bool report_dials(const std::string& name, const SharedLevel& file, const Physics& at_rest,
                  const DialReportOptions& options) {
  if (file->dials.empty()) throw FileError(name, "this level has no \"dials\"; solve it without --dials");
  return DialReport{name, file, at_rest, options}.run();
}

} // namespace hangtime
