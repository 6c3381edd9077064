#include "game/game.hpp"

#include "formats/paths.hpp"

#include <algorithm>

namespace hangtime {

Game::Game(Context& context, Launch launch, Screen first, Observers observers, PanelMaker make_panel)
    : context_(context), trace_(observers.trace), gameplay_(context, std::move(launch), observers),
      hud_(context, gameplay_),
      screens_(
          context, gameplay_, first != Screen::playing,
          {.quit = [this] { quit(); }, .tune = [this] { open_panel(); }, .leave_game = [this] { take_dropped({}); }}),
      make_panel_(std::move(make_panel)),
      rescue_(context.keeps_rescue_copies ? context.saves.folder() : "", unsaved_work_, context.notices),
      has_hero_option_(context.hero.has_value()) {
  follow_game_file();
  screens_.show(first);
  hud_.show_controls();
  unsaved_work_.add([this] { return panel_ ? panel_->unsaved_work() : std::vector<Unsaved>{}; });
  if (make_panel_ && allows_tuning()) offer_rescue(rescue_.left_behind());
}

void Game::handle(const SDL_Event& event) {
  if (event.type == SDL_QUIT) return quit();
  if (event.type == SDL_DROPFILE) return take_dropped(path_from(Owned<char>{event.drop.file}.get()));
  const bool playing = screens_.current() == Screen::playing;
  if (playing && !panel_is_open() && asks_for_last_jump(event)) toggle_panel();
  if (playing ? panel_is_open() && panel_->handle(event) : screens_.capture(event)) return;

  const Actions pressed = context_.handle(event);
  const bool minimised = event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_MINIMIZED;
  if (playing && (minimised || event.type == SDL_CONTROLLERDEVICEREMOVED)) {
    screens_.show(Screen::pause);
  } else if (playing) {
    gameplay_.work_dials(event, pressed);
    press_while_playing(pressed);
  } else if ((screens_.current() == Screen::pause || screens_.current() == Screen::tour_summary) &&
             pressed.has(Action::panel)) {
    open_panel();
  } else if (screens_.current() == Screen::results && pressed.has(Action::restart)) {
    gameplay_.restart();
    screens_.show(Screen::playing);
  } else {
    pressed.any() ? screens_.press(pressed) : screens_.point(event);
    if (screens_.current() == Screen::playing) hud_.show_controls();
  }
}

/// The panel's J, which opens the panel if need be. A key that the player has bound is theirs.
bool Game::asks_for_last_jump(const SDL_Event& event) const {
  if (event.type != SDL_KEYDOWN || event.key.keysym.sym != SDLK_j || event.key.repeat != 0) return false;
  const auto& bound = context_.saves.preferences.bindings.keys;
  return std::none_of(bound.begin(), bound.end(), [&](const auto& keys) {
    return std::find(keys.begin(), keys.end(), event.key.keysym.scancode) != keys.end();
  });
}

void Game::press_while_playing(Actions pressed) {
  if (pressed.has(Action::pause)) screens_.show(Screen::pause);
  if (pressed.has(Action::restart)) gameplay_.restart();
  if (pressed.has(Action::preset) && allows_tuning()) choose_next_preset();
  if (pressed.has(Action::panel)) toggle_panel();
}

/// The key is easily hit by mistake, so it says what it did, and the way back.
void Game::choose_next_preset() {
  hud_.speak_to_a_tuner();
  gameplay_.files().choose_next_preset();
  const std::string& preset = gameplay_.files().preset();
  if (preset.empty()) return context_.notices.say("Back to the usual physics.", colours::yellow);
  if (gameplay_.playthrough().file()->fixed_physics)
    return context_.notices.say("This level keeps its own physics. Others now move by preset " + preset + ".",
                                colours::yellow);
  context_.notices.say("You now move by preset " + preset +
                           context_.prompts().fill_in(". {preset} tries the next, and the pause menu goes back."),
                       colours::yellow);
  context_.audio.play("choose");
}

void Game::open_panel() {
  if (!allows_tuning()) return;
  if (gameplay_.playthrough().state().finished) gameplay_.restart();
  screens_.show(Screen::playing);
  if (!panel_is_open()) toggle_panel();
}

void Game::open_editor() {
  open_panel();
  if (panel_) panel_->show_editor();
}

void Game::toggle_panel() {
  if (!allows_tuning()) return;
  hud_.speak_to_a_tuner();
  if (!make_panel_)
    return context_.notices.say(
        "This build has no tuning panel: Dear ImGui was not found. Saving the physics file still works.");
  if (!panel_) panel_ = make_panel_(context_, gameplay_);
  panel_->toggle();
}

bool Game::update(double seconds) {
  context_.begin_frame(seconds);
  gameplay_.files().poll(seconds);
  const bool game_changed = follow_game_file();
  // The map may start a level, which must then be advanced before it is drawn.
  const bool was_on_map = screens_.current() == Screen::levels;
  const bool menu_moves = screens_.update(std::min(seconds, longest_frame));
  const bool playing = screens_.current() == Screen::playing;
  if (was_on_map && playing) hud_.show_controls();
  const bool panel_shows = playing && panel_is_open();
  const bool panel_changed = panel_shows && panel_->update(seconds);
  double speed = playing ? 1 : 0;
  if (panel_shows) speed = panel_->speed();

  const Vec2 view_before = gameplay_.presenter().draw_context().view.origin;
  gameplay_.advance(playing ? seconds : 0, speed, playing ? level_area() : context_.canvas.area());
  const Vec2 scrolled = gameplay_.presenter().draw_context().view.origin - view_before;
  if (trace_ != nullptr) trace_->flush();
  if (!over_) rescue_.keep_up(seconds);
  hud_.update(seconds * speed);
  if (speed > 0) wait_out_goal(seconds);
  const bool news = context_.notices.update(std::min(seconds, longest_frame));
  context_.audio.play_tune(music_.empty() ? screens_.tune() : std::string_view{music_});
  return speed > 0 || menu_moves || panel_changed || game_changed || news ||
         std::abs(scrolled.x) + std::abs(scrolled.y) > 0.01;
}

void Game::wait_out_goal(double seconds) {
  constexpr double celebration = 0.9;
  seconds_at_goal_ = gameplay_.playthrough().state().finished ? seconds_at_goal_ + seconds : 0;
  if (seconds_at_goal_ < celebration) return;
  seconds_at_goal_ = 0;
  // Someone who is tuning a level wants to stay in it.
  if (panel_is_open()) {
    context_.notices.say("Finished in " + clock_text(gameplay_.result().seconds) + ". Close the panel to go on.",
                         colours::lime);
    return gameplay_.restart();
  }
  screens_.after_goal();
  gameplay_.advance(0, 0, context_.canvas.area());
}

void Game::draw() {
  const bool playing = screens_.current() == Screen::playing;
  SDL_Rect area = context_.in_art_pixels(playing ? level_area() : context_.canvas.area());
  // The panel leaves little enough of the level in view.
  const bool with_text = playing && !panel_is_open() && context_.shows_hints;
  if (!screens_.hides_level()) gameplay_.draw(with_text);
  if (with_text) hud_.draw_controls(area);
  if (!playing) screens_.draw();
  if (playing && panel_is_open()) panel_->draw();
  if (playing) hud_.draw(area);
  area.y += 37;
  context_.notices.draw(context_.canvas, context_.sprites.font, area);
}

} // namespace hangtime
