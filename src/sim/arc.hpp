// The way up, shared by the tick that flies it and the code that designs it.
#pragma once

#include "hangtime/physics.hpp"

namespace hangtime {

/// The vertical speed one tick further into a held jump that is still rising.
inline double rise_with_hang(double vy, double gravity, double dt, const Tuning& tuning) {
  const double before_hang = -vy - tuning.jump_apex_speed;
  const double gain = gravity * dt;
  if (before_hang >= gain) return vy + gain;
  // The tick that enters the hang is split between the two gravities. Otherwise the height would
  // jump about as the launch speed changes, and no launch might hit the one asked for.
  const double unhung = before_hang > 0 ? before_hang : 0;
  return vy + unhung + (gain - unhung) * tuning.jump_apex_gravity_scale;
}

/// The upward speed that peaks at `height` when stepped under plain rising gravity.
double speed_to_reach(double height, const Physics& physics);

} // namespace hangtime
