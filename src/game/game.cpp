#include "game/game.hpp"

namespace hangtime {

Game::Game(Context& context, Launch launch, Screen first, Witnesses witnesses, WorkbenchMaker make_workbench)
    : context_(context), trace_(witnesses.trace), play_(context, std::move(launch), witnesses), hud_(context, play_),
      screens_(context, play_, first != Screen::playing, [this] { quit(); }),
      make_workbench_(std::move(make_workbench)) {
  screens_.show(first);
  hud_.show_controls();
}

void Game::handle(const SDL_Event& event) {
  if (event.type == SDL_QUIT) return quit();
  if (event.type == SDL_DROPFILE) {
    const Owned<char> path{event.drop.file};
    if (play_.open(path.get())) screens_.show(Screen::playing);
    return;
  }
  const bool playing = screens_.current() == Screen::playing;
  if (playing ? panel_is_open() && workbench_->handle(event) : screens_.capture(event)) return;

  const Actions pressed = context_.handle(event);
  const bool minimised = event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_MINIMIZED;
  if (playing && (minimised || event.type == SDL_CONTROLLERDEVICEREMOVED)) {
    screens_.show(Screen::pause);
  } else if (playing) {
    press_while_playing(pressed);
  } else if (screens_.current() == Screen::pause && pressed.has(Action::panel)) {
    screens_.show(Screen::playing);
    if (!panel_is_open()) toggle_panel();
  } else if (screens_.current() == Screen::results && pressed.has(Action::restart)) {
    play_.restart();
    screens_.show(Screen::playing);
  } else if (pressed.any()) {
    screens_.press(pressed);
    if (screens_.current() == Screen::playing) hud_.show_controls();
  }
}

void Game::press_while_playing(Actions pressed) {
  if (pressed.has(Action::pause)) screens_.show(Screen::pause);
  if (pressed.has(Action::restart)) play_.restart();
  if (pressed.has(Action::preset)) play_.files().choose_next_preset();
  if (pressed.has(Action::panel)) toggle_panel();
}

void Game::toggle_panel() {
  if (!make_workbench_)
    return context_.notices.say(
        "This build has no tuning panel: Dear ImGui was not found. Saving the physics file still works.");
  if (!workbench_) workbench_ = make_workbench_(context_, play_);
  workbench_->toggle();
}

void Game::quit() {
  if (!workbench_) {
    over_ = true;
    return;
  }
  workbench_->ask_to_quit([this] { over_ = true; });
  screens_.show(Screen::playing);
}

bool Game::update(double seconds) {
  context_.begin_frame();
  play_.files().poll(seconds);
  const bool playing = screens_.current() == Screen::playing;
  const bool panel_shows = playing && panel_is_open();
  const bool panel_changed = panel_shows && workbench_->update(seconds);
  double speed = playing ? 1 : 0;
  if (panel_shows) speed = workbench_->speed();

  const Vec2 view_before = play_.stage().brush().view.origin;
  play_.advance(playing ? seconds : 0, speed, playing ? level_area() : context_.canvas.area());
  const Vec2 scrolled = play_.stage().brush().view.origin - view_before;
  if (trace_ != nullptr) trace_->flush();
  hud_.update(seconds * speed);
  if (speed > 0) wait_out_goal(seconds);
  const bool news = context_.notices.update(std::min(seconds, longest_frame));
  return speed > 0 || panel_changed || news || std::abs(scrolled.x) + std::abs(scrolled.y) > 0.01;
}

void Game::wait_out_goal(double seconds) {
  constexpr double celebration = 0.9;
  seconds_at_goal_ = play_.playthrough().state().finished ? seconds_at_goal_ + seconds : 0;
  if (seconds_at_goal_ < celebration) return;
  seconds_at_goal_ = 0;
  // Someone who is tuning a level wants to stay in it.
  if (panel_is_open()) {
    context_.notices.say("Finished in " + clock_text(play_.result().seconds) + ". Close the panel to go on.",
                         colours::lime);
    return play_.restart();
  }
  screens_.after_goal();
  play_.advance(0, 0, context_.canvas.area());
}

void Game::draw() {
  const bool playing = screens_.current() == Screen::playing;
  SDL_Rect area = context_.in_art_pixels(playing ? level_area() : context_.canvas.area());
  if (playing || !screens_.selected().preview) play_.draw();
  if (playing) hud_.draw(area);
  // The panel leaves little enough of the level in view.
  if (playing && !panel_is_open()) {
    play_.stage().draw_sign_text();
    hud_.draw_controls(area);
  }
  if (!playing) screens_.draw();
  if (playing && panel_is_open()) workbench_->draw();
  area.y += 37;
  context_.notices.draw(context_.canvas, context_.sprites.font, area);
}

} // namespace hangtime
