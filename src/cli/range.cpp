#include "analysis/range.hpp"

#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "formats/paths.hpp"
#include "formats/physics_file.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "platform/interrupt.hpp"

#include <fmt/format.h>

#include <chrono>

namespace hangtime {
namespace {

const Tunable& numeric_key(const std::string& typed) {
  const Tunable* key = find_tunable(lowercase(typed));
  if (key == nullptr) throw UsageError(unknown_key(typed));
  if (key->unit == Unit::on_off || key->unit == Unit::choice)
    throw UsageError(fmt::format("{} is not a number, so it has no range; try each value with solve --set", key->key));
  return *key;
}

/// A value of the key, in the pixels of a game whose tiles are `their_tile` across.
std::string shown_value(const RangeProblem& problem, double value, double their_tile) {
  if (their_tile == tile_size) return number_text(value);
  return number_text(to_digits(in_pixels_of(their_tile, value, problem.key->unit), 12));
}

std::string json_of(const RangeProblem& problem, const std::optional<SafeRange>& range,
                    const std::vector<std::string>& names, double their_tile) {
  const auto end_text = [&](std::string_view name, const SafeRange::End* end) {
    return fmt::format(R"("{0}": {1}, "{0}_level": {2})", name,
                       end != nullptr ? shown_value(problem, end->works, their_tile) : "null",
                       end != nullptr && end->fails ? json_string(names[end->level]) : "null");
  };
  return fmt::format(R"({{"key": "{}", "value": {}, {}, {}, "interrupted": {}}})", problem.key->key,
                     shown_value(problem, problem.value, their_tile),
                     end_text("least", range ? &range->least : nullptr),
                     end_text("most", range ? &range->most : nullptr), interrupted().load());
}

std::string text_of(const RangeProblem& problem, const std::optional<SafeRange>& range,
                    const std::vector<std::string>& names, double their_tile) {
  const auto amount = [&](double value) {
    return std::string(
        trimmed(fmt::format("{} {}", shown_value(problem, value, their_tile), unit_symbol(problem.key->unit))));
  };
  std::string text = fmt::format("{} is {}", problem.key->key, amount(problem.value));
  if (!range)
    return text + (interrupted() ? "; interrupted before any value worked" : "; no value that was tried works");
  const bool works = problem.value >= range->least.works && problem.value <= range->most.works;
  text +=
      fmt::format("{} from {} to {}", works ? ". Every level has a route" : ", which fails. The nearest that works is",
                  shown_value(problem, range->least.works, their_tile), amount(range->most.works));
  for (const SafeRange::End* end : {&range->least, &range->most}) {
    text += end == &range->least ? "\n  below: " : "\n  above: ";
    text += end->fails ? fmt::format("no route found in {} at {}", printable(names[end->level]), amount(*end->fails))
            : end->is_settled ? "the key goes no further"
                              : "interrupted";
  }
  return text;
}

} // namespace

int range_command(Arguments& arguments) {
  std::string key;
  std::vector<std::filesystem::path> files;
  bool json = false;
  double their_tile = tile_size;
  arguments.text("key", "KEY", key, "A physics key").required();
  arguments.paths("levels", "LEVEL", files, "Level files, games' folders, or names (default: the shipped game)");
  LevelOptions level{arguments};
  PhysicsOptions physics{arguments};
  arguments.flag("--json", json, "One JSON object");
  add_tile_size(arguments, their_tile, "Give every value in the units of a game with tiles this size");
  arguments.examples("  hangtime range jump.height\n"
                     "  hangtime range run.max_speed my-level.json --json");
  arguments.parse();

  RangeProblem problem{&numeric_key(key)};
  const NamedLevels named{files, level, physics, NamedLevels::OfGames::tuned};
  if (!named.failures.empty()) throw FileError(named.failures);
  if (named.levels.empty()) throw std::runtime_error(R"(every level of this game has dials or "tune": false)");
  std::vector<std::string> names;
  for (const auto& [name, file, layers] : named.levels) {
    names.push_back(name);
    problem.levels.emplace_back(file->level, physics_for(layers, *file).tuning());
  }
  const Layers& layers = named.levels.front().layers;
  problem.value = names.size() == 1 ? problem.key->get(problem.levels.front().second) : layers.value(*problem.key);

  catch_interrupts();
  auto shown_at = std::chrono::steady_clock::now();
  const std::optional<SafeRange> range = safe_range(problem, interrupted, [&](const SafeRange& so_far) {
    if (std::chrono::steady_clock::now() < shown_at + std::chrono::seconds{3}) return;
    shown_at = std::chrono::steady_clock::now();
    fmt::print(stderr, "searching; {} to {} so far\n", shown_value(problem, so_far.least.works, their_tile),
               shown_value(problem, so_far.most.works, their_tile));
  });
  fmt::print("{}\n", json ? json_of(problem, range, names, their_tile) : text_of(problem, range, names, their_tile));
  return range ? 0 : 1;
}

} // namespace hangtime
