#include "playthrough/future.hpp"

#include "hangtime/step.hpp"

#include <algorithm>

namespace hangtime {
namespace {

constexpr double seconds_between_ghosts = 0.1;
constexpr double longest_run_on = 2;

/// Reads the recorded buttons by time rather than by tick, because the tick rate may have changed.
class RecordedInput {
public:
  explicit RecordedInput(const Playthrough& playthrough)
      : history_(playthrough.history()), moment_(playthrough.cursor()) {}

  /// A new life may start the time again.
  [[nodiscard]] bool has_more() const {
    return moment_ + 1 < history_.size() && !history_[moment_ + 1].after_cut &&
           history_[moment_ + 1].state.time >= history_[moment_].state.time;
  }

  /// The buttons for a tick that ends at `time`. A press between two such ticks is kept.
  Buttons until(double time, std::vector<Vec2>& old_path) {
    Buttons pressed;
    while (has_more() && history_[moment_].state.time < time - 1e-7) {
      const Buttons before = history_[moment_].state.held;
      const State& state = history_[++moment_].state;
      pressed.add(state.held.without(before));
      old_path_ended_ = old_path_ended_ || history_[moment_].events.has(Event::respawn);
      if (!old_path_ended_) old_path.push_back(state.player.position);
    }
    pressed.add(history_[moment_].state.held);
    return pressed;
  }

  [[nodiscard]] const DialSetting& dials() const { return history_[moment_].dials; }

private:
  const History& history_;
  std::size_t moment_;
  bool old_path_ended_ = false;
};

} // namespace

void Future::work_out(const Playthrough& playthrough, double seconds) {
  State state = playthrough.state();
  state.time = std::max(state.time, 1e-9); // At 0 it may stand still.
  path.assign(1, state.player.position);
  old_path.assign(1, playthrough.history()[playthrough.cursor()].state.player.position);
  ghosts.clear();

  RecordedInput input{playthrough};
  Physics physics = playthrough.physics();
  double end = state.time + seconds;
  double next_ghost = state.time + seconds_between_ghosts;
  while (state.time < end && !state.finished && !state.player.dead) {
    if (!input.has_more()) end = std::min(end, state.time + (state.player.grounded ? 0.3 : longest_run_on));
    const DialSetting dials = input.dials();
    const Buttons buttons = input.until(state.time + physics.dt(), old_path);
    if (input.dials() != dials) {
      physics = input.dials().applied_to(playthrough.physics_at_rest());
      settle(playthrough.level(), physics, state);
    }
    step(playthrough.level(), physics, state, buttons);
    path.push_back(state.player.position);
    if (state.time < next_ghost) continue;
    ghosts.push_back(state);
    next_ghost += seconds_between_ghosts;
  }
  ghosts.push_back(state);
  // The old path goes on for as long as it did, even if the new one has ended.
  input.until(end, old_path);
}

std::optional<std::size_t> before_last_jump(const Playthrough& playthrough) {
  for (std::size_t moment = playthrough.cursor(); moment > 0; --moment) {
    const Moment& jumped = playthrough.history()[moment];
    if (jumped.events.has(Event::jump) && !jumped.after_cut) return moment - 1;
  }
  return std::nullopt;
}

} // namespace hangtime
