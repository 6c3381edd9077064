// Moves some keys of a tuning so that it misses a log by less.
#pragma once

#include "hangtime/physics.hpp"

#include <functional>
#include <vector>

namespace hangtime {

/// Runs a physics and gives its distance from the log at each of some points, always the same ones.
using Misses = std::function<std::vector<double>(const Physics&)>;
using Keys = std::vector<const Tunable*>;

struct Trial {
  Tuning tuning;
  /// The sum of the squares of its misses.
  double cost = 0;
};

Trial try_tuning(const Misses& misses, const Tuning& tuning);
/// With the key at `value`, or at the nearest value in its range.
Tuning with_key(Tuning tuning, const Tunable& key, double value);
/// The Levenberg-Marquardt method, within each key's range. It finds the nearest minimum, which may not be the lowest.
Trial refine(const Misses& misses, Tuning tuning, const Keys& keys, int most_steps = 12);

} // namespace hangtime
