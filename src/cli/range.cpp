#include "analysis/range.hpp"

#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "formats/paths.hpp"
#include "formats/physics_file.hpp"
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

std::string json_of(const RangeProblem& problem, const std::optional<SafeRange>& range,
                    const std::vector<std::string>& names) {
  const auto end_text = [&](std::string_view name, const SafeRange::End* end) {
    return fmt::format(R"("{0}": {1}, "{0}_level": {2})", name, end != nullptr ? number_text(end->works) : "null",
                       end != nullptr && end->fails ? json_string(names[end->level]) : "null");
  };
  return fmt::format(R"({{"key": "{}", "value": {}, {}, {}, "interrupted": {}}})", problem.key->key,
                     number_text(problem.value), end_text("least", range ? &range->least : nullptr),
                     end_text("most", range ? &range->most : nullptr), interrupted().load());
}

std::string text_of(const RangeProblem& problem, const std::optional<SafeRange>& range,
                    const std::vector<std::string>& names) {
  const auto amount = [&](double value) {
    return std::string(trimmed(fmt::format("{} {}", number_text(value), unit_symbol(problem.key->unit))));
  };
  std::string text = fmt::format("{} is {}", problem.key->key, amount(problem.value));
  if (!range)
    return text + (interrupted() ? "; interrupted before any value worked" : "; no value that was tried works");
  const bool works = problem.value >= range->least.works && problem.value <= range->most.works;
  text +=
      fmt::format("{} from {} to {}", works ? ". Every level has a route" : ", which fails. The nearest that works is",
                  number_text(range->least.works), amount(range->most.works));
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
  arguments.text("key", "KEY", key, "A physics key").required();
  arguments.paths("levels", "LEVEL", files, "Level files, or names (default: all of the game's)");
  LevelOptions level{arguments};
  PhysicsOptions physics{arguments};
  arguments.flag("--json", json, "One JSON object");
  arguments.examples("  hangtime range jump.height\n"
                     "  hangtime range run.max_speed my-level.json --json");
  arguments.parse();

  const Layers layers = physics.load();
  RangeProblem problem{&numeric_key(key)};
  std::vector<std::string> names;
  for (const auto& path : files.empty() ? whole_catalogue().levels_to_tune_for() : files) {
    names.push_back(utf8_of(files.empty() ? path.stem() : path));
    const SharedLevel file = level.load(path);
    problem.levels.emplace_back(file->level, physics_for(layers, *file).tuning());
  }
  problem.value = names.size() == 1 ? problem.key->get(problem.levels.front().second) : layers.value(*problem.key);

  catch_interrupts();
  auto shown_at = std::chrono::steady_clock::now();
  const std::optional<SafeRange> range = safe_range(problem, interrupted, [&](const SafeRange& so_far) {
    if (std::chrono::steady_clock::now() < shown_at + std::chrono::seconds{3}) return;
    shown_at = std::chrono::steady_clock::now();
    fmt::print(stderr, "searching; {} to {} so far\n", so_far.least.works, so_far.most.works);
  });
  fmt::print("{}\n", json ? json_of(problem, range, names) : text_of(problem, range, names));
  return range ? 0 : 1;
}

} // namespace hangtime
