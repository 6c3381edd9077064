#include "game/screens.hpp"

#include "hangtime/step.hpp"
#include "render/hero.hpp"

#include <utility>

namespace hangtime {

Screens::Screens(Context& context, Gameplay& gameplay, bool menus_between_levels, Requests requests)
    : context_(context), gameplay_(gameplay), menus_between_levels_(menus_between_levels),
      requests_(std::move(requests)) {}

void Screens::show(Screen screen) {
  cursors_[current_] = selected_;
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
    cursors_[current_] = selected_;
  }
  const auto after_returning = [this](const std::function<void()>& answer) {
    return [this, answer] {
      show(before_question_);
      if (answer) answer();
    };
  };
  const SharedLevel behind = menu_.items.empty() ? nullptr : selected().preview;
  for (MenuItem& item : question.items) {
    item.choose = after_returning(item.choose);
    item.preview = behind;
  }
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
  // A copy, because choosing an item replaces the menu.
  operate_menu(Menu{menu_}, selected_, pressed, context_.audio);
}

void Screens::point(const SDL_Event& event) {
  if (event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL && !rebinding_)
    point_at_menu(context_, Menu{menu_}, selected_, event);
}

bool Screens::update(double seconds) {
  if (menu_.figures.empty() || seconds_up_ >= longest_celebration) return false;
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
  const View view = gameplay_.presenter().draw_context().view;
  return gameplay_.playthrough().state().player.position.x > view.visible().middle().x ? Align::left : Align::right;
}

std::optional<Series> Screens::present_series() const {
  const GameLevel* level = gameplay_.files().level_in_game();
  return level != nullptr ? std::optional{level->series} : std::nullopt;
}

bool Screens::open_next(Series series) {
  const GameLevel* present = gameplay_.files().level_in_game();
  bool is_later = false;
  for (const GameLevel& level : game().levels) {
    const bool can_be_next = is_later && level.series == series && gameplay_.files().game().load(level).level;
    if (can_be_next && gameplay_.open(level.path, level.choice)) return true;
    is_later = is_later || &level == present;
  }
  return false;
}

void Screens::go_on() {
  const std::optional<Series> series = present_series();
  const std::string next_in_file = gameplay_.playthrough().file()->next_level;
  if (series == Series::game || series == Series::tour) {
    if (!open_next(*series)) return show(series == Series::game ? Screen::ending : Screen::tour_summary);
  } else if (series == Series::bonus && menus_between_levels_) {
    return show(Screen::levels);
  } else if (series || next_in_file.empty() ||
             !gameplay_.open(gameplay_.files().path_of(Layer::level), {.name = next_in_file})) {
    gameplay_.restart();
  }
  show(Screen::playing);
}

void Screens::after_goal() {
  const std::optional<Series> series = present_series();
  if (menus_between_levels_ && (series == Series::game || series == Series::bonus)) return show(Screen::results);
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
  } else if (menu_.side == Align::middle) {
    canvas.fill(canvas.area(), colours::faded(colours::ink, 0.45));
  }
  draw_menu(context_, menu_, selected_, seconds_up_);
}

MenuItem Screens::link(std::string label, Screen screen) {
  return {std::move(label), [this, screen] { show(screen); }};
}

} // namespace hangtime
