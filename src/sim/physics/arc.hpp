// The way up, shared by the tick that flies it and the code that designs it.
#pragma once

#include "hangtime/physics.hpp"
#include "sim/private.hpp"

namespace hangtime {

struct Arc {
  double gravity;
  double launch_speed;
};

Arc bare_arc(const Tuning& tuning);
Arc bare_arc_with_hold(const Tuning& tuning, double hold);
Arc exact_arc(const Tuning& tuning, double dt, int hold_ticks);
double with_hang(double gravity, double vy, double dt, const Tuning& tuning);
/// The upward speed that peaks at `height` when stepped under plain rising gravity.
double speed_to_reach(double height, const Physics& physics);

} // namespace hangtime
