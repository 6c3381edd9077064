#include "analysis/traits.hpp"

#include "analysis/measure.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hangtime {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

Tunable figure(std::string_view name, Unit unit, double least, double most, std::string_view help) {
  return {name, static_cast<double Tuning::*>(nullptr), unit, least, most, least, help};
}

double measure_fall_ratio(const Physics& physics) {
  const JumpMeasures jump = measure_jump(physics, 0, {Button::jump});
  return jump.time_to_apex / (jump.air_time.value_or(endless) - jump.time_to_apex);
}

/// Three digits keep a saved file tidy.
void set_tidily(Tuning& tuning, const Tunable& key, double value) {
  const double scale = value > 0 ? std::pow(10, 2 - std::floor(std::log10(value))) : 1;
  const double tidy = scale >= 1 ? std::round(value * scale) / scale : std::round(value);
  key.set(tuning, std::clamp(tidy, key.least, key.most));
}

/// Bisects. The figure of `tuning_at(share)` must grow as the share goes from 0 to 1.
template <class TuningAt> Tuning nearest(const Trait& trait, double value, TuningAt tuning_at) {
  double low = 0;
  double high = 1;
  for (int halving = 0; halving < 14; ++halving) {
    const double middle = (low + high) / 2;
    (trait.of(tuning_at(middle)) < value ? low : high) = middle;
  }
  const auto error = [&](double share) { return std::abs(trait.of(tuning_at(share)) - value); };
  return tuning_at(error(low) < error(high) ? low : high);
}

int power_of(const Trait& trait, const Tunable& key) {
  const auto is_it = [&](const Trait::Lever& lever) { return lever.key == key.key; };
  return std::find_if(trait.levers.begin(), trait.levers.end(), is_it)->power;
}

/// Sweeps the main key through its range, and the others go along in proportion.
Tuning scaled_to(const Trait& trait, Tuning tuning, double value) {
  const std::vector<const Tunable*> keys = trait.keys(tuning);
  const Tunable& main = *keys.front();
  const int main_power = power_of(trait, main);
  const double least = main.least > 0 ? main.least : main.most / 2000;
  if (main.get(tuning) == 0) main.set(tuning, least);
  return nearest(trait, value, [&](double share) {
    const double swept = least * std::pow(main.most / least, main_power > 0 ? share : 1 - share);
    const double factor = std::pow(swept / main.get(tuning), 1.0 / main_power);
    Tuning scaled = tuning;
    for (const Tunable* key : keys)
      set_tidily(scaled, *key, key->get(tuning) * std::pow(factor, power_of(trait, *key)));
    return scaled;
  });
}

/// Where the release alone cannot give the height, the least hold does the rest.
Tuning with_short_hop(Tuning tuning, double height) {
  const Trait& hop = traits::short_hop;
  if (tuning.jump_release == JumpRelease::none) tuning.jump_release = JumpRelease::cut;
  height = std::min(height, tuning.jump_height);
  tuning = scaled_to(hop, tuning, height);
  if (std::abs(hop.of(tuning) - height) < 1) return tuning;
  const Tuning held = nearest(hop, height, [&](double share) {
    Tuning trial = tuning;
    trial.jump_least_hold = std::round(share * std::min(tuning.jump_time_to_apex, 1.0) * 200) / 200;
    return trial;
  });
  return std::abs(hop.of(held) - height) < std::abs(hop.of(tuning) - height) ? held : tuning;
}

} // namespace

