#include "web/page.hpp"

#include "game/file_kind.hpp"
#include "platform/folders.hpp"

namespace hangtime::web {

Page::Page() : context_(window_, whole_catalogue(), user_folder()) { context_.can_quit = false; }

void Page::launch(std::vector<std::string> words) {
  Arguments arguments{std::move(words)};
  PlayOptions options{arguments};
  Launch launch = options.read_launch();
  stop_watching();
  game_.reset();
  if (!options.trace.empty()) trace_.emplace(options.trace);
  if (!options.hero.file.empty()) context_.hero.emplace(options.hero.file, context_.sprites, context_.notices);
  game_.emplace(context_, std::move(launch), options.first_screen(), Observers{trace_ ? &*trace_ : nullptr, &recorder_},
                panel_maker());
}

void Page::open(const std::filesystem::path& file) {
  const Source source = Source::read(file);
  const FileKind kind = kind_of(source);
  if (kind == FileKind::recording) return watch(file);
  if (kind == FileKind::level) open_level(source); // The game would only tell the player.
  game().open(file);
  stop_watching();
}

void Page::watch(const std::filesystem::path& recording) {
  Replay replay = Replay::read(recording);
  replay.change_levels([&](const SharedLevel& level) { return in_its_maps_art(level, recording); });
  stop_watching();
  viewer_.emplace(context_, replay_.emplace(std::move(replay)));
}

void Page::stop_watching() {
  viewer_.reset();
  replay_.reset();
}

void Page::frame(double seconds) {
  if (viewer_ && viewer_->is_over()) {
    stop_watching();
    // Any event makes the game draw itself again.
    SDL_Event redraw{.type = SDL_USEREVENT};
    SDL_PushEvent(&redraw);
  }
  constexpr int narrow = 700;
  int width = 0;
  SDL_GetWindowSize(window_.handle(), &width, nullptr);
  context_.magnification = width < narrow ? 1.5 : 1;
  if (game_) run_frame(window_, viewer_ ? static_cast<App&>(*viewer_) : *game_, seconds);
}

} // namespace hangtime::web
