#include "game/screens.hpp"

#include "hangtime/step.hpp"
#include "render/hero.hpp"
#include "render/scenes.hpp"

#include <utility>

namespace hangtime {

Screens::Screens(Context& context, Gameplay& gameplay, bool menus_between_levels, Requests requests)
    : context_(context), gameplay_(gameplay), menus_between_levels_(menus_between_levels),
      requests_(std::move(requests)) {}

void Screens::show(Screen screen) {
  cursors_[current_] = cursor();
  // Coming from play, a quick press must never land on "Quit" or "Restart".
  if (current_ == Screen::playing)
    std::erase_if(cursors_, [](const auto& cursor) {
      return cursor.first != Screen::options && cursor.first != Screen::controls;
    });
  if (screen != Screen::playing && screen != Screen::levels && screen != Screen::options && screen != Screen::controls)
    home_ = screen;
  if (screen == Screen::title) menus_between_levels_ = true;
  if (screen == Screen::playing) context_.controls.forget_presses();
  current_ = screen;
  selected_ = 0;
  seconds_up_ = cursors_.contains(screen) ? longest_celebration : 0;
  rebinding_.reset();
  rebuild();
  if (cursors_.contains(screen) && cursors_[screen] < menu_.items.size()) selected_ = cursors_[screen];
}

void Screens::refresh() {
  for (const Screen screen : {Screen::title, Screen::levels, Screen::ending, Screen::tour_summary}) {
    if (current_ == screen) show(screen);
  }
}

void Screens::ask(Menu question) {
  if (current_ != Screen::question) {
    before_question_ = current_;
    cursors_[current_] = cursor();
  }
  const auto after_returning = [this](const std::function<void()>& answer) {
    return [this, answer] {
      show(before_question_);
      if (answer) answer();
    };
  };
  for (MenuItem& item : question.items) item.choose = after_returning(item.choose);
  question.back = after_returning(question.back);
  current_ = Screen::question;
  menu_ = std::move(question);
  selected_ = 0;
  rebinding_.reset();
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
  case Screen::tour_summary: menu_ = tour_summary_menu(); break;
  case Screen::question: break;
  }
}

void Screens::press(Actions pressed) {
  if (is_landing()) {
    seconds_since_goal_ = landing_time;
    return;
  }
  // A copy, because choosing an item replaces the menu.
  const Menu menu = menu_;
  current_ == Screen::levels ? map_.press(menu, pressed) : operate_menu(menu, selected_, pressed, context_.audio);
}

void Screens::point(const SDL_Event& event) {
  if (event.type < SDL_MOUSEMOTION || event.type > SDL_MOUSEWHEEL || rebinding_) return;
  if (is_landing()) return event.type == SDL_MOUSEBUTTONDOWN ? press({}) : void();
  const Menu menu = menu_;
  current_ == Screen::levels ? map_.point(menu, event) : point_at_menu(context_, menu, selected_, event);
}

bool Screens::update(double seconds) {
  if (current_ == Screen::levels) {
    const bool moves = map_.update(seconds);
    if (const auto choose = selected().choose; choose && map_.has_arrived()) choose();
    return moves || current_ != Screen::levels;
  }
  seconds_since_goal_ += seconds;
  const bool celebrates = !menu_.figures.empty() || !menu_.cheer.empty();
  if (is_landing() || !celebrates || seconds_up_ >= longest_celebration) return scene() == Scene::moon;
  const std::size_t before = figures_shown(seconds_up_);
  const std::size_t now = figures_shown(seconds_up_ += seconds);
  if (now > before && now <= menu_.figures.size()) context_.audio.play(menu_.figures[now - 1].shines ? "gem" : "move");
  if (now > before && now == menu_.figures.size() + 1 && !menu_.cheer.empty()) context_.audio.play("pickup");
  return true;
}

std::string_view Screens::tune() const {
  const bool in_menus = (current_ == Screen::question ? before_question_ : current_) != Screen::playing;
  if (in_menus && home_ == Screen::title) return "title";
  return in_menus && home_ == Screen::ending ? "ending" : gameplay_.presenter().tune();
}

Align Screens::side_away_from_player() const {
  if (scene() == Scene::moon) return Align::right;
  const View view = gameplay_.presenter().draw_context().view;
  return gameplay_.playthrough().state().player.position.x > view.visible().middle().x ? Align::left : Align::right;
}

std::optional<Series> Screens::present_series() const {
  const GameLevel* level = gameplay_.files().level_in_game();
  return level != nullptr ? std::optional{level->series} : std::nullopt;
}

void Screens::after_goal() {
  const std::optional<Series> series = present_series();
  seconds_since_goal_ = 0;
  // A dial room's results have its lesson.
  const bool has_results = menus_between_levels_ && (series == Series::game || series == Series::bonus);
  if (has_results || !gameplay_.playthrough().file()->dials.empty()) return show(Screen::results);
  context_.notices.say(gameplay_.playthrough().file()->name + " finished in " + clock_text(gameplay_.result().seconds),
                       colours::lime);
  go_on();
}

Screens::Scene Screens::scene() const {
  const Screen screen = current_ == Screen::question ? before_question_ : current_;
  if (screen == Screen::playing) return Scene::level;
  if (current_ == Screen::levels) return Scene::map;
  if (home_ == Screen::title) return Scene::title;
  const Playthrough& playthrough = gameplay_.playthrough();
  const bool is_over = screen == Screen::results || screen == Screen::ending;
  return is_over && has_reached_moon(*playthrough.file(), playthrough.state()) ? Scene::moon : Scene::level;
}

bool Screens::is_landing() const {
  return scene() == Scene::moon && current_ != Screen::question && seconds_since_goal_ < landing_time;
}

void Screens::draw_title_picture() {
  Canvas& canvas = context_.canvas;
  const SharedLevel file = behind_title_ ? behind_title_ : gameplay_.playthrough().file();
  if (!file->art.map_art) return draw_title_scene(canvas, context_.sprites, file->art.theme, file->art.sky);
  // A game with art of its own shows that.
  const Physics physics = gameplay_.physics_for(*file);
  const State state = start_state(file->level, physics);
  View view{.origin = {}, .scale = canvas.zoom() * art_tile / tile_size, .area = canvas.area()};
  const Vec2 size{view.visible().width(), view.visible().height()};
  Camera camera;
  camera.follow(state.player, physics.tuning(), file->level.bounds(), size, 0, {0, -size.y / 5});
  view.origin = camera.origin();
  const DrawContext world{canvas, context_.sprites, view};
  LevelRenderer{file}.draw(world, state);
  draw_hero(world, file->level, physics.tuning(), state);
  canvas.clip(nullptr);
}

void Screens::draw() {
  Canvas& canvas = context_.canvas;
  switch (scene()) {
  case Scene::map: return map_.draw(menu_);
  case Scene::title: draw_title_picture(); break;
  case Scene::moon: draw_moon_landing({canvas, context_.sprites, seconds_since_goal_}); break;
  case Scene::level: break;
  }
  if (current_ != Screen::title && menu_.side == Align::middle)
    canvas.fill(canvas.area(), colours::faded(colours::ink, 0.45));
  if (!is_landing()) draw_menu(context_, menu_, selected_, seconds_up_);
}

MenuItem Screens::link(std::string label, Screen screen) {
  return {std::move(label), [this, screen] { show(screen); }};
}

} // namespace hangtime
