#include "fit/fit.hpp"

#include "fit/methods.hpp"
#include "fit/report.hpp"
#include "fit/shape.hpp"
#include "fit/stretches.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangtime {
namespace {

/// The axes that the log's buttons drive. y goes first, since running differs in the air.
std::vector<Axis> driven_axes(const MovementLog& log) {
  std::vector<Axis> axes;
  if (log.pressed.has(Button::jump)) axes.push_back(Axis::y);
  if (log.pressed.has(Button::left) || log.pressed.has(Button::right)) axes.push_back(Axis::x);
  return axes;
}

void find_worst_error(Fit& fit) {
  for (const Axis axis : {Axis::x, Axis::y}) {
    for (std::size_t row = 0; row < fit.log.rows.size(); ++row) {
      const double logged = along(axis, fit.log.rows[row].position);
      const double error = fit.log.to_its_pixels(std::abs(fit.fitted_along(axis)[row].value_or(logged) - logged));
      if (error <= fit.worst_error) continue;
      fit.worst_error = error;
      fit.worst_row = row;
    }
  }
}

Fit fit_at(const MovementLog& log, int tick_rate, const Tuning& under) {
  Fit fit{log, plainest(under)};
  fit.tuning.tick_rate = tick_rate;
  for (auto& fitted : fit.fitted) fitted.resize(log.rows.size());
  const std::vector<Axis> axes = driven_axes(log);
  if (!log.pressed.has(Button::jump)) fit_highest_jumps(fit, under);
  if (!axes.empty()) fit_with_buttons(fit, axes, under);
  if (axes.empty() || axes.back() != Axis::x) fit_top_speed(fit);
  find_worst_error(fit);
  return fit;
}

/// A frame of the log is a whole number of ticks.
Fit fit_at_its_rate(const MovementLog& log, const Tuning& under) {
  if (driven_axes(log).empty()) return fit_at(log, under.tick_rate, under);
  const Tunable& key = *find_tunable("tick_rate");
  const double frames = std::round(log.frame_rate);
  Fit fit = fit_at(log, static_cast<int>(frames * std::ceil(key.least / frames)), under);
  fit.evidences[&key] = Evidence::decided;
  return fit;
}

/// A mechanic that was never tried keeps what it had, unless that could change the moves that were fitted.
void restore_untried(Fit& fit, const Tuning& under) {
  for (const Mechanic& mechanic : all_mechanics()) {
    if (fit.evidences.contains(&mechanic.key())) continue;
    const bool changes_a_held_jump = mechanic.key().key == "jump.run_bonus";
    const bool changes_the_speed = mechanic.key().key == "jump.boost" || mechanic.key().key == "run.air_drag";
    fit.evidences[&mechanic.key()] = Evidence::none;
    if (!changes_a_held_jump && !changes_the_speed) mechanic.key().set(fit.tuning, mechanic.key().get(under));
  }
  for (const Tunable& key : tunables()) {
    const bool is_needed = key.key == "jump.exact" || key.key == "bounce.ground";
    if (!fit.evidences.contains(&key) && !is_needed) key.set(fit.tuning, key.get(under));
  }
}

Settings settings_from(const Fit& fit, const Tuning& under) {
  Settings settings;
  for (const Tunable& key : tunables()) {
    const auto evidence = fit.evidences.find(&key);
    const bool is_shown = evidence != fit.evidences.end() && evidence->second != Evidence::none;
    if (is_shown || key.get(fit.tuning) != key.get(under)) settings[&key] = key.get(fit.tuning);
  }
  return settings;
}

/// Of the fitted jumps that are about the highest, the one that goes furthest.
std::vector<Vec2> logged_arc(const Fit& fit) {
  const std::vector<MovementLog::Row>& rows = fit.log.rows;
  std::vector<Hop> hops = hops_in(fit.log);
  std::erase_if(hops, [&](const Hop& hop) { return !fit.fitted_along(Axis::y)[hop.apex]; });
  if (hops.empty()) return {};
  std::erase_if(hops, [highest = hops.front().height](const Hop& hop) { return hop.height < 0.95 * highest; });
  const auto length = [&](const Hop& hop) { return rows[hop.landing].position.x - rows[hop.take_off].position.x; };
  const Hop& hop = *std::max_element(hops.begin(), hops.end(), [&](const Hop& one, const Hop& other) {
    return std::abs(length(one)) < std::abs(length(other));
  });
  // A jump that was not at top speed is spread out as if it were, which is how our own arc is drawn.
  const double speed = fit.log.pressed.has(Button::run) ? Physics{fit.tuning}.top_speed() : fit.tuning.run_max_speed;
  const bool is_running = std::abs(length(hop)) > 0.9 * speed * (rows[hop.landing].time - rows[hop.take_off].time);
  std::vector<Vec2> arc;
  for (std::size_t row = hop.take_off; row <= hop.landing; ++row) {
    const double run = std::abs(rows[row].position.x - rows[hop.take_off].position.x);
    arc.push_back({is_running ? run : speed * (rows[row].time - rows[hop.take_off].time),
                   std::min(rows[row].position.y - hop.floor, 0.0)});
  }
  return arc;
}

} // namespace

Fit fit_log(Source source, Units units, const Tuning& under) {
  const MovementLog log = read_log(std::move(source), units);
  if (hops_in(log).empty() && fastest_pace(log).speed == 0) {
    throw FileError(log.name, "found no jump and no run in it, so there is nothing to fit. If it is not in pixels, "
                              "give the size of a tile in its units");
  }
  Fit fit = fit_at_its_rate(log, under);
  restore_untried(fit, under);
  fit.settings = settings_from(fit, under);
  fit.left_out = joined(std::move(fit.left_out));
  fit.arc = logged_arc(fit);
  fit.summary = fit_summary(fit);
  fit.report = fit_report(fit);
  return fit;
}

} // namespace hangtime
