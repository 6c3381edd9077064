// A first search compares short moves and shrugs off large misses, so that walls and steps cannot mislead it. They then
// stand out, and a second search fits the positions in the rest of the log.
#include "fit/methods.hpp"
#include "fit/shape.hpp"
#include "fit/stretches.hpp"
#include "hangtime/step.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hangtime {
namespace {

using Usable = std::map<Axis, std::vector<Stretch>>;

/// A log may begin at a run. A slower start is taken for one from a stand.
double starting_speed(const MovementLog& log, const Physics& physics) {
  const double speed = pace_of(log, 0, window_of(log)).speed;
  const double first_move = log.rows[1].position.x - log.rows[0].position.x;
  const bool is_steady = std::abs(first_move - speed * log.rows[1].time) < 4 * log.noise + 0.1 * std::abs(first_move);
  return is_steady && std::abs(speed) > physics.tuning().run_max_speed / 2 ? std::clamp(speed, -5000.0, 5000.0) : 0;
}

FlatRun run_on_flat_floor(const MovementLog& log, const Physics& physics) {
  // After every tick the player is put back in the middle.
  constexpr int columns = 64;
  constexpr double middle = columns * tile_size / 2;
  static const Level floor{{columns, 1, std::vector(columns, Tile::solid), Vec2{middle, 0}}};
  State state = start_state(floor, physics);
  state.player.velocity.x = starting_speed(log, physics);

  const long ticks_a_frame = std::lround(physics.tuning().tick_rate / log.frame_rate);
  FlatRun run;
  run.reserve(log.rows.size());
  double x = 0;
  long tick = -ticks_a_frame;
  for (const MovementLog::Row& row : log.rows) {
    for (; tick < row.frame * ticks_a_frame; ++tick) {
      step(floor, physics, state, row.buttons);
      if (row.is_at_wall) state.player.velocity.x = 0;
      x += row.is_at_wall ? 0 : state.player.position.x - middle;
      state.player.position.x = middle;
    }
    if (row.hits_ceiling) state.player.velocity.y = 0;
    run.push_back({x, state.player.position.y});
  }
  return run;
}

/// With Cauchy's loss: a miss of more than `fair` counts for less and less.
Misses misses_of_moves(const MovementLog& log, Axis axis, const std::vector<Stretch>& stretches, double fair) {
  return [&log, axis, stretches, fair](const Physics& physics) {
    const FlatRun run = run_on_flat_floor(log, physics);
    const std::size_t span = window_of(log);
    std::vector<double> misses;
    for (const Stretch rows : stretches) {
      for (std::size_t row = rows.first + span; row <= rows.last; row += 1 + span / 5) {
        const Vec2 theirs = log.rows[row].position - log.rows[row - span].position;
        const double miss = along(axis, run[row] - run[row - span] - theirs) / std::numbers::sqrt2 / fair;
        misses.push_back(std::copysign(fair * std::sqrt(std::log1p(miss * miss)), miss));
      }
    }
    return misses;
  };
}

/// What to add to the run to lay these rows of it over the log.
double offset_over(const MovementLog& log, const FlatRun& run, Axis axis, Stretch rows) {
  double sum = 0;
  for (std::size_t row = rows.first; row <= rows.last; ++row) sum += along(axis, log.rows[row].position - run[row]);
  return sum / static_cast<double>(rows.last - rows.first + 1);
}

/// Each few seconds are laid over the log afresh, so that drift in a long log does not outweigh the shape of a move.
void add_misses_of_positions(const MovementLog& log, const FlatRun& run, Axis axis, Stretch rows,
                             std::vector<double>& misses) {
  const std::size_t piece = log.rows_in(4);
  for (std::size_t first = rows.first; first <= rows.last; first += piece) {
    const std::size_t last = std::min(first + piece - 1, rows.last);
    const double offset = offset_over(log, run, axis, {first, last});
    for (std::size_t row = first; row <= last; ++row)
      misses.push_back(along(axis, run[row] - log.rows[row].position) + offset);
  }
}

MechanicSearch search_of_positions(const MovementLog& log, const std::vector<Axis>& axes, const Usable& usable) {
  Mechanics mechanics;
  for (const Axis axis : axes) {
    for (const Mechanic* mechanic : mechanics_for(axis, log.pressed)) mechanics.push_back(mechanic);
  }
  const auto misses_of = [&log, axes, usable](const Physics& physics) {
    const FlatRun run = run_on_flat_floor(log, physics);
    std::vector<double> misses;
    for (const Axis axis : axes) {
      for (const Stretch rows : usable.at(axis)) add_misses_of_positions(log, run, axis, rows, misses);
    }
    return misses;
  };
  return {log, mechanics, misses_of, 0.3};
}

Tuning first_guess(const MovementLog& log, Tuning tuning, const std::vector<Axis>& axes) {
  if (const std::vector<Hop> hops = hops_in(log); !hops.empty() && axes.front() == Axis::y) {
    const Hop& high = hops[hops.size() / 4];
    tuning = with_key(tuning, *find_tunable("jump.height"), high.height);
    tuning =
        with_key(tuning, *find_tunable("jump.time_to_apex"), log.rows[high.apex].time - log.rows[high.take_off].time);
  }
  if (const double speed = std::abs(fastest_pace(log).speed); speed > 0)
    tuning = with_key(tuning, *find_tunable("run.max_speed"), speed);
  return tuning;
}

void fit_moves(Fit& fit, const std::vector<Axis>& axes, const Usable& usable) {
  const MovementLog& log = fit.log;
  std::vector<MechanicSearch> searches;
  for (const Axis axis : axes) {
    const double top_speed = axis == Axis::x ? fit.tuning.run_max_speed : Physics{fit.tuning}.launch_speed();
    const double fair = 0.008 * top_speed + 3 * log.noise + 0.1;
    searches.emplace_back(log, mechanics_for(axis, log.pressed), misses_of_moves(log, axis, usable.at(axis), fair),
                          0.02);
  }
  // The axes are nearly independent, but a running jump and a dash need each to know of the other.
  for (const MechanicSearch& search : searches) fit.tuning = search.fit_roughly(fit.tuning);
  for (const MechanicSearch& search : searches) fit.tuning = search.fit(fit.tuning);
  if (fit.tuning.dash_enabled || fit.tuning.sprint_enabled) fit.tuning = searches.front().fit(fit.tuning);
}

void refuse_if_little_is_left(const Fit& fit, Axis axis, const std::vector<Stretch>& stretches) {
  const MovementLog& log = fit.log;
  const auto moving_rows = [&](Stretch rows) {
    int count = 0;
    for (std::size_t row = rows.first + window_of(log); row <= rows.last; ++row)
      count +=
          std::abs(along(axis, log.rows[row].position - log.rows[row - window_of(log)].position)) > 6 * log.noise + 1
              ? 1
              : 0;
    return count;
  };
  int usable = 0;
  for (const Stretch rows : stretches) usable += moving_rows(rows);
  if (fit.left_out.empty() || (!stretches.empty() && usable * 4 >= moving_rows({0, log.rows.size() - 1}))) return;
  const Fit::LeftOut& first = fit.left_out.front();
  log.fail_at(
      first.rows.first,
      fmt::format("from here {}, and too little of the log is left to fit; record on a flat floor, away from walls",
                  first.why));
}

/// What spoils y spoils x too, since running differs in the air. A wall spoils only x.
Usable leave_out_obstacles(Fit& fit, const std::vector<Axis>& axes) {
  const FlatRun run = run_on_flat_floor(fit.log, Physics{fit.tuning});
  Usable usable;
  fit.left_out.clear();
  for (const Axis axis : {Axis::y, Axis::x}) {
    const bool is_fitted = std::find(axes.begin(), axes.end(), axis) != axes.end();
    if (!is_fitted && axis == Axis::x) continue;
    for (Fit::LeftOut rows : obstacles_in(fit.log, run, axis)) {
      if (!is_fitted) rows.why = "the character leaves the floor, and the log has no jump button";
      fit.left_out.push_back(rows);
    }
    usable[axis] = usable_stretches(fit.log, fit.left_out);
    if (is_fitted) refuse_if_little_is_left(fit, axis, usable[axis]);
  }
  return usable;
}

/// A game nearly always takes one tick for each frame of its log, but some take two.
void try_twice_the_ticks(Fit& fit, const std::vector<MechanicSearch>& searches) {
  const auto badness_of = [&](const Tuning& tuning) {
    double sum = 0;
    for (const MechanicSearch& search : searches) sum += search.badness(tuning);
    return sum;
  };
  if (fit.tuning.tick_rate > 72 || badness_of(fit.tuning) < 2) return;
  Tuning finer = fit.tuning;
  finer.tick_rate *= 2;
  for (const MechanicSearch& search : searches) finer = search.fit_roughly(finer);
  if (badness_of(finer) > badness_of(fit.tuning) / 2) return;
  for (const MechanicSearch& search : searches) finer = search.fit(finer);
  if (badness_of(finer) < 1) fit.tuning = finer;
}

} // namespace

