#include "analysis/arc_fit.hpp"

#include "analysis/measure.hpp"

#include <cmath>

namespace hangtime {

/// Gives the key the least value, in steps of 1 / `steps`, at which the arc `is_enough`.
template <class Test> static void fit_key(Tuning& tuning, std::string_view name, double steps, Test is_enough) {
  const Tunable& key = *find_tunable(name);
  double too_little = std::ceil(key.least * steps) - 1;
  double enough = std::floor(key.most * steps);
  while (enough - too_little > 1) {
    const double middle = std::floor((too_little + enough) / 2);
    key.set(tuning, middle / steps);
    (is_enough(running_arc(Physics{tuning})) ? enough : too_little) = middle;
  }
  key.set(tuning, enough / steps);
}

Tuning with_apex_at(Tuning tuning, Vec2 apex) {
  fit_key(tuning, "jump.time_to_apex", 200, [&](const auto& arc) { return apex_of(arc).x >= apex.x; });
  fit_key(tuning, "jump.height", 1, [&](const auto& arc) { return apex_of(arc).y <= apex.y + 0.5; });
  return tuning;
}

Tuning with_landing_at(Tuning tuning, double x) {
  fit_key(tuning, "fall.gravity_scale", 100, [&](const auto& arc) { return arc.back().x <= x; });
  return tuning;
}

} // namespace hangtime
