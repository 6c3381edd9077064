// Real time fills an accumulator, and whole ticks empty it.
#pragma once

#include <algorithm>

namespace hangtime {

/// A longer frame is a stall. The rest of it is dropped, because catching up would play the game
/// while the player could not see it.
inline constexpr double longest_frame = 0.1;

class FixedStep {
public:
  /// How many ticks of `dt` are due after `seconds` more.
  int ticks_due(double seconds, double dt) {
    // Counted in ticks, so that a new tick rate neither rushes nor stalls.
    owed_ += std::clamp(seconds, 0.0, longest_frame) / dt;
    const int due = static_cast<int>(owed_ + 1e-9);
    owed_ = std::max(owed_ - due, 0.0);
    return due;
  }

  /// How far real time is into the next tick, from 0 to 1.
  [[nodiscard]] double alpha() const { return owed_; }

private:
  double owed_ = 0;
};

} // namespace hangtime
