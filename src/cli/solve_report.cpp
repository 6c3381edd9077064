#include "cli/solve_report.hpp"

#include "formats/text.hpp"
#include "render/level_picture.hpp"
#include "render/marks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hangtime {
namespace {

struct Reason {
  std::string_view word;
  std::string_view sentence;
};

Reason reason_of(const SolveReport& report, const Solution& solution) {
  switch (solution.outcome) {
  case Outcome::walled_off:
    if (&solution != &report.solution) return {"walled_off", "no open tiles lead to it"};
    if (goals_of(report.file->level).empty()) return {"no_goal", "the level has no goal"};
    return {"walled_off", "no open tiles lead to the goal"};
  case Outcome::exhausted: return {"states", "the search has nothing left to try"};
  case Outcome::out_of_states:
  case Outcome::stalled: return {"memory", "there may be one, but the search gave up for lack of memory"};
  default:
    return report.timed_out ? Reason{"time", "there may be one, but the search gave up for lack of time"}
                            : Reason{"interrupted", "there may be one, but the search was interrupted"};
  }
}

/// The keys that say why there is no route.
std::string failure_json(const SolveReport& report, const Solution& solution, std::string_view target) {
  std::string keys = fmt::format(R"(, "stopped_by": "{}", "gave_up": {}, "progress": {:.3f}, "nearest_tile": [{}])",
                                 reason_of(report, solution).word, solution.gave_up(), solution.progress,
                                 tile_text(solution.path.back()));
  if (!solution.obstacle) return keys;
  const Obstacle& obstacle = *solution.obstacle;
  keys += fmt::format(R"(, "obstacle": {{"kind": "{}", "tile": [{}])", obstacle.name(), tile_text(obstacle.next));
  if (obstacle.kind != Obstacle::Kind::other) {
    keys += fmt::format(R"(, "size_tiles": {:.2f}, "player_tiles": {:.2f})", obstacle.size / tile_size,
                        obstacle.player / tile_size);
  }
  return keys + fmt::format(R"(, "text": {}}})", json_string(obstacle.text(target)));
}

double seconds_of(const SolveReport& report) {
  return static_cast<double>(report.solution.route.size()) * report.physics.dt();
}

std::string_view name_of(Button button) { return button_names[static_cast<std::size_t>(button)]; }

} // namespace

bool SolveReport::all_found() const {
  return solution.found() && std::all_of(gems.begin(), gems.end(), [](const auto& gem) { return gem.second.found(); });
}

std::string SolveReport::json() const {
  std::string line = fmt::format(R"({{"level": {}, "found": {}, "search_seconds": {:.6f}, "states": {})",
                                 json_string(name), solution.found(), search_seconds, solution.states);
  if (solution.found()) {
    line += fmt::format(R"(, "route_seconds": {:.6f}, "input": {})", seconds_of(*this),
                        json_string(script_text(script_of(solution.route))));
  } else {
    line += failure_json(*this, solution, "goal");
  }
  if (slack) line += fmt::format(R"(, "slack_seconds": {:.4f})", slack->ticks * physics.dt());
  if (slack && !slack->what.empty()) {
    line += fmt::format(R"(, "slack_at": {{"what": "{}", "tick": {}, "tile": [{}]}})", slack->what, slack->tick,
                        tile_text(slack->feet));
  }
  if (const auto tightest = slack ? slack->press : std::nullopt) {
    line += fmt::format(
        R"(, "tightest_press": {{"button": "{}", "tick": {}, "tile": [{}], "early": {}, "late": {}, "window_seconds": {:.4f}}})",
        name_of(tightest->button), tightest->tick, tile_text(tightest->feet), tightest->early, tightest->late,
        tightest->window() * physics.dt());
  }
  std::vector<std::string> found;
  for (const auto& [feet, gem] : gems) {
    found.push_back(fmt::format(R"({{"tile": [{}], "found": {}{}}})", tile_text(feet), gem.found(),
                                gem.found() ? "" : failure_json(*this, gem, "gem")));
  }
  return line + (gems.empty() ? "" : fmt::format(", \"gems\": [{}]", fmt::join(found, ", "))) + "}";
}

std::string SolveReport::text() const {
  std::string lines = printable(name);
  if (solution.found()) {
    lines += fmt::format(": route found, {:.2f} s long ({} states in {:.3f} s)", seconds_of(*this), solution.states,
                         search_seconds);
  } else {
    lines += fmt::format(": no route found; {} ({} states in {:.3f} s)\n  got {:.0f}% of the way, to tile {}",
                         reason_of(*this, solution).sentence, solution.states, search_seconds, solution.progress * 100,
                         tile_text(solution.path.back()));
    if (solution.obstacle) lines += "\n  " + solution.obstacle->text();
  }
  const std::optional<Press> tightest = slack ? slack->press : std::nullopt;
  if (tightest && (tightest->window() + 0.5) * physics.dt() >= widest_window) {
    lines += fmt::format("\n  every press has a window of {:.0f} ms or more", widest_window * 1000);
  } else if (tightest) {
    lines += fmt::format(
        "\n  tightest press: {} at tile {} on tick {}; it may come {} ticks early or {} late ({:.0f} ms in all)",
        name_of(tightest->button), tile_text(tightest->feet), tightest->tick, tightest->early, tightest->late,
        tightest->window() * physics.dt() * 1000);
  }
  if (slack && slack->what.empty()) {
    lines += fmt::format("\n  slack: {:.0f} ms or more everywhere", widest_window * 1000);
  } else if (slack) {
    lines += fmt::format("\n  slack: {:.0f} ms, for the {} at tile {} on tick {}", slack->ticks * physics.dt() * 1000,
                         slack->what, tile_text(slack->feet), slack->tick);
  }
  for (const auto& [feet, gem] : gems) {
    lines += fmt::format("\n  gem at tile {}: ", tile_text(feet));
    lines += gem.found() ? "route found" : fmt::format("no route found; {}", reason_of(*this, gem).sentence);
    if (gem.obstacle) lines += "\n    " + gem.stuck_text("gem");
  }
  return lines;
}

void SolveReport::save_plot(const std::filesystem::path& art_folder, const std::filesystem::path& output) const {
  save_level_picture(file, physics, Sprites{art_folder}, output, [&](const DrawContext& context) {
    draw_reached(context, solution.reached);
    draw_path(context, solution.path, solution.found() ? colours::yellow : colours::red);
    if (!solution.found())
      draw_label(context, solution.path.back(), solution.gave_up() ? "got this far" : "stuck here", colours::red);
    if (slack && !slack->what.empty())
      draw_label(context, slack->feet, fmt::format("tightest: {} tick{}", slack->ticks, slack->ticks == 1 ? "" : "s"),
                 colours::orange);
  });
}

} // namespace hangtime
