// The running game. Every change to it is one of the calls below, so a log of them is a recording.
#pragma once

#include "formats/level_file.hpp"
#include "formats/trace.hpp"
#include "playthrough/history.hpp"
#include "playthrough/recorder.hpp"

namespace hangtime {

using SharedLevel = std::shared_ptr<const LevelFile>;

/// Those who are told of everything that happens. Either may be null.
struct Observers {
  TraceWriter* trace = nullptr;
  Recorder* recorder = nullptr;
};

class Playthrough {
public:
  Playthrough(SharedLevel level, const Physics& physics, Observers observers = {});

  Events tick(Buttons buttons);
  /// Starts another level, and forgets the history.
  void begin(SharedLevel level, const Physics& physics);
  void restart();
  /// These three change the world under the player. The physics is that with the level's dials at rest.
  void set_physics(const Physics& physics);
  void set_level(SharedLevel level);
  void turn_dials(const DialSetting& setting);
  void place(Vec2 feet);
  /// The next tick is a death, even for a player who cannot die.
  void give_up();
  /// Goes to a moment of the history, keeping the present physics and level. The dials go back to how they stood.
  /// The moments after it stay until the next tick.
  void rewind(std::size_t moment);

  [[nodiscard]] const State& state() const { return state_; }
  /// The state before the last tick, to draw in between.
  [[nodiscard]] const State& previous() const { return previous_; }
  [[nodiscard]] const SharedLevel& file() const { return file_; }
  [[nodiscard]] const Level& level() const { return file_->level; }
  /// As the dials make it.
  [[nodiscard]] const Physics& physics() const { return physics_; }
  [[nodiscard]] const Physics& physics_at_rest() const { return at_rest_; }
  [[nodiscard]] const DialSetting& dials() const { return dials_; }
  [[nodiscard]] const History& history() const { return history_; }
  /// Where in the history the state is.
  [[nodiscard]] std::size_t cursor() const { return cursor_; }

private:
  void apply_dials(const DialSetting& setting);
  void settle_state();

  SharedLevel file_;
  Physics at_rest_;
  DialSetting dials_;
  Physics physics_;
  Observers observers_;
  State state_;
  State previous_;
  History history_;
  std::size_t cursor_ = 0;
  bool cut_ = false;
};

} // namespace hangtime
