#include "playthrough/attempt.hpp"

#include "hangtime/step.hpp"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

constexpr double longest_attempt = 8;
constexpr double longest_redrawing = 14;
constexpr double longest_walk_on = 1.2;
constexpr double seconds_to_give_up = 0.5;
constexpr double seconds_between_poses = 0.1;

int direction_held(Buttons buttons) {
  return (buttons.has(Button::right) ? 1 : 0) - (buttons.has(Button::left) ? 1 : 0);
}

bool is_rising(const Player& player) { return player.is_jumping() && player.velocity.y < 0; }

} // namespace

Attempt::Attempt(const Playthrough& playthrough, std::size_t ticks) {
  const History& history = playthrough.history();
  std::size_t last = playthrough.cursor();
  const std::size_t earliest = last - std::min(ticks, last);
  const auto is_walking = [&](std::size_t moment) {
    const Player& player = history[moment].state.player;
    return player.grounded && history[moment - 1].state.player.grounded;
  };
  while (last > earliest && is_walking(last)) --last;
  if (last == earliest) last = playthrough.cursor();
  const auto most = static_cast<std::size_t>(longest_attempt / playthrough.physics().dt());
  std::size_t first = last;
  while (first > earliest && last - first < most && !history[first].after_cut) --first;
  for (std::size_t moment = first; moment <= last; ++moment) moments_.push_back(history[moment]);
}

bool Attempt::went_anywhere() const {
  const Vec2 from = moments_.front().state.player.position;
  return std::any_of(moments_.begin(), moments_.end(), [&](const Moment& moment) {
    const Player& player = moment.state.player;
    return player.dead || (!player.grounded && std::abs(player.position.x - from.x) > 2 * tile_size);
  });
}

/// A player who sees that they have missed lets go. With a better setting they would not have.
std::size_t Attempt::last_moment_of_hope() const {
  const std::size_t last = moments_.size() - 1;
  for (std::size_t moment = last; moment > 0 && !moments_[moment - 1].state.player.grounded; --moment) {
    if (moments_[last].state.time - moments_[moment].state.time > seconds_to_give_up) break;
    if (direction_held(moments_[moment].state.held) != 0) return moment;
  }
  return last;
}

Buttons Attempt::buttons_for(std::size_t moment, std::size_t last, State& state) const {
  const Moment& next = moments_[std::min(moment + 1, last)];
  Buttons buttons = next.state.held;
  if (state.held.has(Button::jump) && is_rising(state.player) && !is_rising(moments_[moment].state.player))
    buttons.add(Button::jump);
  // The press may have come during a longer flight, and have been forgotten by the landing.
  const bool is_missed = state.player.grounded && state.player.timers.jump_buffer == 0;
  if (moment < last && next.events.has(Event::jump) && is_missed) {
    state.held = state.held.without({Button::jump});
    buttons.add(Button::jump);
  }
  return buttons;
}

/// In the air the attempt goes on by the clock, and on the ground by the distance run.
std::size_t Attempt::moment_after(std::size_t moment, const State& state) const {
  const Player& player = state.player;
  const auto then = [&](std::size_t index) -> const Player& { return moments_[index].state.player; };
  if (!then(moment).has_footing() && then(moment + 1).grounded && !player.has_footing()) return moment;
  const int direction = direction_held(state.held);
  const auto is_same_run = [&](std::size_t index) {
    return index < moments_.size() && then(index).grounded && then(index).velocity.x * direction > 0 &&
           moments_[index].state.held == state.held;
  };
  if (!player.grounded || player.velocity.x * direction <= 0 || !is_same_run(moment + 1)) return moment + 1;
  while (is_same_run(moment + 1) && (player.position.x - then(moment + 1).position.x) * direction >= 0) ++moment;
  return moment;
}

Future Attempt::redrawn(const Playthrough& playthrough) const {
  const Level& level = playthrough.level();
  Physics physics = playthrough.physics();
  State state = moments_.front().state;
  settle(level, physics, state);
  Future future{.path = {state.player.position}, .old_path = {}, .ghosts = {}};
  for (const Moment& moment : moments_) future.old_path.push_back(moment.state.player.position);

  DialSetting dials_then = moments_[std::min<std::size_t>(1, moments_.size() - 1)].dials;
  const std::size_t last = dials_then == playthrough.dials() ? moments_.size() - 1 : last_moment_of_hope();
  const auto pose_ticks = static_cast<std::size_t>(seconds_between_poses / physics.dt());
  std::size_t moment = 0;
  double walked_on = 0;
  int bounces_on = 0;
  while (!state.finished && !state.player.dead && walked_on < longest_walk_on && bounces_on < 2 &&
         static_cast<double>(future.path.size()) * physics.dt() < longest_redrawing) {
    // Turns that were made on the way are made again.
    if (moment < last && moments_[moment + 1].dials != dials_then) {
      dials_then = moments_[moment + 1].dials;
      physics = dials_then.applied_to(playthrough.physics_at_rest());
      settle(level, physics, state);
    }
    State next = state;
    Buttons buttons = buttons_for(moment, last, next);
    const Events events = step(level, physics, next, buttons);
    if (moment == last && (events.has(Event::bounce) || events.has(Event::spring))) ++bounces_on;
    // Nobody meant to run off the ledge that they have just landed on.
    if (walked_on > 0 && !next.player.has_footing()) break;
    state = next;
    if (moment == last && state.player.has_footing()) walked_on += physics.dt();
    if (moment < last) moment = std::min(moment_after(moment, state), last);
    future.path.push_back(state.player.position);
    if (future.path.size() % pose_ticks == 0 && !state.player.grounded) future.ghosts.push_back(state);
  }
  future.ghosts.push_back(state);
  return future;
}

} // namespace hangtime
