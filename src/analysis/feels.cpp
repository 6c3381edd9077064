#include "analysis/feels.hpp"

#include <algorithm>
#include <cmath>

namespace hangtime {

std::span<const Complaint> complaints() {
  using namespace traits;
  static const std::vector<Complaint> all{
      {"floaty",
       "the jump stays up too long for its height, or comes down no faster than it went up.",
       "Make it snappier",
       {{&air_time, 0.8}, {&fall_ratio, 1.12}, {&apex_gravity, 1, 0.15}}},
      {"slippery",
       "there is too little friction, so you slide on after letting go, on the ground or in the air.",
       "Give it more grip",
       {{&stopping_distance, 0.5}, {&air_drift, 0.6}, {&time_to_top_speed, 0.7}}},
      {"stiff",
       "you can hardly steer once you have jumped, or a tap goes nearly as high as a hold.",
       "Loosen it up",
       {{&air_control, 1.15, 0.15}, {&short_hop, 0.75}}},
      {"heavy",
       "you are slow to get going, or you drop like a stone.",
       "Make it lighter",
       {{&time_to_top_speed, 0.6}, {&air_time, 1.12}, {&fall_ratio, 0.88}}},
      {"twitchy",
       "the lightest touch gives full speed at once, so a small step is hard to make.",
       "Calm it down",
       {{&time_to_top_speed, 1.4, 0.02}, {&top_speed, 0.92}, {&air_control, 0.85}}},
      {"my jumps get ignored",
       "the press came a moment after leaving an edge, or a moment before landing.",
       "Forgive more",
       {{&coyote_time, 1, 0.05}, {&buffer_time, 1, 0.05}}},
      {"I keep missing ledges",
       "the jump only just reaches them, so a take-off that is a little early or late falls short.",
       "Make them easier",
       {{&jump_height, 1.06}, {&ledge_nudge, 1, 2}, {&coyote_time, 1, 0.025}}},
  };
  return all;
}

Tuning Complaint::stepped(const Tuning& tuning) const {
  Tuning changed = tuning;
  // A figure may depend on those after it in the list, so it is set after them.
  for (std::size_t index = moves.size(); index-- > 0;) {
    const Move& move = moves[index];
    const Trait& trait = *move.trait;
    const double now = trait.of(tuning);
    const double aim = std::clamp(now * move.times + move.plus, trait.figure.least, trait.figure.most);
    if (move.goes_up() ? aim > now : aim < now) changed = trait.with(changed, aim);
  }
  return changed;
}

std::span<const Feature> features() {
  static const std::vector<Feature> all{
      {"jump assists",
       "They forgive: a jump that is a little late or early still works, and a near miss of a corner or a ledge is let "
       "through.",
       {{"jump.coyote_time", 0.1}, {"jump.buffer_time", 0.1}, {"jump.corner_correction", 10}, {"jump.ledge_nudge", 4}}},
      {"double jump", "Press {jump} again in the air.", {{"jump.air_jumps", 1}}},
      {"wall jump", "Push against a wall to slide down it, and press {jump} to leap off.", {{"wall.enabled", 1}}},
      {"dash", "Press {dash} for a burst of speed in the direction held.", {{"dash.enabled", 1}}},
      {"run button", "Hold {run} to go faster.", {{"sprint.enabled", 1}}},
      {"crouch", "Hold {down} to duck. From a run it is a slide.", {{"crouch.enabled", 1}}},
      {"ledge grab", "Fall against a ledge to catch it, and hold on towards it to pull up.", {{"ledge.enabled", 1}}},
  };
  return all;
}

bool Feature::is_on(const Tuning& tuning) const {
  return std::all_of(keys.begin(), keys.end(),
                     [&](const auto& key) { return find_tunable(key.first)->get(tuning) != 0; });
}

Tuning Feature::switched(Tuning tuning, bool on, const Tuning& saved) const {
  const bool had_run_button = tuning.sprint_enabled;
  for (const auto& [key_name, usual] : keys) {
    const Tunable& key = *find_tunable(key_name);
    if (!on) key.set(tuning, 0);
    if (on && key.get(tuning) == 0) key.set(tuning, key.get(saved) != 0 ? key.get(saved) : usual);
  }
  // A run that is hardly faster than the walk would seem to do nothing.
  if (tuning.sprint_enabled && !had_run_button && tuning.sprint_max_speed < 1.1 * tuning.run_max_speed)
    tuning.sprint_max_speed = std::min(std::round(1.4 * tuning.run_max_speed), find_tunable("sprint.max_speed")->most);
  return tuning;
}

} // namespace hangtime
