// The one table of tunables. Files, --set, the sliders, their search and the reference page all come from it.
#include "hangtime/physics.hpp"

#include <array>

namespace hangtime {
namespace {

using enum Unit;
using T = Tuning;

/// What must hold of the other keys before one has any effect.
struct Need {
  std::string_view text;
  bool (*is_met)(const T&);
};

// clang-format off
namespace needs {
constexpr Need nothing{"", [](const T&) { return true; }};
constexpr Need release_cuts{"jump.release set to cut", [](const T& t) { return t.jump_release == JumpRelease::cut; }};
constexpr Need release_adds_gravity{"jump.release set to gravity", [](const T& t) { return t.jump_release == JumpRelease::gravity; }};
constexpr Need release_limits{"jump.release set to limit", [](const T& t) { return t.jump_release == JumpRelease::limit; }};
constexpr Need release_matters{"a jump.release or a jump.hold_time", [](const T& t) { return t.jump_release != JumpRelease::none || t.jump_hold_time > 0; }};
constexpr Need a_nudge{"jump.ledge_nudge above 0", [](const T& t) { return t.jump_ledge_nudge > 0; }};
constexpr Need a_lighter_hang{"jump.apex_gravity_scale below 1", [](const T& t) { return t.jump_apex_gravity_scale < 1; }};
constexpr Need air_friction{"run.air_friction above 0", [](const T& t) { return t.run_air_friction > 0; }};
constexpr Need air_control{"run.air_control above 0", [](const T& t) { return t.run_air_control > 0; }};
constexpr Need air_drag{"run.air_drag above 0", [](const T& t) { return t.run_air_drag > 0; }};
constexpr Need sprint{"sprint.enabled on", [](const T& t) { return t.sprint_enabled; }};
constexpr Need crouch{"crouch.enabled on", [](const T& t) { return t.crouch_enabled; }};
constexpr Need ledge{"ledge.enabled on", [](const T& t) { return t.ledge_enabled; }};
constexpr Need wall{"wall.enabled on", [](const T& t) { return t.wall_enabled; }};
constexpr Need dash{"dash.enabled on", [](const T& t) { return t.dash_enabled; }};
constexpr Need no_death{"respawn.no_death on", [](const T& t) { return t.respawn_no_death; }};
} // namespace needs

struct KeyEntry {
  Tunable tunable;
  /// What else people call it, and the complaints that it answers.
  std::string_view words;
  Need need = needs::nothing;
};

constexpr auto key_entries = std::to_array<KeyEntry>({
  // key                          member                          unit          least most   built in
  {{"tick_rate",                  &T::tick_rate,                  per_second,   30,   1000,  120,  "Simulation steps a second."},
   "fps, frame rate, time step, delta, physics rate"},
  {{"player.width",               &T::player_width,               pixels,       8,    64,    20,   "Width of the collision box."},
   "hitbox, collider, size"},
  {{"player.height",              &T::player_height,              pixels,       8,    128,   28,   "Height of the collision box."},
   "hitbox, collider, size, tall"},
  {{"jump.height",                &T::jump_height,                pixels,       8,    1000,  96,   "How high a held jump goes."},
   "gravity, jump force, jump velocity, launch speed, higher, lower, I keep missing ledges"},
  {{"jump.time_to_apex",          &T::jump_time_to_apex,          seconds,      0.1,  2,     0.4,  "How long a held jump rises. Gravity follows from this and the height."},
   "gravity, jump force, jump velocity, launch speed, air time, time in the air, hang time, duration, floaty, moon, snappy, heavy"},
  {{"jump.exact",                 &T::jump_exact,                 on_off,       0,    1,     1,    "Corrects the launch speed so that the jump reaches its full height at any tick rate."},
   "integration, Euler, time step, launch speed"},
  {{"jump.release",               &T::jump_release,               choice,       0,    3,     0,    "What letting go does while rising: cut the speed, add gravity, limit the speed, or none of these. It always ends the hold time."},
   "variable jump height, short hop, tap, jump cut, cutoff, stiff"},
  {{"jump.release_cut",           &T::jump_release_cut,           factor,       0,    1,     0.5,  "Letting go multiplies the upward speed by this."},
   "variable jump height, short hop, tap, jump cut, cutoff, stiff", needs::release_cuts},
  {{"jump.release_gravity_scale", &T::jump_release_gravity_scale, factor,       1,    20,    3,    "Multiplies gravity while rising with the button up."},
   "variable jump height, short hop, tap, low jump multiplier, stiff", needs::release_adds_gravity},
  {{"jump.release_speed",         &T::jump_release_speed,         speed,        0,    5000,  240,  "Letting go limits the upward speed to this."},
   "variable jump height, short hop, tap, minimum jump, stiff", needs::release_limits},
  {{"jump.hold_time",             &T::jump_hold_time,             seconds,      0,    1,     0,    "A held jump keeps its launch speed this long; its height and time stay the same. Letting go ends that, so a tap is always a short hop."},
   "variable jump height, short hop, sustain"},
  {{"jump.least_hold",            &T::jump_least_hold,            seconds,      0,    1,     0,    "The shortest tap counts as held this long."},
   "short hop, minimum jump", needs::release_matters},
  {{"jump.run_bonus",             &T::jump_run_bonus,             factor,       0,    2,     0,    "A jump at top speed is higher by this fraction, and takes as long."},
   "running jump, momentum"},
  {{"jump.boost",                 &T::jump_boost,                 speed,        0,    5000,  0,    "Speed that a jump adds in the held direction."},
   "long jump, momentum, bunny hop"},
  {{"jump.coyote_time",           &T::jump_coyote_time,           seconds,      0,    1,     0,    "A jump still works this long after walking off an edge."},
   "forgiving assists, grace, late, unresponsive, my jumps get ignored, I keep missing ledges"},
  {{"jump.buffer_time",           &T::jump_buffer_time,           seconds,      0,    1,     0,    "A press of jump or dash is remembered this long."},
   "forgiving assists, input buffering, queue, unresponsive, my jumps get ignored"},
  {{"jump.corner_correction",     &T::jump_corner_correction,     pixels,       0,    32,    0,    "A head that clips a corner by at most this slips past."},
   "forgiving assists, bonk, bump, ceiling"},
  {{"jump.ledge_nudge",           &T::jump_ledge_nudge,           pixels,       0,    16,    0,    "Feet that miss a ledge by at most this are lifted onto it."},
   "forgiving assists, step up, edge, I keep missing ledges"},
  {{"jump.nudge_one_way",         &T::jump_nudge_one_way,         on_off,       0,    1,     0,    "The ledge nudge works on one-way tops too."},
   "forgiving assists, plank, semisolid", needs::a_nudge},
  {{"jump.keep_carry",            &T::jump_keep_carry,            on_off,       0,    1,     0,    "Air friction does not reduce the speed inherited from a platform or a conveyor."},
   "momentum, inherit, moving platform", needs::air_friction},
  {{"jump.apex_speed",            &T::jump_apex_speed,            speed,        0,    5000,  60,   "A held jump hangs while its vertical speed is below this."},
   "hang time, peak, threshold, floaty", needs::a_lighter_hang},
  {{"jump.apex_gravity_scale",    &T::jump_apex_gravity_scale,    factor,       0.05, 1,     1,    "Multiplies gravity near the top of a held jump; 1 is no hang."},
   "hang time, peak, apex modifier, floaty, snappy"},
  {{"jump.air_jumps",             &T::jump_air_jumps,             count,        0,    100,   0,    "Extra jumps before landing."},
   "double jump, triple jump, multi jump"},
  {{"fall.gravity_scale",         &T::fall_gravity_scale,         factor,       0.1,  10,    1.75, "Multiplies gravity on the way down."},
   "fall multiplier, weight, floaty, moon, snappy, heavy"},
  {{"fall.max_speed",             &T::fall_max_speed,             speed,        1,    5000,  900,  "Terminal velocity."},
   "maximum fall speed, clamp, floaty, heavy"},
  {{"fall.fast_scale",            &T::fall_fast_scale,            factor,       1,    3,     1,    "Multiplies falling gravity and terminal velocity while down is held."},
   "dive, drop"},
  {{"run.max_speed",              &T::run_max_speed,              speed,        0,    5000,  260,  "The most that the player's own running reaches."},
   "walk, move speed, faster, slower, sluggish, twitchy"},
  {{"run.acceleration",           &T::run_acceleration,           acceleration, 0,    50000, 2400, "Gain of speed with a direction held."},
   "time to top speed, start, responsive, tight, snappy, sluggish, slippery, heavy, twitchy"},
  {{"run.friction",               &T::run_friction,               acceleration, 0,    50000, 2800, "Loss of speed with no direction held, or above the top speed."},
   "deceleration, braking, distance to stop, skid, tight, icy, slidey, slippery"},
  {{"run.air_control",            &T::run_air_control,            factor,       0,    4,     0.65, "Multiplies the acceleration in the air."},
   "steering, air acceleration, control in the air, stiff, twitchy"},
  {{"run.air_friction",           &T::run_air_friction,           acceleration, 0,    50000, 400,  "Friction in the air."},
   "air brake, deceleration, drift, overshoot, slippery"},
  {{"run.turn_scale",             &T::run_turn_scale,             factor,       1,    20,    1,    "Multiplies the acceleration while turning round."},
   "turn speed, skid, reverse, slippery, stiff"},
  {{"run.air_turn_scale",         &T::run_air_turn_scale,         factor,       0,    20,    0,    "Multiplies the acceleration while turning in the air; 0 uses run.turn_scale."},
   "turn speed, steering, reverse, stiff", needs::air_control},
  {{"run.overspeed_scale",        &T::run_overspeed_scale,        factor,       0,    4,     1,    "Multiplies friction above the top speed while the direction is still held."},
   "momentum"},
  {{"run.air_drag",               &T::run_air_drag,               per_second,   0,    50,    0,    "Loss of sideways speed in the air, in proportion to that speed."},
   "air resistance, damping"},
  {{"run.air_drag_rise",          &T::run_air_drag_rise,          speed,        0,    5000,  0,    "The drag acts only while rising slower than this; 0 is all the time."},
   "air resistance, damping", needs::air_drag},
  {{"sprint.enabled",             &T::sprint_enabled,             on_off,       0,    1,     0,    "A run button. It is read on the ground, and a jump keeps the top speed of its take-off."},
   "hold to run, walk"},
  {{"sprint.max_speed",           &T::sprint_max_speed,           speed,        0,    5000,  420,  "Top speed with the run button."},
   "faster", needs::sprint},
  {{"sprint.acceleration",        &T::sprint_acceleration,        acceleration, 0,    50000, 1600, "Gain of speed with the run button."},
   "start", needs::sprint},
  {{"slope.pull",                 &T::slope_pull,                 acceleration, 0,    50000, 0,    "Pulls a moving player downhill, times the sine of the slope's angle."},
   "hill, ramp, momentum"},
  {{"slope.speed_change",         &T::slope_speed_change,         factor,       0,    1,     0,    "Fraction of the top speed lost uphill and gained downhill, times the sine of the angle."},
   "hill, ramp"},
  {{"slope.throw_speed",          &T::slope_throw_speed,          speed,        0,    5000,  0,    "A runner this fast flies off the top of a ramp; 0 is never."},
   "hill, launch, momentum"},
  {{"crouch.enabled",             &T::crouch_enabled,             on_off,       0,    1,     0,    "Down lowers the box, and from a run it slides."},
   "duck, crawl, roll"},
  {{"crouch.height",              &T::crouch_height,              pixels,       8,    128,   16,   "Height of the box while crouching."},
   "duck, hitbox", needs::crouch},
  {{"crouch.speed_scale",         &T::crouch_speed_scale,         factor,       0,    1,     0.35, "Multiplies the top speed while crawling."},
   "duck, sneak", needs::crouch},
  {{"crouch.slide_friction",      &T::crouch_slide_friction,      acceleration, 0,    50000, 500,  "Loss of speed in a slide."},
   "duck, roll", needs::crouch},
  {{"ledge.enabled",              &T::ledge_enabled,              on_off,       0,    1,     0,    "Falling against a ledge grabs it. Up or onwards pulls up; down or away lets go."},
   "ledge grab, mantle, climb, I keep missing ledges"},
  {{"ledge.reach",                &T::ledge_reach,                pixels,       0,    32,    8,    "A ledge this far above the head is still caught."},
   "ledge grab, mantle", needs::ledge},
  {{"ledge.hang_time",            &T::ledge_hang_time,            seconds,      0,    1,     0.15, "How long the player hangs before pressing towards the ledge climbs it."},
   "ledge grab, mantle", needs::ledge},
  {{"ledge.climb_speed",          &T::ledge_climb_speed,          speed,        1,    5000,  220,  "Speed of the pull-up."},
   "ledge grab, mantle", needs::ledge},
  {{"wall.enabled",               &T::wall_enabled,               on_off,       0,    1,     0,    "Wall slide and wall jump."},
   "wall kick, cling"},
  {{"wall.slide_speed",           &T::wall_slide_speed,           speed,        0,    5000,  120,  "Fastest fall while pushing against a wall."},
   "cling, wall friction", needs::wall},
  {{"wall.reach",                 &T::wall_reach,                 pixels,       0,    32,    4,    "A wall jump works this far from the wall."},
   "wall kick, forgiving", needs::wall},
  {{"wall.jump_speed",            &T::wall_jump_speed,            speed,        0,    5000,  300,  "Speed away from the wall after a wall jump."},
   "wall kick, push", needs::wall},
  {{"wall.lock_time",             &T::wall_lock_time,             seconds,      0,    1,     0.14, "No steering for this long after a wall jump."},
   "wall kick, stiff", needs::wall},
  {{"wall.floor_clearance",       &T::wall_floor_clearance,       pixels,       0,    64,    0,    "This near the floor, a press waits for the landing instead of making a wall jump."},
   "wall kick", needs::wall},
  {{"dash.enabled",               &T::dash_enabled,               on_off,       0,    1,     0,    "An eight-way dash, with one charge that landing refills."},
   "dodge, air dash"},
  {{"dash.speed",                 &T::dash_speed,                 speed,        0,    5000,  800,  "Speed during a dash. A jump out of the dash keeps its horizontal speed."},
   "dodge, distance", needs::dash},
  {{"dash.time",                  &T::dash_time,                  seconds,      0.02, 1,     0.15, "How long a dash lasts."},
   "dodge, distance, duration", needs::dash},
  {{"dash.end_speed",             &T::dash_end_speed,             speed,        0,    5000,  300,  "The most speed left when a dash runs out."},
   "dodge, momentum", needs::dash},
  {{"dash.cooldown",              &T::dash_cooldown,              seconds,      0,    5,     0.15, "Wait between the end of a dash and the next."},
   "dodge, recharge", needs::dash},
  {{"ice.grip",                   &T::ice_grip,                   factor,       0,    1,     0.15, "Multiplies acceleration and friction on ice."},
   "traction, icy, slippery"},
  {{"ice.crack_time",             &T::ice_crack_time,             seconds,      0.02, 10,    0.4,  "Thin ice bears the player for this long."},
   "crumbling, breakable"},
  {{"conveyor.speed",             &T::conveyor_speed,             speed,        0,    5000,  96,   "How fast a conveyor carries."},
   "belt, treadmill"},
  {{"ladder.speed",               &T::ladder_speed,               speed,        1,    5000,  150,  "Climbing speed."},
   "rope, vine"},
  {{"wind.drag",                  &T::wind_drag,                  per_second,   0.5,  50,    2.5,  "Limits wind: the most speed that it adds is its acceleration divided by this."},
   "fan, gust"},
  {{"wind.ground_drag",           &T::wind_ground_drag,           per_second,   0.5,  50,    6,    "Takes the place of wind.drag on the ground."},
   "fan, gust"},
  {{"water.gravity_scale",        &T::water_gravity_scale,        factor,       0,    2,     0.3,  "Multiplies gravity in water."},
   "swimming, buoyancy, sink"},
  {{"water.drag",                 &T::water_drag,                 per_second,   0,    50,    4,    "Loss of speed in water, on both axes."},
   "swimming, resistance"},
  {{"water.speed_scale",          &T::water_speed_scale,          factor,       0,    2,     0.6,  "Multiplies the top speed in water."},
   "swimming"},
  {{"water.stroke_speed",         &T::water_stroke_speed,         speed,        0,    5000,  340,  "Upward speed that jump gives under water."},
   "swimming"},
  {{"water.bank_height",          &T::water_bank_height,          pixels,       0,    1000,  0,    "A swimmer who surfaces heading for a bank hops this far above the water."},
   "swimming, shore"},
  {{"water.refills",              &T::water_refills,              on_off,       0,    1,     1,    "Water gives back the dash and the air jumps, as the ground does."},
   "swimming, recharge"},
  {{"bounce.ground",              &T::bounce_ground,              factor,       0,    0.99,  0,    "Fraction of the landing speed that any ground gives back."},
   "restitution, bouncy, elastic"},
  {{"bounce.pad",                 &T::bounce_pad,                 factor,       0,    0.99,  0.8,  "Fraction of the landing speed that a bounce pad gives back."},
   "restitution, bouncy, trampoline"},
  {{"knockback.x",                &T::knockback_x,                speed,        0,    5000,  320,  "Speed added away from an enemy that hits."},
   "damage, hurt, recoil"},
  {{"knockback.y",                &T::knockback_y,                speed,        0,    5000,  280,  "Speed added upwards by a hit."},
   "damage, hurt, recoil"},
  {{"knockback.stun_time",        &T::knockback_stun_time,        seconds,      0,    5,     0.25, "No control for this long after a hit."},
   "damage, hurt, hitstun"},
  {{"knockback.safe_time",        &T::knockback_safe_time,        seconds,      0.05, 10,    0.75, "No second hit for this long after the stun."},
   "damage, hurt, invincibility, i-frames"},
  {{"stomp.height",               &T::stomp_height,               pixels,       8,    1000,  48,   "Rebound from a stomped enemy. Holding jump makes it a full jump."},
   "bounce, pogo"},
  {{"respawn.delay",              &T::respawn_delay,              seconds,      0,    3,     0.35, "Time from a death to the next try."},
   "retry, restart"},
  {{"respawn.no_death",           &T::respawn_no_death,           on_off,       0,    1,     0,    "Spikes and being crushed do not kill, and a pit launches the player back up."},
   "god mode, invincibility, accessibility"},
  {{"respawn.spikes_throw",       &T::respawn_spikes_throw,       on_off,       0,    1,     0,    "A jump from among spikes launches the player up, as a pit does."},
   "accessibility", needs::no_death},
  {{"respawn.restart_movers",     &T::respawn_restart_movers,     on_off,       0,    1,     0,    "Platforms and enemies reset after a death, and wait until a button is pressed."},
   "reset, cycle"},
  {{"camera.lag",                 &T::camera_lag,                 seconds,      0,    2,     0.16, "How long the camera takes to catch up with its target."},
   "smoothing, damping, follow"},
  {{"camera.look_ahead",          &T::camera_look_ahead,          pixels,       0,    400,   96,   "How far ahead the camera aims at top speed."},
   "lead, lookahead"},
  {{"camera.slack",               &T::camera_slack,               pixels,       0,    400,   128,  "The camera ignores jumps up to this high."},
   "dead zone, deadzone, window"},
});
// clang-format on

constexpr auto table = [] {
  std::array<Tunable, key_entries.size()> all{};
  for (std::size_t row = 0; row < key_entries.size(); ++row) all[row] = key_entries[row].tunable;
  return all;
}();

const KeyEntry* entry_of(const Tunable& tunable) {
  const Tunable* found = find_tunable(tunable.key);
  return found == nullptr ? nullptr : &key_entries[found - table.data()];
}

constexpr auto release_names = std::to_array<std::string_view>({"cut", "gravity", "none", "limit"});

} // namespace

Tuning::Tuning() {
  for (const Tunable& tunable : table) tunable.set(*this, tunable.built_in);
}

double Tunable::get(const Tuning& tuning) const {
  return std::visit([&](auto field) { return static_cast<double>(tuning.*field); }, member);
}

void Tunable::set(Tuning& tuning, double value) const {
  std::visit([&]<class Type>(Type Tuning::*field) { tuning.*field = static_cast<Type>(value); }, member);
}

std::span<const std::string_view> Tunable::choices() const {
  if (std::holds_alternative<JumpRelease Tuning::*>(member)) return release_names;
  return {};
}

std::string_view Tunable::search_words() const {
  const KeyEntry* row = entry_of(*this);
  return row == nullptr ? "" : row->words;
}

std::string_view Tunable::unmet_need(const Tuning& tuning) const {
  const KeyEntry* row = entry_of(*this);
  return row == nullptr || row->need.is_met(tuning) ? "" : row->need.text;
}

std::span<const Tunable> tunables() { return table; }

const Tunable* find_tunable(std::string_view key) {
  for (const Tunable& tunable : table) {
    if (tunable.key == key) return &tunable;
  }
  return nullptr;
}

} // namespace hangtime