namespace traits {

const Trait jump_height{figure("Jump height", Unit::pixels, 16, 512, "How high you go with the button held."),
                        {{"jump.height"}}};

const Trait short_hop{
    figure("Short hop height", Unit::pixels, 4, 512, "How high you go with the quickest tap."),
    {{"jump.release_cut"}, {"jump.release_gravity_scale", -1}, {"jump.release_speed"}, {"jump.least_hold", 0}},
    [](const Physics& physics) { return measure_jump(physics, 0, {}).height; }};

// The same jump, played faster or slower: its times grow, and its speeds shrink.
const Trait air_time{
    figure("Time in the air", Unit::seconds, 0.25, 2.5,
           "From take-off to landing. Around 0.5 s is snappy, and over 1 s floats."),
    {{"jump.time_to_apex"},
     {"jump.hold_time"},
     {"jump.least_hold"},
     {"jump.apex_speed", -1},
     {"jump.release_speed", -1},
     {"fall.max_speed", -1}},
    [](const Physics& physics) { return measure_jump(physics, 0, {Button::jump}).air_time.value_or(endless); }};

const Trait fall_ratio{figure("Speed of the fall", Unit::factor, 0.5, 2.5,
                              "How much faster you come down than you went up. More feels weightier."),
                       {{"fall.gravity_scale", 2}, {"fall.max_speed"}},
                       measure_fall_ratio,
                       "× the rise"};

const Trait top_speed{figure("Top speed", Unit::speed, 40, 1280, "How fast you run, without the run button."),
                      {{"run.max_speed"}}};

const Trait time_to_top_speed{
    figure("Time to top speed", Unit::seconds, 0.01, 3, "From standing still. Less is sharper, and more is heavier."),
    {{"run.acceleration", -1}},
    [](const Physics& physics) { return measure_start_and_stop(physics).time_to_max_speed.value_or(endless); }};

const Trait stopping_distance{
    figure("Distance to stop", Unit::pixels, 1, 1024, "How far you slide after letting go at top speed."),
    {{"run.friction", -1}},
    [](const Physics& physics) { return measure_start_and_stop(physics).stopping_distance.value_or(endless); }};

const Trait air_control{
    figure("Control in the air", Unit::factor, 0, 3, "How well you steer in a jump. At 0 you cannot steer at all."),
    {{"run.air_control"}},
    nullptr,
    "× the ground"};

const Trait apex_gravity{
    figure("Gravity at the top", Unit::factor, 0.1, 1, "Below 1, a held jump hangs for a moment at its top."),
    {{"jump.apex_gravity_scale"}, {"jump.apex_speed", 0}},
    nullptr,
    "× the usual"};

const Trait air_drift{
    figure("Drift in the air", Unit::pixels, 2, 1024,
           "How far a jump at top speed carries on once you let go of the direction."),
    {{"run.air_friction", -1}},
    [](const Physics& physics) { return measure_jump(physics, physics.top_speed(), {Button::jump}).arc.back().x; }};

const Trait coyote_time{
    figure("Late jump allowed", Unit::seconds, 0, 0.3, "Coyote time: a jump still works this long after an edge."),
    {{"jump.coyote_time"}}};

const Trait buffer_time{figure("Early jump allowed", Unit::seconds, 0, 0.3,
                               "The jump buffer: a press this long before landing still jumps."),
                        {{"jump.buffer_time"}}};

const Trait ledge_nudge{
    figure("Lift onto ledges", Unit::pixels, 0, 16, "Feet that miss a ledge by at most this are lifted onto it."),
    {{"jump.ledge_nudge"}}};

} // namespace traits

double Trait::of(const Tuning& tuning) const {
  return measure != nullptr ? measure(Physics{without_run_button(tuning)}) : keys(tuning).front()->get(tuning);
}

Tuning Trait::with(const Tuning& tuning, double value) const {
  if (value == of(tuning)) return tuning;
  if (this == &traits::short_hop) return with_short_hop(tuning, value);
  if (measure != nullptr) return scaled_to(*this, tuning, value);
  Tuning changed = tuning;
  const Tunable& key = *keys(tuning).front();
  key.set(changed, std::clamp(value, key.least, key.most));
  // A hang lasts while the speed is below this.
  if (this == &traits::apex_gravity && tuning.jump_apex_speed == 0) changed.jump_apex_speed = Tuning{}.jump_apex_speed;
  return changed;
}

std::vector<const Tunable*> Trait::keys(const Tuning& tuning) const {
  std::vector<const Tunable*> found;
  for (const Lever& lever : levers) {
    const Tunable* key = find_tunable(lever.key);
    // Any multiple of 0 is 0.
    if (key->unmet_need(tuning).empty() && (found.empty() || key->get(tuning) != 0)) found.push_back(key);
  }
  if (found.empty()) found.push_back(find_tunable(levers.front().key));
  return found;
}

} // namespace hangtime
