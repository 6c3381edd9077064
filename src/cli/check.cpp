#include "analysis/solve.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "formats/physics_file.hpp"
#include "formats/text.hpp"
#include "game/file_kind.hpp"
#include "game/game_parts.hpp"
#include "playthrough/replay.hpp"

#include "formats/paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace hangtime {
namespace {

struct Verdict {
  std::string summary;
  Problems remarks;
  std::vector<std::string> findings{};
};

/// A level may begin with a fall that has to be steered, so this is a note and no error.
std::optional<Problem> deadly_start(const LevelFile& file, const std::string& name, const Physics& physics) {
  State state = start_state(file.level, physics);
  for (int tick = 0; tick < 60 * physics.tuning().tick_rate && !state.player.dead; ++tick) {
    step(file.level, physics, state, {});
    if (state.player.has_footing()) return std::nullopt;
  }
  if (!state.player.dead) return std::nullopt;
  const Vec2 start = *file.level.plan().start;
  const bool in_pit = state.player.position.y > file.level.bounds().bottom;
  const std::string message = fmt::format(
      "the start at {:.0f},{:.0f} is over {}: a player who does not steer away dies there again and again",
      std::floor(start.x / tile_size), std::ceil(start.y / tile_size) - 1, in_pit ? "a pit" : "something deadly");
  return Problem{.file = name, .message = message, .severity = Problem::Severity::note};
}

Verdict examine_level(const SharedLevel& file, const std::string& name, const Layers& layers = {}) {
  Verdict verdict{fmt::format("a level of {} by {} tiles", file->level.plan().columns, file->level.plan().rows),
                  file->warnings};
  if (const auto note = deadly_start(*file, name, physics_for(layers, *file))) verdict.remarks.push_back(*note);
  if (!file->map) return verdict;
  for (const Finding& finding : file->map->findings) verdict.findings.push_back(finding.text());
  if (goals_of(file->level).empty()) verdict.findings.emplace_back("no goal is marked");
  return verdict;
}

Verdict examine_physics(const PhysicsFile& file) {
  return {fmt::format("physics that sets {} of {} keys", file.settings.size(), tunables().size()), file.warnings};
}

Verdict examine(const std::filesystem::path& path, const LevelOptions& options) {
  Source source = Source::read(path);
  const FileKind kind = kind_of(source);
  if (kind == FileKind::level) return examine_level(open_level(std::move(source), options.choice()), utf8_of(path));
  JsonDocument document{std::move(source)};
  if (kind == FileKind::recording) {
    const Replay replay{document.root()};
    return {"a recording of " + in_quotes(replay.first_level()->name) + (replay.was_cut_short() ? ", cut short" : ""),
            {}};
  }
  return examine_physics(read_physics(document));
}

/// Prints the verdict, or the error in its place. Returns whether all is well.
bool report(const std::string& name, const std::function<Verdict()>& judge) {
  try {
    const Verdict verdict = judge();
    print_problems(verdict.remarks);
    const bool clean = std::all_of(verdict.remarks.begin(), verdict.remarks.end(),
                                   [](const Problem& remark) { return remark.severity == Problem::Severity::note; });
    if (clean) fmt::print("{}\n", printable(name + ": ok, " + verdict.summary));
    for (const std::string& finding : verdict.findings) fmt::print("  {}\n", printable(finding));
    return clean;
  } catch (const FileError& error) {
    print_problems(error.problems());
    return false;
  }
}

/// Reports each of its files, and gives the verdict on game.json itself.
Verdict examine_game(const std::filesystem::path& path) {
  const GameFile game = read_game(path);
  if (game.levels.empty()) first_playable(game);
  int faulty = 0;
  const auto report_part = [&](const GamePart& part, const std::function<Verdict()>& judge) {
    faulty += part.path.empty() || report(utf8_of(part.path), judge) ? 0 : 1;
  };
  Layers layers;
  report_part(game.physics, [&] {
    const PhysicsFile file = read_physics(game.physics);
    layers[Layer::file] = file.settings;
    return examine_physics(file);
  });
  report_part(game.hero, [&] {
    check_hero(game.hero);
    return Verdict{"a hero", {}};
  });
  report_part(game.logo, [&] {
    load_logo(game.logo);
    return Verdict{"a logo", {}};
  });
  report_part(game.music, [&] {
    check_music(game.music);
    return Verdict{"music", {}};
  });
  for (const GameLevel& level : game.levels)
    faulty +=
        report(level.label(), [&] { return examine_level(open_level(level), utf8_of(level.path), layers); }) ? 0 : 1;

  const std::size_t count = game.levels.size();
  Verdict verdict{fmt::format("the game {}, of {} level{}", in_quotes(game.title), count, count == 1 ? "" : "s"),
                  game.warnings};
  if (faulty > 0)
    verdict.remarks.push_back(
        {.file = utf8_of(path), .message = fmt::format("found problems in {} of this game's files", faulty)});
  return verdict;
}

} // namespace

int check_command(Arguments& arguments) {
  std::vector<std::filesystem::path> files;
  arguments.paths("files", "FILE", files, "Games, levels, Tiled and LDtk maps, physics files and recordings")
      .required();
  LevelOptions options{arguments};
  arguments.examples("  hangtime check config/physics.json assets/levels/*.json");
  arguments.parse();

  const auto is_good = [&](const std::filesystem::path& path) {
    if (is_game(path)) options.refuse_for_a_game();
    return report(utf8_of(path), [&] { return is_game(path) ? examine_game(path) : examine(path, options); });
  };
  return std::count_if(files.begin(), files.end(), is_good) == std::ssize(files) ? 0 : 1;
}

} // namespace hangtime
