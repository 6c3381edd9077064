#include "analysis/route_finder.hpp"
#include "cli/commands.hpp"
#include "cli/dial_report.hpp"
#include "cli/options.hpp"
#include "cli/solve_report.hpp"
#include "formats/text.hpp"
#include "hangtime/actions.hpp"
#include "platform/interrupt.hpp"

#include "formats/paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <thread>

namespace hangtime {
namespace {

using Clock = std::chrono::steady_clock;

struct SolveCommandOptions {
  explicit SolveCommandOptions(Arguments& arguments) : level(arguments), physics(arguments) {
    arguments.paths("levels", "LEVEL", files, "Level files, games' folders, or the names of shipped levels").required();
    arguments.flag("--json", json, "One JSON object a line");
    arguments.flag("--gems", gems, "Search for a route to each gem too");
    arguments.flag("--dials", dials, "Say which settings of the level's dials win");
    arguments.flag("--keep-trying", keep_trying, "Search a small room for far longer, in place of a quick no");
    arguments.number("--timeout", "S", timeout, 0, 1e6, "Seconds to spend on each level (default: 60)");
    arguments.output("--output", output, "Save the route as a recording to watch");
    arguments.picture("--plot", plot, "Draw the route and the places reached over the level");
    arguments.examples("  hangtime solve assets/levels/[01]*.json --set jump.height=90\n"
                       "  hangtime solve my-game\n"
                       "  hangtime solve playground --plot route.png --output route.json");
    arguments.parse();
  }

  /// A game's dial rooms are meant to have no route at rest, so there the question is whether any setting has one.
  [[nodiscard]] bool turns_dials_of(const SolveReport& report) const {
    const bool is_named = std::find(files.begin(), files.end(), path_from(report.name)) != files.end();
    return is_named ? dials : !report.file->dials.empty();
  }

  LevelOptions level;
  PhysicsOptions physics;
  std::vector<std::filesystem::path> files;
  std::filesystem::path output;
  std::filesystem::path plot;
  double timeout = 60;
  bool json = false;
  bool gems = false;
  bool keep_trying = false;
  bool dials = false;
};

/// Shared by the searches that run at once, so that the whole program stays under 1 GB.
constexpr std::size_t memory_for_states = std::size_t{700} << 20U;

double seconds_since(Clock::time_point start) { return std::chrono::duration<double>(Clock::now() - start).count(); }

void find_gems(SolveReport& report, SolveOptions search) {
  for (const Gem& gem : gems_of(report.file->level)) {
    search.gem = gem;
    report.gems.emplace_back(foot_of(gem.box), solve(report.file->level, report.physics, search));
  }
}

void solve_level(SolveReport& report, const SolveCommandOptions& options, std::size_t most_states) {
  if (options.turns_dials_of(report)) return;
  const Clock::time_point start = Clock::now();
  double shown_at = 0;
  // A large level is swept only once its first search has had all the memory.
  const bool may_sweep = most_states == SolveOptions{}.most_states || is_one_screen(report.file->level);
  SolveOptions search{.most_states = most_states,
                      .should_stop = [&] { return interrupted() || seconds_since(start) > options.timeout; },
                      .sweeps = may_sweep && !options.keep_trying};
  search.report = [&](std::size_t states, double progress) {
    if (seconds_since(start) < shown_at + 2) return;
    shown_at = seconds_since(start);
    fmt::print(stderr, "{}: searching, {:.0f}% of the way after {} states\n", printable(report.name), progress * 100,
               states);
  };
  report.solution = solve(report.file->level, report.physics, search);
  report.search_seconds = seconds_since(start);
  report.timed_out = !interrupted();
  if (report.solution.outcome == Outcome::out_of_states && most_states < SolveOptions{}.most_states) return;
  search.sweeps = !options.keep_trying;
  if (report.solution.found())
    report.slack = make_kinder(report.file->level, report.physics, report.solution, search.should_stop);
  if (options.gems) find_gems(report, search);
}

/// A search that outgrows its share of the memory is run again alone, so that no answer depends on
/// the number of cores.
void solve_all(std::vector<SolveReport>& reports, const SolveCommandOptions& options) {
  const std::size_t threads = std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, reports.size());
  const std::size_t alone = SolveOptions{}.most_states;
  const std::size_t shared = std::min(alone, memory_for_states / bytes_per_state / threads);
  std::atomic<std::size_t> next{0};
  std::vector<std::future<void>> workers;
  for (std::size_t thread = 0; thread < threads; ++thread) {
    workers.push_back(std::async(std::launch::async, [&] {
      for (std::size_t index = next++; index < reports.size(); index = next++)
        solve_level(reports[index], options, shared);
    }));
  }
  for (std::future<void>& worker : workers) worker.get();
  for (SolveReport& report : reports) {
    if (report.solution.outcome == Outcome::out_of_states && shared < alone) solve_level(report, options, alone);
  }
}

void save_route(const SolveReport& report, const std::filesystem::path& path) {
  Recorder recorder{path};
  Playthrough playthrough{report.file, report.physics, {.recorder = &recorder}};
  for (const Buttons buttons : report.solution.route) playthrough.tick(buttons);
  save_recording(recorder, path);
}

} // namespace

int solve_command(Arguments& arguments) {
  SolveCommandOptions options{arguments};
  if (options.files.size() > 1 && !(options.output.empty() && options.plot.empty()))
    throw UsageError("--output and --plot take one level at a time");
  if (options.dials && (options.gems || options.keep_trying || !options.plot.empty()))
    throw UsageError("--dials does not go with --gems, --keep-trying or --plot; give one setting with --set instead");
  if (!options.plot.empty()) arguments.outputs().protect({whole_catalogue().art_folder()});
  const NamedLevels named{options.files, options.level, options.physics, NamedLevels::OfGames::all};
  if (named.levels.size() > 1 && !(options.output.empty() && options.plot.empty()))
    throw UsageError("--output and --plot take one level at a time, and this game has several");
  print_problems(named.failures);
  bool all_found = named.failures.empty();
  std::vector<SolveReport> reports;
  reports.reserve(named.levels.size());
  for (const auto& [name, file, layers] : named.levels) reports.push_back({name, file, physics_for(layers, *file)});
  if (reports.empty()) return 1;

  catch_interrupts();
  solve_all(reports, options);
  for (const SolveReport& report : reports) {
    if (options.turns_dials_of(report)) {
      const DialReportOptions how{options.json, options.timeout, options.output, !options.dials};
      all_found = report_dials(report.name, report.file, report.physics, how) && all_found;
      continue;
    }
    fmt::print("{}\n", options.json ? report.json() : report.text());
    if (!options.json && !report.file->dials.empty())
      fmt::print("  That is with its dials at rest; --dials turns them.\n");
    if (!options.plot.empty()) report.save_plot(catalogue().art_folder(), options.plot);
    if (!options.output.empty() && report.solution.found()) save_route(report, options.output);
    all_found = all_found && report.all_found();
  }
  return all_found ? 0 : 1;
}

} // namespace hangtime
