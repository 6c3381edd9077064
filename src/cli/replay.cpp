#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "game/replay_viewer.hpp"
#include "platform/folders.hpp"

#include "formats/paths.hpp"

#include <fmt/format.h>

namespace hangtime {
namespace {

std::optional<std::int64_t> verify(Replay& replay) {
  TraceWriter trace;
  Playthrough playthrough{replay.first_level(), replay.first_physics(), {.trace = &trace}};
  while (replay.advance(playthrough)) {
  }
  trace.flush();
  return replay.first_difference();
}

std::optional<std::int64_t> show(const Replay& replay, const std::filesystem::path& hero) {
  Window window;
  Context context{window, whole_catalogue(), user_folder()};
  if (!hero.empty()) context.hero.emplace(hero, context.sprites, context.notices);
  ReplayViewer viewer{context, replay};
  run_loop(window, viewer);
  return viewer.first_difference();
}

} // namespace

int replay_command(Arguments& arguments) {
  std::filesystem::path file;
  bool only_verify = false;
  arguments.path("recording", "FILE", file, "The recording").required();
  HeroOption hero{arguments};
  arguments.flag("--verify", only_verify, "No window: print the trace, and name the first tick that differs");
  arguments.examples("  hangtime replay run.json\n"
                     "  hangtime replay run.json --verify > trace.csv");
  arguments.parse();

  Replay replay = Replay::read(file);
  if (!only_verify) replay.change_levels([&](const SharedLevel& level) { return in_its_maps_art(level, file); });
  const std::optional<std::int64_t> tick = only_verify ? verify(replay) : show(replay, hero.file);
  if (replay.was_cut_short()) {
    if (only_verify && replay.ticks_played() == 0)
      throw FileError(utf8_of(file),
                      "the recording was cut short before its first tick, so there is nothing to verify");
    print_warning(file, "the recording was cut short: the game was killed, or the file reached 64 MB");
  }
  if (!tick) return 0;
  throw FileError(
      utf8_of(file),
      fmt::format("tick {} is the first that differs from the recording{}", *tick,
                  replay.is_from_earlier_release()
                      ? ". An earlier release made it, and it may have met a fault of movement that is now mended"
                      : ""));
}

} // namespace hangtime
