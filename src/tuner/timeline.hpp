// The tuner's hold on time: freeze, step, slow motion, scrub, and the trail of what would happen.
#pragma once

#include "game/gameplay.hpp"
#include "playthrough/future.hpp"

namespace hangtime {

class Timeline {
public:
  explicit Timeline(Gameplay& gameplay) : gameplay_(gameplay) {}

  [[nodiscard]] bool is_frozen() const { return frozen_; }
  [[nodiscard]] double slow_motion() const { return slow_motion_; }
  void set_frozen(bool frozen) { frozen_ = frozen; }
  void next_slow_motion() { slow_motion_ = slow_motion_ > 0.2 ? slow_motion_ / 2 : 1; }
  /// Each of these freezes. Forwards past the newest moment runs one tick.
  void step(int ticks);
  void go_to(std::size_t moment);
  /// False if there has been no jump.
  bool go_to_last_jump();

  /// Call after the ticks of a frame.
  void draw_trail();

private:
  Gameplay& gameplay_;
  Future future_;
  bool frozen_ = false;
  double slow_motion_ = 1;
};

} // namespace hangtime
