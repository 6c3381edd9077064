#include "fit/mechanics.hpp"

namespace hangtime {

std::span<const Mechanic> all_mechanics() {
  using enum Axis;
  using enum Mechanic::Kind;
  const auto knob = [](std::string_view key, double start) { return Mechanic::Knob{find_tunable(key), start}; };
  const auto kind = [&](JumpRelease it) { return knob("jump.release", static_cast<double>(it)); };
  constexpr auto none = static_cast<double>(JumpRelease::none);
  constexpr Buttons jump{Button::jump};
  constexpr Buttons steer{Button::left, Button::right};
  constexpr std::string_view full_jump = "a jump with the button held until it lands";
  constexpr std::string_view taps = "jumps let go early, after two different times";
  // clang-format off
  static const std::vector<Mechanic> table{
    {y, basic, "", {knob("jump.height", 96)}, 0, {}, full_jump},
    {y, basic, "", {knob("jump.time_to_apex", 0.4)}, 0, {}, full_jump},
    {y, basic, "", {knob("fall.gravity_scale", 1)}, 0, {}, full_jump},
    {y, release, "short hop", {kind(JumpRelease::cut), knob("jump.release_cut", 0.5)}, none, jump, taps},
    {y, release, "", {kind(JumpRelease::gravity), knob("jump.release_gravity_scale", 3)}, none, jump, taps},
    {y, release, "", {kind(JumpRelease::limit), knob("jump.release_speed", 240)}, none, jump, taps},
    {y, extra, "terminal velocity", {knob("fall.max_speed", 900)}, 5000, {}, "a jump whose fall is long enough to stop speeding up"},
    {y, extra, "hang at the top", {knob("jump.apex_gravity_scale", 0.5), knob("jump.apex_speed", 80)}, 1, {}, full_jump},
    {y, extra, "steady rise", {knob("jump.hold_time", 0.15)}, 0, {}, full_jump},
    {y, extra, "higher jump at a run", {knob("jump.run_bonus", 0.2)}, 0, jump, "a jump from a stand and one at top speed"},
    {y, extra, "least hold", {knob("jump.least_hold", 0.1)}, 0, jump, "the shortest tap of jump"},
    {y, extra, "double jump", {knob("jump.air_jumps", 1)}, 0, jump, "presses of jump in the air"},
    {y, extra, "jump buffer", {knob("jump.buffer_time", 0.1)}, 0, jump, "presses of jump just before landing, some too early to count"},
    {y, extra, "fast fall", {knob("fall.fast_scale", 1.5)}, 1, {Button::down}, "a fall with down held"},

    {x, basic, "", {knob("run.max_speed", 260)}, 0, steer, "a second or two of running at top speed"},
    {x, basic, "", {knob("run.acceleration", 2400)}, 0, steer, "a run from a stand"},
    {x, basic, "", {knob("run.friction", 2400)}, 0, steer, "a stop from top speed, with no button held"},
    {x, basic, "", {knob("run.air_control", 1)}, 0, steer, "a jump from a stand, steered once in the air"},
    {x, basic, "", {knob("run.air_friction", 1200)}, 0, steer, "a running jump, with the direction let go in the air"},
    {x, extra, "quicker turn", {knob("run.turn_scale", 2)}, 1, steer, "a turn at top speed"},
    {x, extra, "other turn in the air", {knob("run.air_turn_scale", 3)}, 0, steer, "a turn on the ground and one in the air"},
    {x, extra, "run button", {knob("sprint.enabled", 1), knob("sprint.max_speed", 420), knob("sprint.acceleration", 1600)},
     0, {Button::run}, "a run up to top speed with the run button, and one without"},
    {x, extra, "dash", {knob("dash.enabled", 1), knob("dash.time", 0.15), knob("dash.speed", 800), knob("dash.end_speed", 300), knob("dash.cooldown", 0.15)},
     0, {Button::dash}, "dashes from a stand, some in quick succession"},
    {x, extra, "crouch", {knob("crouch.enabled", 1), knob("crouch.speed_scale", 0.35), knob("crouch.slide_friction", 500)},
     0, {Button::down}, "a run into a crouch, and a crawl"},
    {x, extra, "boost from a jump", {knob("jump.boost", 80)}, 0, steer, "a running jump"},
    {x, extra, "other friction above top speed", {knob("run.overspeed_scale", 0.5)}, 1, steer, "a run that goes on after a boost, a dash or a sprint"},
    {x, extra, "air drag", {knob("run.air_drag", 1), knob("run.air_drag_rise", 400)}, 0, steer, "a running jump, with the direction let go in the air"},
  };
  // clang-format on
  return table;
}

bool Mechanic::Knob::is_stepped() const {
  return key->is_whole() || (key->unit == Unit::seconds && key->key != "jump.time_to_apex");
}

bool Mechanic::is_on(const Tuning& tuning) const {
  if (kind == Kind::release) return key().get(tuning) == knobs.front().start;
  return kind == Kind::basic || key().get(tuning) != off;
}

Tuning Mechanic::switched_on(Tuning tuning) const {
  for (const Knob& knob : knobs) knob.key->set(tuning, knob.start);
  return tuning;
}

Mechanics mechanics_for(Axis axis, Buttons pressed) {
  Mechanics found;
  for (const Mechanic& mechanic : all_mechanics()) {
    const bool has_buttons = mechanic.needs.empty() || mechanic.needs.without(pressed) != mechanic.needs;
    if (mechanic.axis == axis && has_buttons) found.push_back(&mechanic);
  }
  return found;
}

Tuning plainest(Tuning tuning) {
  for (const Mechanic& mechanic : all_mechanics())
    tuning = mechanic.kind == Mechanic::Kind::basic ? mechanic.switched_on(tuning) : mechanic.switched_off(tuning);
  tuning.jump_exact = true;
  tuning.bounce_ground = 0;
  return tuning;
}

} // namespace hangtime