void fit_with_buttons(Fit& fit, const std::vector<Axis>& axes, const Tuning& under) {
  const MovementLog& log = fit.log;
  Usable usable{{Axis::x, usable_stretches(log, walls_in(log))}, {Axis::y, usable_stretches(log, ceilings_in(log))}};
  fit.tuning = first_guess(log, fit.tuning, axes);
  fit_moves(fit, axes, usable);
  usable = leave_out_obstacles(fit, axes);
  if (!fit.left_out.empty()) {
    // They have pulled the first search a little.
    fit_moves(fit, axes, usable);
    usable = leave_out_obstacles(fit, axes);
  }

  std::vector<MechanicSearch> searches;
  searches.reserve(axes.size());
  for (const Axis axis : axes) searches.push_back(search_of_positions(log, {axis}, usable));
  for (const MechanicSearch& search : searches) fit.tuning = search.fit(fit.tuning);
  try_twice_the_ticks(fit, searches);
  // Both axes at once: a landing that is a tick off hardly shows in y, but may show in x.
  fit.tuning = search_of_positions(log, axes, usable).rounded(fit.tuning);
  for (const MechanicSearch& search : searches) fit.tuning = search.judge(fit.tuning, under, fit.evidences);

  // The error is that of a run which is laid over the log once, where each stretch begins.
  const FlatRun run = run_on_flat_floor(log, Physics{fit.tuning});
  for (const Axis axis : axes) {
    for (const Stretch rows : usable[axis]) {
      const double offset =
          offset_over(log, run, axis, {rows.first, rows.first + (log.noise > 0.05 ? window_of(log) : 0)});
      for (std::size_t row = rows.first; row <= rows.last; ++row)
        fit.fitted_along(axis)[row] = along(axis, run[row]) + offset;
    }
  }
}

} // namespace hangtime
