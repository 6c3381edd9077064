#include "fit/least_squares.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace hangtime {
namespace {

using Numbers = std::vector<double>;

double dot(const Numbers& one, const Numbers& other) {
  return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

/// How large the key is, for the size of a step. Never 0.
double size_of(const Tunable& key, const Tuning& tuning) { return key.get(tuning) + key.most / 200; }

/// How the misses change as the key grows by its own size.
Numbers slope_of(const Misses& misses, const Tuning& tuning, const Tunable& key, const Numbers& here) {
  const double value = key.get(tuning);
  const double share = value + 0.001 * size_of(key, tuning) > key.most ? -0.001 : 0.001;
  Numbers slope = misses(Physics{with_key(tuning, key, value + share * size_of(key, tuning))});
  for (std::size_t point = 0; point < slope.size(); ++point) slope[point] = (slope[point] - here[point]) / share;
  // A key that is being pushed past an end of its range sits this step out.
  const double pushed = -dot(slope, here);
  if ((value >= key.most && pushed > 0) || (value <= key.least && pushed < 0)) slope.assign(slope.size(), 0);
  return slope;
}

/// Each row is an equation, with its right side last. Damping makes the matrix positive definite, so no pivot is 0.
Numbers solve_damped(std::vector<Numbers> rows, double damping) {
  const std::size_t count = rows.size();
  for (std::size_t row = 0; row < count; ++row) rows[row][row] += damping * (rows[row][row] + 1);
  for (std::size_t pivot = 0; pivot < count; ++pivot) {
    for (std::size_t row = 0; row < count; ++row) {
      const double times = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
      for (std::size_t column = pivot; column <= count; ++column) rows[row][column] -= times * rows[pivot][column];
    }
  }
  Numbers solution;
  for (std::size_t row = 0; row < count; ++row) solution.push_back(rows[row][count] / rows[row][row]);
  return solution;
}

std::vector<Numbers> normal_equations(const Misses& misses, const Tuning& tuning, const Keys& keys,
                                      const Numbers& here) {
  std::vector<Numbers> slopes;
  for (const Tunable* key : keys) slopes.push_back(slope_of(misses, tuning, *key, here));
  std::vector<Numbers> rows(keys.size());
  for (std::size_t row = 0; row < keys.size(); ++row) {
    for (const Numbers& slope : slopes) rows[row].push_back(dot(slopes[row], slope));
    rows[row].push_back(-dot(slopes[row], here));
  }
  return rows;
}

Tuning stepped_by(Tuning tuning, const Keys& keys, const Numbers& shares) {
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const Tunable& key = *keys[index];
    const double share = std::isfinite(shares[index]) ? std::clamp(shares[index], -0.5, 1.0) : 0;
    tuning = with_key(tuning, key, key.get(tuning) + share * size_of(key, tuning));
  }
  return tuning;
}

} // namespace

Trial try_tuning(const Misses& misses, const Tuning& tuning) {
  const Numbers found = misses(Physics{tuning});
  return {tuning, dot(found, found)};
}

Tuning with_key(Tuning tuning, const Tunable& key, double value) {
  key.set(tuning, std::clamp(value, key.least, key.most));
  return tuning;
}

Trial refine(const Misses& misses, Tuning tuning, const Keys& keys, int most_steps) {
  Numbers here = misses(Physics{tuning});
  double cost = dot(here, here);
  double damping = 1e-4;
  for (int step = 0; step < most_steps; ++step) {
    const std::vector<Numbers> equations = normal_equations(misses, tuning, keys, here);
    const double before = cost;
    for (int attempt = 0; attempt < 5 && cost == before; ++attempt) {
      const Tuning next = stepped_by(tuning, keys, solve_damped(equations, damping));
      Numbers there = misses(Physics{next});
      const bool is_better = dot(there, there) < cost;
      damping = is_better ? std::max(damping / 10, 1e-7) : damping * 20;
      if (!is_better) continue;
      tuning = next;
      here = std::move(there);
      cost = dot(here, here);
    }
    if (cost >= 0.998 * before) break;
  }
  return {tuning, cost};
}

} // namespace hangtime
