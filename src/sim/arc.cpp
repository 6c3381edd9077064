// A jump is designed from its result: height and time in, gravity and launch speed out.
#include "arc.hpp"

#include "numbers.hpp"

#include <sstream>
#include <stdexcept>

namespace hangtime {
namespace {

struct Arc {
  double gravity;
  double launch_speed;
};

/// The parabola that peaks at height h after time t.
Arc bare_arc(const Tuning& tuning) {
  const double h = tuning.jump_height;
  const double t = tuning.jump_time_to_apex;
  return {.gravity = 2 * h / (t * t), .launch_speed = 2 * h / t};
}

/// The same height and time when the last of the rise is under lighter gravity.
Arc arc_with_hang(const Tuning& tuning) {
  const Arc bare = bare_arc(tuning);
  const double u = bare.launch_speed;
  const double a = tuning.jump_apex_speed;
  if (a >= u) return {bare.gravity / tuning.jump_apex_gravity_scale, u};
  // With k = 1/scale - 1, the time gives g·t = v + a·k and the height 2·g·h = v² + a²·k.
  const double k = 1 / tuning.jump_apex_gravity_scale - 1;
  const double v = (u + std::sqrt(u * u + 4 * a * k * (u - a))) / 2;
  return {.gravity = (v + a * k) / tuning.jump_time_to_apex, .launch_speed = v};
}

double stepped_height(Arc arc, double dt, const Tuning& tuning) {
  double height = 0;
  double vy = -arc.launch_speed;
  while ((vy = rise_with_hang(vy, arc.gravity, dt, tuning)) < 0) height -= to_grain(vy * dt);
  return height;
}

/// Stepping takes a tick's gravity before the first move, so a true arc falls short by about half a
/// tick of launch speed. Bisect for the slowest launch that does get there.
Arc exact_arc(const Tuning& tuning, double dt) {
  const Arc smooth = arc_with_hang(tuning);
  double too_slow = smooth.launch_speed;
  double enough = smooth.launch_speed + 2 * smooth.gravity * dt;
  for (int halving = 0; halving < 40; ++halving) {
    const double middle = (too_slow + enough) / 2;
    const bool reaches = stepped_height({smooth.gravity, middle}, dt, tuning) >= tuning.jump_height;
    (reaches ? enough : too_slow) = middle;
  }
  return {smooth.gravity, enough};
}

void check_ranges(const Tuning& tuning) {
  for (const Tunable& tunable : tunables()) {
    const double value = tunable.get(tuning);
    if (value >= tunable.least && value <= tunable.most) continue;
    std::ostringstream message;
    message << tunable.key << " is " << value << "; it must be from " << tunable.least << " to " << tunable.most;
    throw std::invalid_argument(message.str());
  }
}

} // namespace

Physics::Physics(const Tuning& tuning) : tuning_(tuning) {
  check_ranges(tuning);
  dt_ = 1.0 / tuning.tick_rate;
  const Arc arc = tuning.jump_exact ? exact_arc(tuning, dt_) : bare_arc(tuning);
  gravity_ = arc.gravity;
  launch_speed_ = arc.launch_speed;
  // Not from the solved gravity, which a hang raises: the fall would take back the time it adds.
  fall_gravity_ = bare_arc(tuning).gravity * tuning.fall_gravity_scale;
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
