// What can be seen in a log before any physics is tried on it.
#pragma once

#include "fit/log.hpp"

namespace hangtime {

/// The value that this share of them lie below. There must be some.
double quantile(std::vector<double> values, double share);

double noise_in(const MovementLog& log);
bool grows_upwards(const MovementLog& log);
/// True if each row has the position from before its buttons had their effect.
bool buttons_come_early(const MovementLog& log);
/// Sets `is_at_wall` in each row.
void mark_walls(MovementLog& log);
/// Sets `hits_ceiling`.
void mark_ceilings(MovementLog& log);

/// A rise and the fall after it. Either may be cut short by an end of the log.
struct Hop {
  /// The last row before the rise, the highest row, and the first after the fall.
  std::size_t take_off;
  std::size_t apex;
  std::size_t landing;
  /// The y that it rose from.
  double floor;
  double height;
  /// The rise stops dead, as at a ceiling or when the button is let go.
  bool ends_abruptly;
};
/// From the highest to the lowest.
std::vector<Hop> hops_in(const MovementLog& log);

/// A straight line through some rows' x against time.
struct Pace {
  std::size_t first = 0;
  std::size_t last = 0;
  double speed = 0;
  /// Its x at the time of the first row.
  double start = 0;
};
Pace pace_of(const MovementLog& log, std::size_t first, std::size_t last);
/// The longest run at the highest speed that lasts a moment. Its speed is 0 if the character never runs.
Pace fastest_pace(const MovementLog& log);

} // namespace hangtime
