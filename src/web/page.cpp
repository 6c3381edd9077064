#include "web/page.hpp"

#include "fit/fit.hpp"
#include "game/file_kind.hpp"
#include "platform/folders.hpp"
#include "web/browser.hpp"
#include "web/played.hpp"
#include "web/profile_files.hpp"

namespace hangtime::web {

// Any event makes the game draw itself again.
void ask_for_redraw() {
  SDL_Event redraw{.type = SDL_USEREVENT};
  SDL_PushEvent(&redraw);
}

Page::Page(bool in_guide) : in_guide_(in_guide), context_(window_, whole_catalogue(), user_folder()) {
  context_.can_quit = false;
  context_.own_levels = "/files";
  context_.shows_hints = context_.keeps_rescue_copies = !in_guide;
}

void Page::launch(std::vector<std::string> words, const FromLink& link) {
  Arguments arguments{std::move(words)};
  PlayOptions options{arguments};
  Launch launch = options.read_launch();
  if (!link.level_physics.empty()) pin_numbers(launch, Source::read(link.level_physics));
  if (link.level_wins) keep_level_above_preset(launch);
  stop_watching();
  game_.reset();
  if (in_guide_) {
    Preferences& preferences = context_.saves.preferences;
    preferences.game_speed = Preferences{}.game_speed;
    preferences.extra_air_jump = preferences.no_death = false;
  }
  if (!options.trace.empty()) trace_.emplace(options.trace);
  if (!options.hero.file.empty()) context_.hero.emplace(options.hero.file, context_.sprites, context_.notices);
  game_.emplace(context_, std::move(launch), options.first_screen(), Observers{trace_ ? &*trace_ : nullptr, &recorder_},
                panel_maker());
}

void Page::open(const std::filesystem::path& file) {
  if (is_game(file)) {
    game().open(file);
    return stop_watching();
  }
  const Source source = Source::read(file);
  if (take_profile(context_, source)) return refresh_menu();
  if (!looks_like_log(source)) {
    const FileKind kind = kind_of(source);
    if (kind == FileKind::recording) return watch(file);
    if (kind == FileKind::level) open_level(source); // The game would only tell the player.
  }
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
  ask_for_redraw();
}

void Page::refresh_menu() {
  Screens& screens = game().screens();
  for (const Screen screen : {Screen::title, Screen::levels, Screen::options, Screen::controls}) {
    if (screens.current() == screen) screens.show(screen);
  }
  ask_for_redraw();
}

/// On a phone, the letters are made larger and the level is not.
void Page::fit_to_screen() {
  SDL_Point size{};
  SDL_GetWindowSize(window_.handle(), &size.x, &size.y);
  const bool is_phone = std::min(size.x, size.y) < 500 && host().call<bool>("hasTouchButtons");
  if (in_guide_ && !(game_ && game_->panel_is_open())) {
    // The guide's stages are small, and so is its frame. This shows 16 tiles by 10 at least.
    window_.small_view = SDL_Point{384, 240};
    context_.magnification = 1.5;
  } else if (is_phone && !in_guide_) {
    window_.small_view = SDL_Point{280, 250};
    context_.magnification = 0.75;
  } else {
    window_.small_view.reset();
    context_.magnification = size.x < 700 ? 1.5 : 1;
  }
}

void Page::frame(double seconds) {
  if (viewer_ && viewer_->is_over()) stop_watching();
  fit_to_screen();
  if (game_) run_frame(window_, viewer_ ? static_cast<App&>(*viewer_) : *game_, seconds);
}

} // namespace hangtime::web
