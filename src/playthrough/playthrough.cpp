#include "playthrough/playthrough.hpp"

#include "hangtime/step.hpp"

#include <algorithm>
#include <utility>

namespace hangtime {

Playthrough::Playthrough(SharedLevel level, const Physics& physics, Observers observers) : observers_(observers) {
  begin(std::move(level), physics);
  if (observers_.trace != nullptr) observers_.trace->write(state_.player, {});
}

Events Playthrough::tick(Buttons buttons) {
  previous_ = state_;
  const Events events = step(level(), physics_, state_, buttons);
  if (events.has(Event::respawn)) previous_ = state_;
  history_.keep_first(cursor_ + 1);
  history_.add({state_, events, std::exchange(cut_, false), dials_});
  cursor_ = history_.size() - 1;
  if (observers_.trace != nullptr) observers_.trace->write(state_.player, events);
  if (observers_.recorder != nullptr) observers_.recorder->tick(buttons, checksum_of(state_.player, events));
  return events;
}

void Playthrough::begin(SharedLevel level, const Physics& physics) {
  file_ = std::move(level);
  at_rest_ = physics_ = physics;
  dials_ = {};
  previous_ = state_ = start_state(file_->level, physics_);
  history_.keep_first(0);
  history_.add({state_});
  cursor_ = 0;
  cut_ = false;
  if (observers_.recorder != nullptr) observers_.recorder->begin(*file_, physics_.tuning());
}

void Playthrough::restart() {
  previous_ = state_ = start_state(level(), physics_);
  cut_ = true;
  if (observers_.recorder != nullptr) observers_.recorder->restart();
}

void Playthrough::set_physics(const Physics& physics) {
  if (physics.tuning() == at_rest_.tuning()) return;
  if (observers_.recorder != nullptr) observers_.recorder->set_physics(at_rest_.tuning(), physics.tuning());
  at_rest_ = physics;
  apply_dials(dials_);
}

void Playthrough::turn_dials(const DialSetting& setting) {
  if (setting == dials_) return;
  if (observers_.recorder != nullptr) observers_.recorder->turn_dials(setting);
  apply_dials(setting);
}

/// An edit of the level may have taken the notch away, and a change of physics may have moved the rest onto it.
void Playthrough::apply_dials(const DialSetting& setting) {
  const Dial* dial = file_->dials.find(setting.key);
  const bool is_turned = dial != nullptr && setting.value != dial->key->get(at_rest_.tuning()) &&
                         std::count(dial->notches.begin(), dial->notches.end(), setting.value) > 0;
  dials_ = is_turned ? setting : DialSetting{};
  physics_ = dials_.applied_to(at_rest_);
  settle_state();
}

void Playthrough::set_level(SharedLevel level) {
  const SharedLevel old = std::exchange(file_, std::move(level));
  // Neighbouring moments nearly always have the same gems and checkpoint, so work each out once.
  State before = state_;
  carry_over(old->level, file_->level, state_);
  State after = state_;
  for (std::size_t moment = 0; moment < history_.size(); ++moment) {
    State& past = history_[moment].state;
    if (past.gone != before.gone || past.respawn_point != before.respawn_point || past.lacking != before.lacking) {
      before = after = past;
      carry_over(old->level, file_->level, after);
    }
    past.gone = after.gone;
    past.lacking = after.lacking;
    past.cracking.reset();
    past.respawn_point = after.respawn_point;
  }
  apply_dials(dials_);
  if (observers_.recorder != nullptr) observers_.recorder->set_level(*file_);
}

void Playthrough::place(Vec2 feet) {
  hangtime::place(level(), physics_, state_, feet);
  previous_ = state_;
  cut_ = true;
  if (observers_.recorder != nullptr) observers_.recorder->place(feet);
}

void Playthrough::give_up() {
  state_.player.dead = !state_.finished;
  cut_ = true;
  if (observers_.recorder != nullptr) observers_.recorder->give_up();
}

void Playthrough::rewind(std::size_t moment) {
  cursor_ = std::min(moment, history_.size() - 1);
  state_ = history_[cursor_].state;
  cut_ = false;
  apply_dials(history_[cursor_].dials);
  previous_ = state_;
  if (observers_.recorder != nullptr) observers_.recorder->rewind(history_.size() - 1 - cursor_);
}

void Playthrough::settle_state() {
  const Vec2 was = state_.player.position;
  settle(level(), physics_, state_);
  if (state_.player.position != was) previous_ = state_;
}

} // namespace hangtime
