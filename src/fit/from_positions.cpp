// With no buttons to go by, the highest jumps are taken to be held, and the fastest run to be at top speed.
#include "analysis/measure.hpp"
#include "fit/methods.hpp"
#include "fit/shape.hpp"
#include "formats/text.hpp"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

/// A held jump of a physics, at any time after its take-off.
class HeldJump {
public:
  explicit HeldJump(const Physics& physics) : arc_(running_arc(physics)), dt_(physics.dt()) {}

  [[nodiscard]] double y_at(double time) const {
    const double tick = std::clamp(time / dt_, 0.0, static_cast<double>(arc_.size() - 1));
    const std::size_t before = std::min(static_cast<std::size_t>(tick), arc_.size() - 2);
    return std::lerp(arc_[before].y, arc_[before + 1].y, tick - static_cast<double>(before));
  }

private:
  std::vector<Vec2> arc_;
  double dt_;
};

/// Its flight, for as long as that is above both the floor that it left and the one that it lands on.
Stretch flight_of(const MovementLog& log, const Hop& hop) {
  std::size_t last = hop.apex;
  while (last + 1 < hop.landing && log.rows[last + 1].position.y < hop.floor) ++last;
  return {hop.take_off, last};
}

/// Where the jump is at each row of the flight. It took off between two rows, at the time that fits best.
std::vector<double> laid_over(const MovementLog& log, const Hop& hop, const HeldJump& jump) {
  const Stretch rows = flight_of(log, hop);
  double began = log.rows[hop.take_off].time;
  const auto y_at = [&](double time) { return hop.floor + jump.y_at(time - began); };
  for (int step = 0; step < 6; ++step) {
    constexpr double instant = 0.005;
    double pull = 0;
    double stiffness = 1;
    for (std::size_t row = rows.first; row <= rows.last; ++row) {
      const double time = log.rows[row].time;
      const double speed = (y_at(time + instant) - y_at(time - instant)) / (2 * instant);
      pull += speed * (y_at(time) - log.rows[row].position.y);
      stiffness += speed * speed;
    }
    began += std::clamp(pull / stiffness, -0.05, 0.05);
  }
  std::vector<double> ys;
  for (std::size_t row = rows.first; row <= rows.last; ++row) ys.push_back(y_at(log.rows[row].time));
  return ys;
}

Misses misses_of_hops(const MovementLog& log, const std::vector<Hop>& hops) {
  return [&log, hops](const Physics& physics) {
    const HeldJump jump{physics};
    std::vector<double> misses;
    for (const Hop& hop : hops) {
      std::size_t row = hop.take_off;
      for (const double y : laid_over(log, hop, jump)) misses.push_back(y - log.rows[row++].position.y);
    }
    return misses;
  };
}

MechanicSearch search_on(const MovementLog& log, const std::vector<Hop>& hops) {
  // One flight has few rows, and nearly any extra would bend to them a little.
  return {log, mechanics_for(Axis::y, {}), misses_of_hops(log, hops), 0.5};
}

double typical_miss(const MovementLog& log, const Hop& hop, const Tuning& tuning) {
  const Stretch rows = flight_of(log, hop);
  return std::sqrt(try_tuning(misses_of_hops(log, {hop}), tuning).cost /
                   static_cast<double>(rows.last - rows.first + 1));
}

Tuning fitted_to(const MovementLog& log, const Hop& hop, Tuning tuning) {
  tuning = with_key(tuning, *find_tunable("jump.height"), hop.height);
  tuning = with_key(tuning, *find_tunable("jump.time_to_apex"), log.rows[hop.apex].time - log.rows[hop.take_off].time);
  const MechanicSearch search = search_on(log, {hop});
  return search.fit(search.fit_roughly(tuning));
}

} // namespace

void fit_highest_jumps(Fit& fit, const Tuning& under) {
  const MovementLog& log = fit.log;
  std::vector<Hop> hops = hops_in(log);
  // The highest may be stairs, a ladder or a double jump.
  constexpr std::size_t most_tries = 8;
  std::vector<Hop> alike;
  for (std::size_t index = 0; index < std::min(hops.size(), most_tries) && alike.empty(); ++index) {
    const Hop& hop = hops[index];
    const Stretch rows = flight_of(log, hop);
    const bool is_brief = log.rows[rows.last].time - log.rows[rows.first].time < 8;
    const Tuning tuning = is_brief ? fitted_to(log, hop, fit.tuning) : fit.tuning;
    const double miss = typical_miss(log, hop, tuning);
    if (hop.ends_abruptly || rows.last - rows.first < 4 || miss > 2 * log.noise + 0.02 * hop.height) {
      fit.left_out.push_back(
          {{hop.take_off, hop.landing}, "the rise is not that of one free jump, or has too few rows"});
      continue;
    }
    fit.tuning = tuning;
    for (const Hop& other : std::span{hops}.subspan(index)) {
      if (typical_miss(log, other, tuning) <= 1.5 * miss + log.noise + 0.003 * hop.height) alike.push_back(other);
    }
  }
  if (alike.empty() && !hops.empty())
    log.fail_at(
        hops.front().take_off,
        "the rise from here is not that of one free jump, or has too few rows; record a whole jump on a flat floor");
  if (alike.empty()) return;

  const MechanicSearch search = search_on(log, alike);
  fit.tuning = search.judge(search.rounded(search.fit(fit.tuning)), under, fit.evidences);
  const HeldJump jump{Physics{fit.tuning}};
  for (const Hop& hop : alike) {
    std::size_t row = hop.take_off;
    for (const double y : laid_over(log, hop, jump)) fit.fitted_along(Axis::y)[row++] = y;
  }
}

void fit_top_speed(Fit& fit) {
  const MovementLog& log = fit.log;
  const Pace pace = fastest_pace(log);
  if (pace.speed == 0) return;
  const Tunable& key = *find_tunable("run.max_speed");
  fit.tuning = with_key(fit.tuning, key, to_digits(log.to_its_pixels(std::abs(pace.speed)), 4) / log.to_its_pixels(1));
  // A speed that held for only a moment may still have been growing.
  const bool lasts = log.rows[pace.last].time - log.rows[pace.first].time >= 0.45;
  fit.evidences[&key] = lasts ? Evidence::decided : Evidence::bounded;
  const double speed = std::copysign(fit.tuning.run_max_speed, pace.speed);
  for (std::size_t row = pace.first; row <= pace.last; ++row)
    fit.fitted_along(Axis::x)[row] = pace.start + speed * (log.rows[row].time - log.rows[pace.first].time);
}

} // namespace hangtime
