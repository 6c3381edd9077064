#include "fit/shape.hpp"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

/// Less than this up or down may be noise.
double least_move(const MovementLog& log) { return std::max(8 * log.noise, tile_size / 8); }

/// The rows at which y turns round, with the ends of the first and last legs.
std::vector<std::size_t> turns_in(const MovementLog& log) {
  const auto y = [&](std::size_t row) { return log.rows[row].position.y; };
  std::vector<std::size_t> turns;
  std::size_t least = 0;
  std::size_t most = 0;
  int heading = 0;
  for (std::size_t row = 0; row < log.rows.size(); ++row) {
    if (y(row) < y(least)) least = row;
    if (y(row) > y(most)) most = row;
    if (heading <= 0 && y(row) > y(least) + least_move(log)) {
      turns.push_back(least);
      heading = 1;
      most = row;
    } else if (heading >= 0 && y(row) < y(most) - least_move(log)) {
      turns.push_back(most);
      heading = -1;
      least = row;
    }
  }
  if (heading != 0) turns.push_back(heading > 0 ? most : least);
  return turns;
}

/// When y first gets this share of the way from one row to another.
double time_at_share(const MovementLog& log, std::size_t from, std::size_t to, double share) {
  const auto done = [&](std::size_t row) {
    return (log.rows[row].position.y - log.rows[from].position.y) /
           (log.rows[to].position.y - log.rows[from].position.y);
  };
  std::size_t row = from + 1;
  while (done(row) < share) ++row;
  return std::lerp(log.rows[row - 1].time, log.rows[row].time, (share - done(row - 1)) / (done(row) - done(row - 1)));
}

/// The row nearest to `apex` that is at the floor, on the side where `bottom` is.
std::size_t foot_of_leg(const MovementLog& log, std::size_t apex, std::size_t bottom) {
  const double floor = log.rows[bottom].position.y - least_move(log) * 0.6;
  std::size_t row = apex;
  while (row != bottom && log.rows[row].position.y < floor) row = bottom > apex ? row + 1 : row - 1;
  return row;
}

bool stops_dead(const MovementLog& log, std::size_t take_off, std::size_t apex) {
  if (apex < take_off + 3) return false;
  const auto rise_in = [&](std::size_t row) { return log.rows[row - 1].position.y - log.rows[row].position.y; };
  const auto speed_in = [&](std::size_t row) { return rise_in(row) / (log.rows[row].time - log.rows[row - 1].time); };
  const double launch = std::max(speed_in(take_off + 1), speed_in(take_off + 2));
  // Gravity alone takes this share of the launch speed in the last two rows.
  const double share = 2.0 / static_cast<double>(apex - take_off);
  return rise_in(apex - 1) > 6 * log.noise && speed_in(apex - 1) > (0.25 + share) * launch;
}

/// Every position is in whole pixels, and none trembles while the character is on the floor.
bool is_only_rounded(const MovementLog& log) {
  const auto is_whole = [&](double ours) { return std::abs(std::remainder(log.to_its_pixels(ours), 1)) < 1e-6; };
  std::size_t level_rows = 0;
  std::size_t most_level_rows = 0;
  for (std::size_t row = 1; row < log.rows.size(); ++row) {
    const Vec2 position = log.rows[row].position;
    if (!is_whole(position.x) || !is_whole(position.y)) return false;
    level_rows = position.y == log.rows[row - 1].position.y ? level_rows + 1 : 0;
    most_level_rows = std::max(most_level_rows, level_rows);
  }
  return most_level_rows >= 20;
}

double worst_miss_of(const MovementLog& log, const Pace& pace) {
  double worst = 0;
  for (std::size_t row = pace.first; row <= pace.last; ++row) {
    const double x = pace.start + pace.speed * (log.rows[row].time - log.rows[pace.first].time);
    worst = std::max(worst, std::abs(log.rows[row].position.x - x));
  }
  return worst;
}

} // namespace

double quantile(std::vector<double> values, double share) {
  const auto at = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
  std::nth_element(values.begin(), at, values.end());
  return *at;
}

