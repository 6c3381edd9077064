#include "fit/mechanic_search.hpp"

#include "formats/text.hpp"

#include <algorithm>
#include <cmath>
#include <random>
#include <utility>

namespace hangtime {
namespace {

using Kind = Mechanic::Kind;

const Trial& better_of(const Trial& one, const Trial& other) { return other.cost < one.cost ? other : one; }

/// The difference between one value of a stepped key and the next that is worth trying.
double stride_of(const Tunable& key, const Tuning& tuning) { return key.is_whole() ? 1 : 1.0 / tuning.tick_rate; }

std::vector<double> values_to_scan(const Mechanic::Knob& knob, const Tuning& tuning, bool is_fine) {
  const Tunable& key = *knob.key;
  std::vector<double> values;
  if (knob.is_stepped()) {
    const double stride = stride_of(key, tuning);
    const long count = key.is_whole() ? 3 : std::lround(0.4 / stride);
    // At a high tick rate, every tick would be too many: go widely, and closely round the value that it has.
    for (long step = 1; step <= count; step += 1 + count / 25) values.push_back(static_cast<double>(step) * stride);
    for (int step = -2; step <= 2; ++step) values.push_back((std::round(key.get(tuning) / stride) + step) * stride);
    return values;
  }
  const double middle = key.get(tuning) > 0 ? key.get(tuning) : key.most / 20;
  // The cost leaps wherever a peak or a turn comes a tick sooner, and the right value may lie between two such leaps.
  const int steps = is_fine ? 32 : 7;
  for (int step = -steps; step <= steps; ++step) values.push_back(middle * std::pow(5.5, 1.0 * step / steps));
  if (key.key != "run.max_speed") values.push_back(key.least); // Standing still would fit a push against a wall.
  return values;
}

} // namespace

MechanicSearch::MechanicSearch(const MovementLog& log, Mechanics mechanics, Misses misses, double least_gain)
    : log_(log), mechanics_(std::move(mechanics)), misses_(std::move(misses)), least_gain_(least_gain),
      noise_cost_(static_cast<double>(misses_(Physics{}).size()) * log.noise * log.noise) {}

/// A difference in cost that is more than chance, and more than an engine's own wobble.
double MechanicSearch::margin(double cost, double deviations) const {
  constexpr double wobble = 0.15;
  const double chance = deviations * deviations * (log_.noise * log_.noise + wobble * wobble);
  return chance + least_gain_ * std::max(cost - noise_cost_, 0.0);
}

bool MechanicSearch::is_worse(const Trial& one, const Trial& other, double deviations) const {
  return one.cost > other.cost + margin(other.cost, deviations);
}

double MechanicSearch::badness(const Tuning& tuning) const {
  return std::max(try_tuning(misses_, tuning).cost - noise_cost_, 0.0) / (margin(0, 4.5) + noise_cost_ / 2);
}

std::vector<Mechanic::Knob> MechanicSearch::knobs_in_use(const Tuning& tuning) const {
  std::vector<Knob> knobs;
  for (const Mechanic* mechanic : mechanics_) {
    if (!mechanic->is_on(tuning)) continue;
    for (const Knob& knob : mechanic->knobs) {
      if (!knob.is_a_switch()) knobs.push_back(knob);
    }
  }
  return knobs;
}

Trial MechanicSearch::refined(const Tuning& tuning, const Keys& fixed, int most_steps) const {
  Keys keys;
  for (const Knob& knob : knobs_in_use(tuning)) {
    if (!knob.is_stepped() && std::find(fixed.begin(), fixed.end(), knob.key) == fixed.end()) keys.push_back(knob.key);
  }
  return refine(misses_, tuning, keys, most_steps);
}

Trial MechanicSearch::scanned(Trial best, const Knob& knob, const Mechanic* extra) const {
  const Tuning start = best.tuning;
  for (const double value : values_to_scan(knob, start, extra != nullptr)) {
    if (value < knob.key->least || value > knob.key->most) continue;
    const Tuning tuning = with_key(start, *knob.key, value);
    if (extra != nullptr && !extra->is_on(tuning)) continue;
    if (tuning.jump_hold_time > 0.8 * tuning.jump_time_to_apex) continue;
    // A hold changes the gravity that every other key of the jump is measured against.
    best = better_of(best, knob.key->key == "jump.hold_time" ? refined(tuning, {}, 2) : try_tuning(misses_, tuning));
  }
  return best;
}

Trial MechanicSearch::with_mechanic(const Tuning& tuning, const Mechanic& mechanic) const {
  const Trial start = try_tuning(misses_, mechanic.switched_on(tuning));
  Trial trial = start;
  for (const Knob& knob : mechanic.knobs) {
    if (!knob.is_a_switch()) trial = scanned(trial, knob, &mechanic);
  }
  // The other keys have settled without the mechanic, so a scan tends to the values at which it does least.
  trial = refined(trial.tuning);
  return mechanic.knobs.size() == 1 ? trial : better_of(trial, refined(start.tuning));
}

Trial MechanicSearch::improved_by(const Mechanic& mechanic, const Trial& best) const {
  if (mechanic.kind == Kind::basic) return scanned(best, mechanic.knobs.front());
  const Trial trial = with_mechanic(best.tuning, mechanic);
  if (mechanic.is_on(best.tuning)) {
    const bool has_two_knobs = mechanic.knobs.size() > 1;
    return better_of(has_two_knobs ? scanned(best, mechanic.knobs.back(), &mechanic) : best, trial);
  }
  // One kind of release for another adds no key, and so needs less reason.
  const bool is_a_swap = mechanic.key().get(best.tuning) != mechanic.off;
  return is_worse(best, trial, is_a_swap ? 1 : 4.5) ? trial : best;
}

/// A hold, a hang and a release each bend the same rise, so with one of them wrong the others settle wrongly too.
/// This starts all three afresh together.
Trial MechanicSearch::with_other_holds(Trial best) const {
  Tuning fresh = best.tuning;
  fresh.jump_least_hold = 0;
  for (const Mechanic* mechanic : mechanics_) {
    if (mechanic->key().key == "jump.apex_gravity_scale") fresh = mechanic->switched_on(fresh);
  }
  const double stride = std::ceil(fresh.tick_rate / 60.0) / fresh.tick_rate;
  const double middle = fresh.jump_hold_time;
  for (const Mechanic* mechanic : mechanics_) {
    if (mechanic->kind != Kind::release) continue;
    for (int step = -2; step <= 3 && !is_perfect(best); ++step) {
      const Tuning tuning =
          with_key(mechanic->switched_on(fresh), *find_tunable("jump.hold_time"), middle + step * stride);
      best = better_of(best, refined(tuning, {}, 8));
    }
  }
  return best;
}

/// A peak or a landing that comes a tick sooner makes the cost leap, and so it has many small dips. This hops out.
Trial MechanicSearch::shaken(Trial best) const {
  std::minstd_rand random; // NOLINT(cert-msc32-c,cert-msc51-cpp): the same log must give the same fit.
  for (int hop = 0; hop < 12 && !is_perfect(best); ++hop) {
    Tuning tuning = best.tuning;
    for (const Knob& knob : knobs_in_use(tuning)) {
      const double share = (static_cast<double>(random() % 2001) / 1000 - 1) * 0.02 * (1 << hop % 4);
      if (!knob.is_stepped()) tuning = with_key(tuning, *knob.key, knob.key->get(tuning) * (1 + share));
    }
    best = better_of(best, refined(tuning, {}, 6));
  }
  return best;
}

Tuning MechanicSearch::fit_roughly(const Tuning& guess) const {
  Trial best = try_tuning(misses_, guess);
  for (int sweep = 0; sweep < 2; ++sweep) {
    for (const Knob& knob : knobs_in_use(best.tuning)) best = scanned(best, knob);
    best = refined(best.tuning);
  }
  return best.tuning;
}

Tuning MechanicSearch::fit(const Tuning& start) const {
  Trial best = refined(start);
  for (int pass = 0; pass < 4; ++pass) {
    const Trial before = best;
    for (const Mechanic* mechanic : mechanics_) {
      if (!is_perfect(best)) best = improved_by(*mechanic, best);
    }
    if (pass == 0 && best.tuning.jump_hold_time > 0) best = with_other_holds(best);
    best = shaken(refined(best.tuning));
    // An extra may only have stood in for one that was found later.
    for (const Mechanic* mechanic : Mechanics(mechanics_.rbegin(), mechanics_.rend())) {
      if (mechanic->kind == Kind::basic || !mechanic->is_on(best.tuning)) continue;
      if (const Trial without = refined(mechanic->switched_off(best.tuning)); !is_worse(without, best)) best = without;
    }
    if (!is_worse(before, best) || is_perfect(best)) break;
  }
  return best.tuning;
}

Tuning MechanicSearch::rounded(const Tuning& fitted) const {
  Trial best = shaken(refined(fitted));
  const std::vector<Knob> knobs = knobs_in_use(fitted);
  Keys done;
  // From the back, since a factor is more often a round number than a height is. The rest make up for each rounding.
  for (const Knob& knob : std::vector<Knob>(knobs.rbegin(), knobs.rend())) {
    const Tunable& key = *done.emplace_back(knob.key);
    const double scale = in_pixels_of(log_.units.tile_size, 1, key.unit);
    const double value = key.get(best.tuning);
    const double allowed = best.cost * 1.002 + log_.noise * log_.noise + 0.02;
    for (int digits = 1; digits <= 6; ++digits) {
      const double round = to_digits(value * scale, digits) / scale;
      Trial trial = try_tuning(misses_, with_key(best.tuning, key, round));
      if (trial.cost > allowed && std::abs(round - value) < value / 50) trial = refined(trial.tuning, done, 2);
      if (trial.cost > allowed) continue;
      best = trial;
      break;
    }
  }
  return best.tuning;
}

bool MechanicSearch::rules_out(const Trial& best, const Tuning& other, const Keys& fixed) const {
  return is_worse(try_tuning(misses_, other), best, 3) && is_worse(refined(other, fixed, 4), best, 3);
}

Evidence MechanicSearch::evidence_for(const Trial& best, const Knob& knob) const {
  const Tunable& key = *knob.key;
  const double value = key.get(best.tuning);
  const auto ruled_out = [&](double other) { return rules_out(best, with_key(best.tuning, key, other), {&key}); };
  // Of a key that is nearly 0, a tenth is too fine to ask.
  double near = std::max({value, knob.start / 2, key.most / 500}) / 10;
  if (knob.is_stepped()) near = std::max(near, stride_of(key, best.tuning));
  if ((value <= key.least || ruled_out(value - near)) && (value >= key.most || ruled_out(value + near)))
    return Evidence::decided;
  return ruled_out(value / 8) || ruled_out(value * 4 + knob.start) ? Evidence::bounded : Evidence::none;
}

Evidence MechanicSearch::evidence_for_release(const Trial& best) const {
  for (const Mechanic* other : mechanics_) {
    if (other->kind == Kind::release && !other->is_on(best.tuning) &&
        !is_worse(with_mechanic(best.tuning, *other), best, 3))
      return Evidence::bounded;
  }
  return Evidence::decided;
}

Tuning MechanicSearch::judge(const Tuning& fitted, const Tuning& under, Evidences& evidences) const {
  const Trial best = try_tuning(misses_, fitted);
  Tuning result = fitted;
  const auto take_if_as_good = [&](const Tuning& other) {
    const bool is_as_good = try_tuning(misses_, other).cost <= best.cost * 1.001 + 0.01;
    if (is_as_good) result = other;
    return is_as_good;
  };
  for (const Knob& knob : knobs_in_use(fitted)) {
    const Tunable& key = *knob.key;
    Evidence& evidence = evidences[&key] = evidence_for(best, knob);
    if (evidence == Evidence::none) take_if_as_good(with_key(result, key, key.get(under)));
    if (evidence != Evidence::bounded) continue;
    // A speed that is reached within a frame is reached at once, and the highest value says so for any input.
    const bool is_instant = key.unit == Unit::acceleration && take_if_as_good(with_key(result, key, key.most));
    if (is_instant) evidence = Evidence::decided;
    if (key.unit == Unit::factor) take_if_as_good(with_key(result, key, knob.start));
  }
  for (const Mechanic* mechanic : mechanics_) {
    const Tunable& key = mechanic->key();
    if (mechanic->is_on(fitted) && key.unit == Unit::on_off) evidences[&key] = Evidence::decided;
    if (mechanic->is_on(fitted) && key.unit == Unit::choice) evidences[&key] = evidence_for_release(best);
    if (key.get(fitted) != mechanic->off || evidences.contains(&key)) continue;
    Keys its_keys;
    for (const Knob& knob : mechanic->knobs) its_keys.push_back(knob.key);
    evidences[&key] = rules_out(best, mechanic->switched_on(result), its_keys) ? Evidence::absent : Evidence::none;
    if (evidences[&key] == Evidence::none && key.get(under) != mechanic->off) {
      Tuning as_it_was = result;
      for (const Knob& knob : mechanic->knobs) knob.key->set(as_it_was, knob.key->get(under));
      take_if_as_good(as_it_was);
    }
  }
  return result;
}

} // namespace hangtime
