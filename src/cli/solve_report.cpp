#include "cli/solve_report.hpp"

#include "formats/text.hpp"
#include "render/level_picture.hpp"
#include "render/marks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hangtime {
namespace {

std::string tile_text(Vec2 feet) {
  return fmt::format("{},{}", std::floor(feet.x / tile_size), std::floor((feet.y - 1) / tile_size));
}

struct Reason {
  std::string_view word;
  std::string_view sentence;
};

Reason reason_of(const SolveReport& report, std::optional<Outcome> of_gem = {}) {
  switch (of_gem.value_or(report.solution.outcome)) {
  case Outcome::walled_off:
    if (of_gem) return {"walled_off", "no open tiles lead to it"};
    if (goals_of(report.file->level).empty()) return {"no_goal", "the level has no goal"};
    return {"walled_off", "no open tiles lead to the goal"};
  case Outcome::exhausted: return {"states", "the search ran out of states to try"};
  case Outcome::out_of_states: return {"memory", "the search ran out of room for states"};
  default:
    return report.timed_out ? Reason{"time", "the search ran out of time"}
                            : Reason{"interrupted", "the search was interrupted"};
  }
}

double seconds_of(const SolveReport& report) {
  return static_cast<double>(report.solution.route.size()) * report.physics.dt();
}

std::string_view name_of(Button button) { return button_names[static_cast<std::size_t>(button)]; }

} // namespace

bool SolveReport::all_found() const {
  return solution.found() &&
         std::all_of(gems.begin(), gems.end(), [](const auto& gem) { return gem.second == Outcome::found; });
}

std::string SolveReport::json() const {
  std::string line = fmt::format(R"({{"level": {}, "found": {}, "search_seconds": {:.6f}, "states": {})",
                                 json_string(name), solution.found(), search_seconds, solution.states);
  if (solution.found()) {
    line += fmt::format(R"(, "route_seconds": {:.6f}, "input": {})", seconds_of(*this),
                        json_string(script_text(script_of(solution.route))));
  } else {
    line += fmt::format(R"(, "stopped_by": "{}", "progress": {:.3f}, "nearest_tile": [{}])", reason_of(*this).word,
                        solution.progress, tile_text(solution.path.back()));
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
  for (const auto& [feet, outcome] : gems) {
    const bool reached = outcome == Outcome::found;
    found.push_back(fmt::format(R"({{"tile": [{}], "found": {}{}}})", tile_text(feet), reached,
                                reached ? "" : fmt::format(R"(, "stopped_by": "{}")", reason_of(*this, outcome).word)));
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
                         reason_of(*this).sentence, solution.states, search_seconds, solution.progress * 100,
                         tile_text(solution.path.back()));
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
  for (const auto& [feet, outcome] : gems) {
    lines +=
        fmt::format("\n  gem at tile {}: {}", tile_text(feet),
                    outcome == Outcome::found ? "route found"
                                              : fmt::format("no route found; {}", reason_of(*this, outcome).sentence));
  }
  return lines;
}

void SolveReport::save_plot(const std::filesystem::path& art_folder, const std::filesystem::path& output) const {
  save_level_picture(file, physics, Sprites{art_folder}, output, [&](const DrawContext& context) {
    draw_reached(context, solution.reached);
    draw_path(context, solution.path, solution.found() ? colours::yellow : colours::red);
    if (!solution.found()) draw_label(context, solution.path.back(), "stuck here", colours::red);
    if (slack && !slack->what.empty())
      draw_label(context, slack->feet, fmt::format("tightest: {} tick{}", slack->ticks, slack->ticks == 1 ? "" : "s"),
                 colours::orange);
  });
}

} // namespace hangtime