/// Movement is mostly parabolas, whose third differences are 0. What is left in those is noise, √20 times as large.
double noise_in(const MovementLog& log) {
  constexpr double median_of_a_normal = 0.6745;
  double noise = 0;
  for (const Axis axis : {Axis::x, Axis::y}) {
    std::vector<double> differences;
    for (std::size_t row = 3; row < log.rows.size(); ++row) {
      const auto at = [&](std::size_t back) { return along(axis, log.rows[row - back].position); };
      const bool is_even =
          log.rows[row].frame - log.rows[row - 3].frame == 3 * (log.rows[row].frame - log.rows[row - 1].frame);
      // Rounding to whole pixels is noise too, and shows only in movement.
      if (is_even && at(0) != at(1) && at(2) != at(3))
        differences.push_back(std::abs(at(0) - 3 * at(1) + 3 * at(2) - at(3)));
    }
    if (differences.size() >= 8)
      noise = std::max(noise, quantile(differences, 0.5) / median_of_a_normal / std::sqrt(20.0));
  }
  // Rounding alone repeats in patterns, which the median takes for more noise than it is.
  return is_only_rounded(log) ? std::min(noise, 1 / std::sqrt(12.0) / log.to_its_pixels(1)) : noise;
}

/// Whether rising or falling, a character is slower in the upper half of the way.
bool grows_upwards(const MovementLog& log) {
  const std::vector<std::size_t> turns = turns_in(log);
  double votes = 0;
  for (std::size_t turn = 1; turn < turns.size(); ++turn) {
    const auto time_at = [&](double share) { return time_at_share(log, turns[turn - 1], turns[turn], share); };
    const double first_half = time_at(0.5) - time_at(0.1);
    const double second_half = time_at(0.9) - time_at(0.5);
    // A leg with a rest on a step in it is no flight.
    if (std::max(first_half, second_half) > 3 * std::min(first_half, second_half)) continue;
    const bool grows = log.rows[turns[turn]].position.y > log.rows[turns[turn - 1]].position.y;
    votes += (second_half - first_half) / (second_half + first_half) * (grows ? 1 : -1);
  }
  return votes > 0;
}

bool buttons_come_early(const MovementLog& log) {
  const auto rise = [&](std::size_t row) { return log.rows[row - 1].position.y - log.rows[row].position.y; };
  int votes = 0;
  for (std::size_t row = 1; row + 1 < log.rows.size(); ++row) {
    const bool is_press = log.rows[row].buttons.without(log.rows[row - 1].buttons).has(Button::jump);
    if (!is_press || rise(row + 1) < std::max(4 * log.noise, 0.5)) continue;
    votes += std::abs(rise(row)) < rise(row + 1) / 3 ? 1 : -1;
  }
  return votes > 0;
}

void mark_walls(MovementLog& log) {
  std::vector<MovementLog::Row>& rows = log.rows;
  const double chance = 5 * log.noise + 0.2;
  const auto heading = [&](std::size_t row) {
    return static_cast<int>(rows[row].buttons.has(Button::right)) -
           static_cast<int>(rows[row].buttons.has(Button::left));
  };
  const std::size_t moment = log.rows_in(0.05) + 1;
  // Even on ice, a push would show by then.
  constexpr double feeblest_acceleration = 50;
  const std::size_t long_push = moment + log.rows_in(std::sqrt(2 * chance / feeblest_acceleration));
  for (std::size_t first = 0, end = 0; first < rows.size(); first = end) {
    // Rows from `first` up to `end` are at one x.
    std::size_t pushes_on_floor = 0;
    for (; end < rows.size() && std::abs(rows[end].position.x - rows[first].position.x) < chance; ++end) {
      const bool is_level = std::abs(rows[end].position.y - rows[end - std::min(end, moment)].position.y) < chance;
      if (heading(end) != 0 && is_level) ++pushes_on_floor;
    }
    const double arrival = rows[first].position.x - rows[first - std::min(first, moment)].position.x;
    const auto move_in = [&](std::size_t row) { return std::abs(rows[row].position.x - rows[row - 1].position.x); };
    const bool is_cut_short = first >= 2 && move_in(first) < move_in(first - 1) - chance;
    const int pushes = end > first + moment ? heading(is_cut_short ? first : first + 1) : 0;
    const bool ran_into_it = arrival * pushes > 2 * chance;
    if (!ran_into_it && pushes_on_floor <= long_push) continue;
    // A character who turns away stays within the noise for a row or two more.
    const int towards = ran_into_it ? pushes : 0;
    for (std::size_t row = first; row < end && heading(row) * towards >= 0; ++row) rows[row].is_at_wall = true;
  }
}

