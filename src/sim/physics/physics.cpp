// From the numbers that a tuner sets to those that a tick uses.
#include "sim/physics/arc.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <stdexcept>

namespace hangtime {

Physics::Physics(const Tuning& tuning) : tuning_(tuning) {
  for (const Tunable& tunable : tunables()) {
    const double value = tunable.get(tuning);
    if (value >= tunable.least && value <= tunable.most) continue;
    std::ostringstream message;
    message << tunable.key << " is " << value << "; it must be from " << tunable.least << " to " << tunable.most;
    throw std::invalid_argument(message.str());
  }
  dt_ = 1.0 / tuning.tick_rate;
  // Some of the rise must be left to slow down in.
  hold_ticks_ =
      static_cast<int>(std::min(std::rint(tuning.jump_hold_time / dt_), 0.9 * tuning.jump_time_to_apex / dt_));
  const Arc bare = bare_arc_with_hold(tuning, hold_ticks_ * dt_);
  const Arc arc = tuning.jump_exact ? exact_arc(tuning, dt_, hold_ticks_) : bare;
  gravity_ = arc.gravity;
  launch_speed_ = arc.launch_speed;
  // Not from the solved gravity, which a hang raises: the fall would take back the time it adds.
  fall_gravity_ = bare.gravity * tuning.fall_gravity_scale;
}

} // namespace hangtime
