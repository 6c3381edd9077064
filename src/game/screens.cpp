#include "game/screens.hpp"

#include "hangtime/step.hpp"
#include "render/hero.hpp"

#include <utility>

namespace hangtime {

Screens::Screens(Context& context, Gameplay& gameplay, bool menus_between_levels, std::function<void()> quit)
    : context_(context), gameplay_(gameplay), menus_between_levels_(menus_between_levels), quit_(std::move(quit)) {}

void Screens::show(Screen screen) {
  if (screen == Screen::title || screen == Screen::pause || screen == Screen::results) home_ = screen;
  if (screen == Screen::title) menus_between_levels_ = true;
  if (screen == Screen::playing) context_.controls.forget_presses();
  current_ = screen;
  selected_ = 0;
  rebinding_.reset();
  rebuild();
}

void Screens::rebuild() {
  switch (current_) {
  case Screen::playing: menu_ = {}; break;
  case Screen::title: menu_ = title_menu(); break;
  case Screen::levels: menu_ = levels_menu(); break;
  case Screen::pause: menu_ = pause_menu(); break;
  case Screen::options: menu_ = options_menu(); break;
  case Screen::controls: menu_ = controls_menu(); break;
  case Screen::results: menu_ = results_menu(); break;
  case Screen::ending: menu_ = ending_menu(); break;
  }
}

void Screens::press(Actions pressed) {
  // A copy, because choosing an item replaces the menu.
  operate_menu(Menu{menu_}, selected_, pressed, context_.audio);
}

void Screens::start(const std::filesystem::path& level) {
  if (gameplay_.open(level)) show(Screen::playing);
}

void Screens::go_on() {
  const std::filesystem::path level = gameplay_.files().path_of(Layer::level);
  const std::optional<Series> series = context_.catalogue.series_of(level);
  if (const std::string name = gameplay_.playthrough().file()->next_level; !name.empty()) {
    if (!gameplay_.open(level, {.name = name})) gameplay_.restart();
  } else if (const auto next = context_.catalogue.level_after(level)) {
    if (!gameplay_.open(*next)) gameplay_.restart();
  } else if (series == Series::game || series == Series::tour) {
    return show(series == Series::game ? Screen::ending : Screen::title);
  } else {
    gameplay_.restart();
  }
  show(Screen::playing);
}

void Screens::after_goal() {
  const bool in_the_game = context_.catalogue.series_of(gameplay_.files().path_of(Layer::level)) == Series::game;
  if (menus_between_levels_ && in_the_game) return show(Screen::results);
  context_.notices.say(gameplay_.playthrough().file()->name + " finished in " + clock_text(gameplay_.result().seconds),
                       colours::lime);
  go_on();
}

void Screens::draw() {
  Canvas& canvas = context_.canvas;
  if (const SharedLevel& preview = selected().preview) {
    const Physics physics = gameplay_.physics_for(*preview);
    const State state = start_state(preview->level, physics);
    View view{.origin = {}, .scale = canvas.zoom() * art_tile / tile_size, .area = canvas.area()};
    Camera camera;
    camera.follow(state.player, physics.tuning(), preview->level.bounds(),
                  {view.visible().width(), view.visible().height()}, 0);
    view.origin = camera.origin();
    const DrawContext world{canvas, context_.sprites, view};
    LevelRenderer{preview}.draw(world, state);
    draw_hero(world, preview->level, physics.tuning(), state);
    canvas.clip(nullptr);
  } else {
    canvas.fill(canvas.area(), colours::faded(colours::ink, 0.45));
  }
  draw_menu(context_, menu_, selected_);
}

MenuItem Screens::link(std::string label, Screen screen) {
  return {std::move(label), [this, screen] { show(screen); }};
}

} // namespace hangtime