void mark_ceilings(MovementLog& log) {
  for (const Hop& hop : hops_in(log)) {
    const bool is_held = hop.landing > hop.apex && log.rows[hop.apex + 1].buttons.has(Button::jump);
    log.rows[hop.apex].hits_ceiling = hop.ends_abruptly && is_held;
  }
}

std::vector<Hop> hops_in(const MovementLog& log) {
  const auto y = [&](std::size_t row) { return log.rows[row].position.y; };
  const std::vector<std::size_t> turns = turns_in(log);
  std::vector<Hop> hops;
  for (std::size_t turn = 1; turn < turns.size(); ++turn) {
    const std::size_t apex = turns[turn];
    if (y(apex) > y(turns[turn - 1])) continue;
    const std::size_t take_off = foot_of_leg(log, apex, turns[turn - 1]);
    const std::size_t landing = turn + 1 < turns.size() ? foot_of_leg(log, apex, turns[turn + 1]) : apex;
    std::vector<double> on_floor;
    for (std::size_t row = take_off - std::min(take_off, log.rows_in(0.3)); row <= take_off; ++row) {
      if (std::abs(y(row) - y(take_off)) < least_move(log)) on_floor.push_back(y(row));
    }
    // With no rest before it, the lowest row may be some way off the floor; the landing may show where that is.
    const double floor = on_floor.size() >= 3 ? quantile(on_floor, 0.5) : std::max(y(take_off), y(landing));
    hops.push_back({take_off, apex, landing, floor, floor - y(apex), stops_dead(log, take_off, apex)});
  }
  std::stable_sort(hops.begin(), hops.end(),
                   [](const Hop& one, const Hop& other) { return one.height > other.height; });
  return hops;
}

Pace pace_of(const MovementLog& log, std::size_t first, std::size_t last) {
  const auto count = static_cast<double>(last - first + 1);
  const auto point = [&](std::size_t row) { return Vec2{log.rows[row].time, log.rows[row].position.x}; };
  Vec2 mean;
  for (std::size_t row = first; row <= last; ++row) mean = mean + point(row) * (1 / count);
  Vec2 moments;
  for (std::size_t row = first; row <= last; ++row) moments = moments + (point(row) - mean) * (point(row).x - mean.x);
  const double speed = moments.y / moments.x;
  return {first, last, speed, mean.y - speed * (mean.x - point(first).x)};
}

Pace fastest_pace(const MovementLog& log) {
  const std::size_t moment = std::clamp<std::size_t>(log.rows_in(0.3), 3, log.rows.size() - 1);
  const auto distance = [&](const Pace& it) {
    return std::abs(it.speed) * (log.rows[it.last].time - log.rows[it.first].time);
  };
  Pace fastest;
  for (std::size_t first = 0; first + moment < log.rows.size(); ++first) {
    const Pace pace = pace_of(log, first, first + moment);
    const bool is_a_run =
        distance(pace) > least_move(log) && worst_miss_of(log, pace) < 3 * log.noise + distance(pace) / 20;
    if (is_a_run && std::abs(pace.speed) > std::abs(fastest.speed)) fastest = pace;
  }
  // The fastest moment is partly luck. Widen it for as long as the speed stays the same, which evens the noise out.
  const auto widen = [&](std::size_t first, std::size_t last) {
    const Pace wider = pace_of(log, first, last);
    const bool holds = last - first <= 10 * moment && worst_miss_of(log, wider) < 3 * log.noise + 0.1;
    if (holds) fastest = wider;
    return holds;
  };
  for (bool widened = fastest.speed != 0; widened;) {
    widened = fastest.last + 1 < log.rows.size() && widen(fastest.first, fastest.last + 1);
    widened = (fastest.first > 0 && widen(fastest.first - 1, fastest.last)) || widened;
  }
  return fastest;
}

} // namespace hangtime
