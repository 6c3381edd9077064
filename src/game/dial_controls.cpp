#include "game/dial_controls.hpp"

#include "hangtime/step.hpp"

#include <cmath>

namespace hangtime {
namespace {

/// In pixels of the art.
constexpr double least_drag = 5;
constexpr double knob_hub = 7;

double distance_between(SDL_Point one, SDL_Point other) { return std::hypot(one.x - other.x, one.y - other.y); }

} // namespace

bool DialControls::handle(const SDL_Event& event, Actions pressed) {
  if (room_.dials().empty() || playthrough_.state().finished) return false;
  if (event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL) return point(event);
  const bool is_repeat = event.type == SDL_KEYDOWN && event.key.repeat != 0;
  return !is_repeat && press(pressed);
}

bool DialControls::reach_for_dials() {
  if (room_.dials().turn != DialsTurn::anywhere) return true;
  room_.freeze();
  return false;
}

void DialControls::turn_by(int notches) { room_.turn_to(console_.notch_of(room_.chosen()) + notches); }

/// Up and down are the player's while they are on the move, or have a ladder to climb.
bool DialControls::is_free(Button button) const {
  State trial = playthrough_.state();
  if (room_.is_frozen() || trial.player.dead) return true;
  if (!trial.held.empty()) return false;
  step(playthrough_.level(), playthrough_.physics(), trial, {button});
  return !trial.player.climbing;
}

bool DialControls::press(Actions pressed) {
  if (pressed.has(Action::dial)) {
    if (!room_.can_turn()) return reach_for_dials();
    room_.choose((room_.chosen() + 1) % room_.dials().list.size());
  }
  if (pressed.has(Action::left) || pressed.has(Action::right) || pressed.has(Action::jump) ||
      pressed.has(Action::dash)) {
    room_.thaw(pressed.has(Action::jump));
    return false;
  }
  for (const Action way : {Action::up, Action::down}) {
    if (!pressed.has(way) || !room_.can_turn() || !is_free(static_cast<Button>(way))) continue;
    turn_by(way == Action::up ? 1 : -1);
    context_.controls.forget_press(way);
  }
  return false;
}

std::optional<std::size_t> DialControls::dial_at(SDL_Point point) const {
  for (std::size_t dial = 0; dial < room_.dials().list.size(); ++dial) {
    if (const SDL_Rect cell = console_.cell_of(dial); SDL_PointInRect(&point, &cell) == SDL_TRUE) return dial;
  }
  return std::nullopt;
}

/// The mouse can pick a notch. A finger is too broad for that, and turns by one towards the side that it taps.
void DialControls::click(SDL_Point point, bool by_finger) {
  const SDL_Point middle = console_.middle_of(room_.chosen());
  const double away = distance_between(point, middle);
  const std::optional<int> notch = console_.notch_towards(room_.chosen(), point);
  if (!by_finger && notch && away > DialConsole::face_radius / 2.0 && away <= DialConsole::face_radius)
    return room_.turn_to(*notch);
  turn_by(point.x < middle.x ? -1 : 1);
}

bool DialControls::point(const SDL_Event& event) {
  if (event.type == SDL_MOUSEWHEEL) {
    SDL_Point pointer{};
    SDL_GetMouseState(&pointer.x, &pointer.y);
    if (event.wheel.y != 0 && dial_at(context_.in_art_pixels(pointer))) turn_by(event.wheel.y > 0 ? 1 : -1);
    return false;
  }
  const bool is_motion = event.type == SDL_MOUSEMOTION;
  if (!is_motion && event.button.button != SDL_BUTTON_LEFT) return false;
  const SDL_Point pointer = context_.in_art_pixels(is_motion ? SDL_Point{event.motion.x, event.motion.y}
                                                             : SDL_Point{event.button.x, event.button.y});
  const std::optional<std::size_t> dial = dial_at(pointer);
  // The release may have come while a menu was up.
  if (is_motion && (event.motion.state & SDL_BUTTON_LMASK) == 0) grip_.reset();

  if (event.type == SDL_MOUSEBUTTONDOWN && dial) {
    room_.choose(*dial);
    if (!room_.can_turn()) return reach_for_dials();
    grip_ = Grip{pointer};
  } else if (event.type == SDL_MOUSEBUTTONUP && grip_) {
    if (!grip_->has_moved) click(grip_->from, event.button.which == SDL_TOUCH_MOUSEID);
    grip_.reset();
  } else if (is_motion && grip_) {
    const SDL_Point middle = console_.middle_of(room_.chosen());
    const bool holds_knob = distance_between(grip_->from, middle) <= DialConsole::face_radius;
    grip_->has_moved = grip_->has_moved || (holds_knob && distance_between(pointer, grip_->from) > least_drag);
    const std::optional<int> notch = console_.notch_towards(room_.chosen(), pointer);
    if (grip_->has_moved && notch && distance_between(pointer, middle) > knob_hub) room_.turn_to(*notch);
  } else if (is_motion && dial && room_.can_turn() && (event.motion.xrel != 0 || event.motion.yrel != 0)) {
    room_.choose(*dial);
  }
  return false;
}

} // namespace hangtime
