#include "cli/play.hpp"

#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "platform/folders.hpp"
#include "playthrough/recording_file.hpp"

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

Launch read_launch(const Options& options) {
  // Any of these may come to be read while playing.
  const Catalogue& shipped = whole_catalogue();
  keep_from_outputs(options,
                    {shipped.art_folder(), shipped.sound_folder(), shipped.level_folder(), shipped.preset_folder()});
  keep_from_outputs(options, Saves::files_in(user_folder()));
  Launch launch{physics_path(options), options.preset(), load_layers(options, options.preset())};
  const std::vector<std::filesystem::path> game = catalogue().levels(Series::game);
  if (options.level.empty() && game.empty()) throw std::runtime_error("there are no levels in the assets folder");
  launch.level_file = options.level.empty() ? game.front() : catalogue().find_level(options.level);
  launch.level_choice = read_level_choice(options);
  launch.level = load_level(options, launch.level_file);
  return launch;
}

PanelMaker panel_maker() {
#ifdef HANGTIME_HAS_PANEL
  return make_tuner;
#else
  return {};
#endif
}

Screen first_screen(const Options& options) {
  return options.level.empty() && options.start.empty() ? Screen::title : Screen::playing;
}

int play_command(const Options& options) {
  Launch launch = read_launch(options);
  load_hero(options); // So that a bad one is refused before a window opens.
  Window window;
  std::optional<TraceWriter> trace;
  if (!options.trace.empty()) trace.emplace(options.trace);
  Recorder recorder;
  const bool recording = !options.record.empty();

  Context context{window, catalogue(), user_folder()};
  if (!options.hero.empty()) context.hero.emplace(options.hero, context.sprites, context.notices);
  Game game{context,
            std::move(launch),
            first_screen(options),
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
