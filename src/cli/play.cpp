#include "cli/play.hpp"

#include "cli/commands.hpp"
#include "platform/folders.hpp"
#include "playthrough/recording_file.hpp"

#include <utility>

#ifdef HANGTIME_HAS_PANEL
#include "tuner/tuner.hpp"
#endif

namespace hangtime {
namespace {

void play_and_record(Context& context, Game& game, Recorder& recorder, const std::filesystem::path& path) {
  RecordingFile file{recorder, path};
  const auto keep_up = [&] {
    try {
      file.keep_up();
    } catch (const FileError& why) {
      context.notices.warn(std::string("The recording is not being saved. ") + why.what());
    }
  };
  try {
    run_loop(context.window, game, keep_up);
  } catch (...) {
    file.finish();
    throw;
  }
  file.finish();
  warn_if_full(recorder, path);
}

} // namespace

PlayOptions::PlayOptions(Arguments& arguments) : level(arguments), physics(arguments), hero(arguments) {
  add_level_file(arguments, level_file);
  arguments.path("--game", "DIR", game, "Play LEVEL as part of this game. A game's folder may also stand as LEVEL");
  arguments.output("--trace", trace, "Write the trace while playing");
  add_record(arguments, record);
  arguments.examples("  hangtime play playground --preset floaty\n"
                     "  hangtime play my-game\n"
                     "  hangtime play my-level.json --start 40,8 --record run.json");
  arguments.parse();
  if (game.empty() && names_a_game(level_file)) game = std::exchange(level_file, {});
}

Launch PlayOptions::read_launch() const {
  // Any of these may come to be read while playing.
  const Catalogue& shipped = whole_catalogue();
  level.outputs.protect(
      {shipped.art_folder(), shipped.sound_folder(), shipped.level_folder(), shipped.preset_folder()});
  level.outputs.protect(Saves::files_in(user_folder()));
  const GameFile listed = game.empty() && !level_file.empty() ? read_shipped_game(shipped) : load_game(game);
  for (const GameLevel& own : listed.levels) level.outputs.protect({own.path});
  for (const GamePart* part : {&listed.hero, &listed.logo, &listed.music}) {
    if (!part->path.empty()) level.outputs.protect({part->path});
  }
  const PhysicsOptions its_physics = physics.for_game(listed);
  Launch launch{
      .physics_file = its_physics.path(), .preset = physics.preset(), .layers = its_physics.load(), .game = game};
  launch.level_choice = level.choice();
  if (level_file.empty()) {
    const GameLevel& first = first_playable(listed);
    launch.level_file = first.path;
    if (level.name.empty() && !level.whole_world)
      launch.level_choice = {launch.level_choice.start, first.choice.name, first.choice.whole_world};
  } else {
    launch.level_file = catalogue().find_level(level_file);
  }
  launch.level = level.load(launch.level_file, launch.level_choice);
  static_cast<void>(hero.load());
  return launch;
}

Screen PlayOptions::first_screen() const {
  return level_file.empty() && level.start.empty() ? Screen::title : Screen::playing;
}

PanelMaker panel_maker() {
#ifdef HANGTIME_HAS_PANEL
  return make_tuner;
#else
  return {};
#endif
}

int play_command(Arguments& arguments) {
  PlayOptions options{arguments};
  Launch launch = options.read_launch();
  Window window;
  std::optional<TraceWriter> trace;
  if (!options.trace.empty()) trace.emplace(options.trace);
  Recorder recorder{options.record};
  const bool recording = !options.record.empty();

  Context context{window, catalogue(), user_folder()};
  if (!options.hero.file.empty()) context.hero.emplace(options.hero.file, context.sprites, context.notices);
  Game game{context,
            std::move(launch),
            options.first_screen(),
            {trace ? &*trace : nullptr, recording ? &recorder : nullptr},
            panel_maker()};
  if (recording) {
    play_and_record(context, game, recorder, options.record);
  } else {
    run_loop(window, game);
  }
  return 0;
}

} // namespace hangtime
