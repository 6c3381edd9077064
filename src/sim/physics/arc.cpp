// A jump is designed from its result: height and time in, gravity and launch speed out.
#include "sim/physics/arc.hpp"

#include "hangtime/math.hpp"

namespace hangtime {

/// The parabola that peaks at height h after time t.
Arc bare_arc(const Tuning& tuning) {
  const double h = tuning.jump_height;
  const double t = tuning.jump_time_to_apex;
  return {.gravity = 2 * h / (t * t), .launch_speed = 2 * h / t};
}

/// The same with a straight line first, at the launch speed, for `hold` of the time.
Arc bare_arc_with_hold(const Tuning& tuning, double hold) {
  const double h = tuning.jump_height;
  const double t = tuning.jump_time_to_apex;
  return hold == 0 ? bare_arc(tuning) : Arc{2 * h / (t * t - hold * hold), 2 * h / (t + hold)};
}

/// The gravity for one tick of a held jump that is still rising. The tick that enters the hang gets some
/// of each strength: otherwise the height would leap about as the launch changes, and none might fit.
double with_hang(double gravity, double vy, double dt, const Tuning& tuning) {
  const double speed_above_hang = -vy - tuning.jump_apex_speed;
  if (speed_above_hang >= gravity * dt) return gravity;
  const double share_in_hang = 1 - std::max(speed_above_hang, 0.0) / (gravity * dt);
  return gravity * (1 - share_in_hang * (1 - tuning.jump_apex_gravity_scale));
}

/// The same height and time when the last of the rise is under lighter gravity.
static Arc arc_with_hang(const Tuning& tuning, double hold) {
  const Arc bare = bare_arc_with_hold(tuning, hold);
  const double u = bare.launch_speed;
  const double a = tuning.jump_apex_speed;
  if (a >= u) return {bare.gravity / tuning.jump_apex_gravity_scale, u}; // The whole rise hangs.
  // With k = 1/scale - 1, the time gives g·t = v + a·k and the height 2·g·h = v² + a²·k.
  // Putting the one into the other leaves a quadratic in v. A hold takes its time from t, and v times that from h.
  const double k = 1 / tuning.jump_apex_gravity_scale - 1;
  const double t = tuning.jump_time_to_apex;
  const double b = u - 2 * a * k * hold / (t + hold);
  const double v = (b + std::sqrt(b * b + 4 * a * k * (u - a * ((t - hold) / (t + hold))))) / 2;
  return {.gravity = (v + a * k) / (t - hold), .launch_speed = v};
}

static double stepped_height(Arc arc, double dt, int hold_ticks, const Tuning& tuning) {
  double height = hold_ticks * to_grain(arc.launch_speed * dt);
  double vy = -arc.launch_speed;
  while ((vy += with_hang(arc.gravity, vy, dt, tuning) * dt) < 0) height -= to_grain(vy * dt);
  return height;
}

/// Stepping takes a tick's gravity before the first move, so a true arc falls short by about half a
/// tick of launch speed. Bisect for the slowest launch that does get there.
Arc exact_arc(const Tuning& tuning, double dt, int hold_ticks) {
  const Arc smooth = arc_with_hang(tuning, hold_ticks * dt);
  double too_slow = smooth.launch_speed;
  double enough = smooth.launch_speed + 2 * smooth.gravity * dt;
  for (int halving = 0; halving < 40; ++halving) {
    const double middle = (too_slow + enough) / 2;
    const bool reaches = stepped_height({smooth.gravity, middle}, dt, hold_ticks, tuning) >= tuning.jump_height;
    (reaches ? enough : too_slow) = middle;
  }
  return {smooth.gravity, enough};
}

double speed_to_reach(double height, const Physics& physics) {
  const double g = physics.gravity();
  const double dt = physics.dt();
  const double aim = std::max(height, 0.0) + 0.02; // Rounding must never leave it short.
  // n rising ticks cover n·v·dt - g·dt²·n(n+1)/2.
  const double n = std::max(1.0, std::rint(std::sqrt(2 * aim / g) / dt));
  return aim / (n * dt) + g * dt * (n + 1) / 2;
}

} // namespace hangtime
