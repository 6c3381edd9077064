#include "cli/commands.hpp"
#include "game/game.hpp"
#include "platform/folders.hpp"

#ifdef HANGTIME_HAS_PANEL
#include "tuner/tuner.hpp"
#endif

namespace hangtime {
namespace {

Launch read_launch(const Options& options) {
  Launch launch{physics_path(options), options.preset(), load_layers(options, options.preset())};
  const std::vector<std::filesystem::path> game = catalogue().levels(Series::game);
  if (options.level.empty() && game.empty()) throw std::runtime_error("there are no levels in the assets folder");
  launch.level_file = options.level.empty() ? game.front() : catalogue().find_level(options.level);
  launch.level_choice = read_level_choice(options);
  launch.level = load_level(options, launch.level_file.string());
  return launch;
}

WorkbenchMaker panel_maker() {
#ifdef HANGTIME_HAS_PANEL
  return make_tuner;
#else
  return {};
#endif
}

} // namespace

int play_command(const Options& options) {
  Launch launch = read_launch(options);
  Window window;
  std::optional<TraceWriter> trace;
  if (!options.trace.empty()) trace.emplace(options.trace);
  Recorder recorder;
  const bool recording = !options.record.empty();

  Context context{window, catalogue(), user_folder()};
  const Screen first = options.level.empty() && options.start.empty() ? Screen::title : Screen::playing;
  Game game{
      context, std::move(launch), first, {trace ? &*trace : nullptr, recording ? &recorder : nullptr}, panel_maker()};
  if (data_folder().is_installed && first == Screen::title && context.saves.progress.empty())
    context.notices.say("To tune the game, press F1 or edit " + physics_path(options).string());
  // A name that cannot be written to is better found out now than after an hour's play.
  if (recording && !std::filesystem::exists(options.record)) save_recording(recorder, options.record);
  try {
    run_loop(window, game);
  } catch (...) {
    if (recording) save_recording(recorder, options.record);
    throw;
  }
  if (recording) save_recording(recorder, options.record);
  return 0;
}

} // namespace hangtime
