// How a physics moves, found by running it on level ground.
#pragma once

#include "hangtime/geometry.hpp"
#include "hangtime/physics.hpp"
#include "hangtime/signals.hpp"

#include <optional>
#include <span>
#include <vector>

namespace hangtime {

/// What has not happened after two minutes is given as nothing.
struct Measures {
  /// The two formulas: 2h/t² and -2h/t.
  double gravity = 0;
  double jump_velocity = 0;

  double jump_height = 0;
  double time_to_apex = 0;
  std::optional<double> air_time;
  double running_jump_height = 0;
  double tap_height = 0;
  /// Of a held jump at top speed.
  std::optional<double> jump_distance;
  std::optional<double> time_to_max_speed;
  std::optional<double> stopping_distance;
  /// With one jump and the assists, but no dash, wall or air jump.
  std::optional<double> widest_gap;
  double highest_ledge = 0;
  double highest_one_way = 0;

  /// The path of the feet at top speed, from the take-off.
  std::vector<Vec2> full_arc;
  std::vector<Vec2> tap_arc;
  /// Time and speed of a start from rest, a moment at top speed, and a stop.
  std::vector<Vec2> speed_curve;
};

/// Holds the run button, if there is one.
Measures measure(const Physics& physics);
/// Moves as `tuning` does while the run button is left alone.
Tuning without_run_button(Tuning tuning);

/// Only the speed curve, the time to top speed and the stopping distance.
Measures measure_start_and_stop(const Physics& physics);

struct JumpMeasures {
  std::vector<Vec2> arc{Vec2{}};
  double height = 0;
  double time_to_apex = 0;
  std::optional<double> air_time{};
};

/// One jump, made while running right at `speed`.
JumpMeasures measure_jump(const Physics& physics, double speed, Buttons after_take_off);

/// As `Measures::full_arc`, without the rest.
std::vector<Vec2> running_arc(const Physics& physics);
Vec2 apex_of(std::span<const Vec2> arc);

/// How high the player gets from level ground with every ability there is.
double highest_reach(const Physics& physics);

} // namespace hangtime
