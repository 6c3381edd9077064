#include "game/map_screen.hpp"

#include "render/heights.hpp"
#include "render/hero.hpp"

#include <utility>

namespace hangtime {
namespace {

constexpr int card_height = 34;
/// Over and under the feet of a player who stands on a stop: what must be in view of it.
constexpr int headroom = 34;
constexpr int footroom = 34;

bool is_inside(SDL_Point point, const SDL_Rect& area) { return SDL_PointInRect(&point, &area) == SDL_TRUE; }

} // namespace

void MapScreen::open(std::vector<Stop> stops, std::size_t selected) {
  stops_ = std::move(stops);
  selected_ = std::min(selected, std::max<std::size_t>(stops_.size(), 1) - 1);
  is_setting_off_ = false;
  held_at_.reset();
  screen_ = {};
  fit_to_screen();
}

void MapScreen::fit_to_screen() {
  const SDL_Rect screen = context_.in_art_pixels(context_.canvas.area());
  const bool for_fingers = context_.pad_in_use() == PadKind::touch;
  if (SDL_RectEquals(&screen, &screen_) == SDL_TRUE && for_fingers == for_fingers_) return;
  screen_ = screen;
  for_fingers_ = for_fingers;
  // On a phone that is held sideways, the touch buttons are at both sides.
  const int margin =
      for_fingers && screen.w > 400 ? 95 : std::clamp((screen.w - 540) / 2, 6, std::max(screen.w / 20, 6));
  const int top = headroom + (screen.w < 500 || for_fingers ? 26 : 0);
  const SDL_Rect room{margin, top, screen.w - 2 * margin, screen.h - top - footroom - card_height - 6};
  layout_ = lay_out_map(stops_, {screen.w, screen.h}, room);
  hop_ends_ = 0;
  if (stops_.empty()) return;
  faces_left_ = layout_.places[selected_].row % 2 == 1;
  bring_into_view();
  top_ = wanted_top_;
}

void MapScreen::scroll_to(double top) { wanted_top_ = std::clamp<double>(top, 0, layout_.height - screen_.h); }

void MapScreen::bring_into_view() { scroll_to(layout_.places[selected_].feet.y - screen_.h * 0.55); }

SDL_Point MapScreen::player_feet() const {
  const SDL_Point to = layout_.places[selected_].feet;
  return time_ < hop_ends_ ? on_hop(hop_from_, to, std::max(1 - (hop_ends_ - time_) / hop_time_, 0.0)) : to;
}

void MapScreen::select(std::size_t stop) {
  is_setting_off_ = false;
  if (stop == selected_) return;
  hop_from_ = player_feet();
  selected_ = stop;
  const SDL_Point to = layout_.places[stop].feet;
  faces_left_ = to.x < hop_from_.x;
  hop_time_ = std::min(0.2 + std::hypot(to.x - hop_from_.x, to.y - hop_from_.y) / 700, 0.5);
  hop_ends_ = time_ + hop_time_;
  context_.audio.play("move");
}

void MapScreen::set_off_for(std::size_t stop) {
  select(stop);
  bring_into_view();
  // A moment to see where one is, and then a slower hop than usual.
  hop_time_ = 0.55;
  hop_ends_ = time_ + 0.35 + hop_time_;
  is_setting_off_ = true;
}

bool MapScreen::has_arrived() const { return is_setting_off_ && time_ > hop_ends_ + 0.9; }

void MapScreen::press(const Menu& menu, Actions pressed) {
  for (const Action direction : {Action::left, Action::right, Action::up, Action::down}) {
    if (!pressed.has(direction) || stops_.empty()) continue;
    select(layout_.neighbour(selected_, direction));
    return bring_into_view();
  }
  std::size_t chosen = selected_;
  operate_menu(menu, chosen, pressed, context_.audio);
}

SDL_Rect MapScreen::target_of(std::size_t item) const {
  if (item >= stops_.size())
    return {4, 4, context_.sprites.font.width(button_label(Action::back, "Back")) + 16, for_fingers_ ? 28 : 16};
  const SDL_Point feet = layout_.places[item].feet;
  const int width = stops_[item].width() - 4;
  return {feet.x - width / 2, feet.y - static_cast<int>(top_) - 30, width, 62};
}

std::optional<std::size_t> MapScreen::stop_at(const Menu& menu, SDL_Point pointer) const {
  if (is_inside(pointer, card_for(menu.items[selected_]).plate) || is_inside(pointer, target_of(stops_.size())))
    return std::nullopt;
  for (std::size_t stop = 0; stop < stops_.size(); ++stop) {
    if (is_inside(pointer, target_of(stop))) return stop;
  }
  return std::nullopt;
}

/// A mouse has selected the stop by pointing at it, and a finger does so with its first tap.
void MapScreen::click(const Menu& menu, SDL_Point pointer) {
  const std::optional<std::size_t> stop = stop_at(menu, pointer);
  if (stop && stop != selected_) {
    select(*stop);
    return bring_into_view();
  }
  Actions pressed;
  pressed.set(Action::back, is_inside(pointer, target_of(stops_.size())));
  pressed.set(Action::confirm, stop || is_inside(pointer, card_for(menu.items[selected_]).plate));
  press(menu, pressed);
}

void MapScreen::point(const Menu& menu, const SDL_Event& event) {
  if (event.type == SDL_MOUSEWHEEL) return scroll_to(wanted_top_ - 40.0 * event.wheel.y);
  if (event.type == SDL_MOUSEMOTION) {
    const SDL_Point pointer = context_.in_art_pixels(SDL_Point{event.motion.x, event.motion.y});
    is_dragged_ = held_at_ && (is_dragged_ || std::abs(pointer.y - held_at_->y) > 8);
    if (is_dragged_) {
      scroll_to(top_when_held_ + held_at_->y - pointer.y);
      top_ = wanted_top_;
    }
    const bool hovers = event.motion.which != SDL_TOUCH_MOUSEID && (event.motion.xrel != 0 || event.motion.yrel != 0);
    if (hovers && !held_at_ && !is_setting_off_) select(stop_at(menu, pointer).value_or(selected_));
    return;
  }
  const SDL_Point pointer = context_.in_art_pixels(SDL_Point{event.button.x, event.button.y});
  if (event.type == SDL_MOUSEBUTTONUP) {
    if (std::exchange(held_at_, std::nullopt) && !is_dragged_) click(menu, pointer);
  } else if (event.button.button == SDL_BUTTON_RIGHT) {
    menu.back();
  } else {
    held_at_ = pointer;
    top_when_held_ = top_;
    is_dragged_ = is_setting_off_ = false;
  }
}

bool MapScreen::update(double seconds) {
  fit_to_screen();
  const bool moves = time_ < hop_ends_ || top_ != wanted_top_;
  top_ = std::abs(top_ - wanted_top_) < 1 ? wanted_top_ : std::lerp(wanted_top_, top_, std::exp(-9 * seconds));
  // At rest only flags and stars move, which have eight pictures a second.
  const double before = std::exchange(time_, time_ + seconds);
  return moves || std::floor(before * 8) != std::floor(time_ * 8);
}

std::string MapScreen::button_label(Action action, std::string_view words) const {
  return (for_fingers_ ? "" : context_.prompts().name(action) + "  ") + std::string{words};
}

/// It grows upwards for a long hint.
MapScreen::Card MapScreen::card_for(const MenuItem& item) const {
  const Font& font = context_.sprites.font;
  const int width = std::min(screen_.w - 8, for_fingers_ ? std::max(screen_.w - 200, 272) : 400);
  const int button_width = item.choose ? font.width(button_label(Action::confirm, "Play")) + 20 : 0;
  const int text_width = width - button_width - 20;
  const int height = card_height + std::max(font.measure(item.hint, text_width).y - Font::line_height, 0);
  const SDL_Rect plate{(screen_.w - width) / 2, screen_.h - height - 4, width, height};
  return {plate, {plate.x + width - button_width - 4, plate.y + 4, button_width, height - 9}, text_width};
}

void MapScreen::draw_card(const MenuItem& item) const {
  Canvas& canvas = context_.canvas;
  const Font& font = context_.sprites.font;
  const auto [plate, button, text_width] = card_for(item);
  const SDL_Point text{plate.x + 9, plate.y + 3};
  draw_plate(canvas, plate, colours::mauve);
  font.draw(canvas, font.cut_to_fit(item.label, text_width - font.width(item.value) - 8), text, {colours::yellow});
  font.draw(canvas, item.value, {text.x + text_width, text.y}, {colours::white, Align::right});
  font.draw_wrapped(canvas, item.hint, {text.x, text.y + 14}, text_width, {colours::rose});
  if (!item.choose) return;
  draw_plate(canvas, button, colours::orange, colours::yellow);
  font.draw(canvas, button_label(Action::confirm, "Play"), {button.x + button.w / 2, button.y + button.h / 2 - 7},
            {colours::ink, Align::middle});
}

void MapScreen::draw(const Menu& menu) {
  fit_to_screen();
  Canvas& canvas = context_.canvas;
  const Painter painter{canvas, context_.sprites, time_, {0, -static_cast<int>(top_) * canvas.zoom()}};
  draw_map_sky(painter, layout_.height);
  const auto is_near = [&](std::size_t stop) { return std::abs(target_of(stop).y - screen_.h / 2) < screen_.h + 100; };
  for (std::size_t stop = 1; stop < stops_.size() && stops_[stop].kind != Stop::Kind::islet; ++stop) {
    const bool is_travelled = stops_[stop - 1].is_finished() || stops_[stop].is_finished();
    if (is_near(stop)) draw_trail(painter, layout_.places[stop - 1].feet, layout_.places[stop].feet, is_travelled);
  }
  for (std::size_t stop = 0; stop < stops_.size(); ++stop) {
    if (is_near(stop)) draw_stop(painter, stops_[stop], layout_.places[stop].feet, stop == selected_);
  }
  if (!stops_.empty()) {
    const double share = 1 - (hop_ends_ - time_) / hop_time_;
    const Pose pose = share < 0 || share >= 1 ? Pose::idle : share < 0.5 ? Pose::rise : Pose::fall;
    const SDL_Point feet = player_feet();
    draw_hero(painter, feet, pose, faces_left_);
    const int bob = std::fmod(time_, 1) < 0.5 ? 1 : 0;
    draw_cursor(painter, {feet.x, feet.y - 24 - bob});
    draw_card(menu.items[selected_]);
  }

  const Font& font = context_.sprites.font;
  const SDL_Rect back = target_of(stops_.size());
  const int text_top = back.y + back.h / 2 - 7;
  draw_plate(canvas, back, colours::mauve);
  font.draw(canvas, button_label(Action::back, "Back"), {back.x + 8, text_top});
  if (menu.text.empty()) return;
  const SDL_Rect gems{back.x + back.w + 3, back.y, font.width(menu.text) + 12, 16};
  draw_plate(canvas, gems, colours::night);
  font.draw(canvas, menu.text, {gems.x + 6, gems.y + 1}, {colours::yellow});
}

} // namespace hangtime
