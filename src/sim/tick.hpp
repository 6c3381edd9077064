// What the steps of one tick share, and the steps themselves. step.cpp has their order.
#pragma once

#include "hangtime/step.hpp"
#include "sim/world/safe_ground.hpp"

namespace hangtime {

using detail::Flight, detail::Timers;

/// The buttons, as the steps want them.
struct Intent {
  /// -1, 0 or 1; left and up are negative.
  int x = 0;
  int y = 0;
  bool jump_held = false;
  bool run_held = false;
};

/// What caused the tick's events, for a caller who asks.
struct Causes {
  PartId crusher = no_object, walker = no_object, spring = no_object, zone = no_object;
  /// Of a wall that stopped the player, who may have risen or fallen past it since.
  int wall_side = 0;
  Vec2 wall_met_at{};
};

struct Tick {
  Tick(const Level& level, const Physics& rules, const State& state, double until, MovingSolids solids = {})
      : terrain(Terrain::of(level)), physics(rules), tuning(rules.tuning()), dt(rules.dt()), start_time(state.time),
        end_time(until), collider({level, until, solids, &state}, Collider::shape_of(tuning, state.player.crouching)),
        lacking(state.lacking) {}

  const Terrain& terrain;
  const Physics& physics;
  const Tuning& tuning;
  double dt;
  double start_time;
  double end_time;
  Collider collider;
  Flags<Ability> lacking;
  Intent intent{};
  Vec2 wind{};
  Events events{};
  Causes causes{};

  [[nodiscard]] Timers::Count ticks_in(double seconds) const {
    return static_cast<Timers::Count>(std::rint(seconds * tuning.tick_rate));
  }
  [[nodiscard]] bool has_dash() const { return tuning.dash_enabled && !lacking.has(Ability::dash); }
  [[nodiscard]] bool has_walls() const { return tuning.wall_enabled && !lacking.has(Ability::wall); }
  void use_box_of(const Player& player) {
    collider = {collider.solids(), Collider::shape_of(tuning, player.crouching)};
  }
  /// For a timer that is open on this tick and for `seconds` after it.
  [[nodiscard]] Timers::Count window_of(double seconds) const { return ticks_in(seconds) + 1; }
};

/// How the feet came to where they are: sideways from `from` to `bend`, then up or down.
struct Path {
  Vec2 from;
  Vec2 bend;
  bool was_a_fall;
};

/// The numbers that `run` works with.
struct Gait {
  double top_speed;
  double acceleration;
  double friction;
  /// Of the friction, above the top speed.
  double overspeed_scale;
};

// The steps, in their order.
void read_buttons(State& state, Tick& tick, Buttons buttons);
void ride_platforms(Player& player, Tick& tick);
void take_impulse(Player& player, const Tick& tick);
void climb(Player& player, Tick& tick);
void crouch(Player& player, Tick& tick);
void grab_ledge(Player& player, Tick& tick);
void dash(Player& player, Tick& tick);
void release_jump(Player& player, const Tick& tick);
void drop_through(Player& player, const Tick& tick);
void jump_in_water(Player& player, Tick& tick);
void jump(Player& player, Tick& tick);
void jump_in_air(Player& player, Tick& tick);
void swim(Player& player, Tick& tick);
void feel_wind(Player& player, Tick& tick);
void run(Player& player, const Tick& tick);
void fall(Player& player, const Tick& tick);
void slide_down_wall(Player& player, const Tick& tick);
Path move(Player& player, Tick& tick);
void touch_objects(State& state, Tick& tick, Vec2 carried_from, const Path& path);
void crack_ice(State& state, Tick& tick);
void move_chaser(State& state, Tick& tick);
void await_respawn(State& state, Tick& tick);
Contacts contacts_of(const Player& player, const Tick& tick);

// What one step asks of another, by the file that has it.
// jump.cpp, jump_arc.cpp and momentum.cpp
void start_jump(Player& player, Tick& tick);
void start_hold_timers(Player& player, Tick& tick);
double gravity_in_jump(Player& player, const Tick& tick, double gravity);
void add_momentum(Player& player, const Tick& tick, const Player& before);
double resting_speed(const Player& player, const Tick& tick);
// impulse.cpp
double rise_speed(const Player& player, const Tick& tick);
void keep_impulse(Player& player, const Tick& tick, const Player& before, double ticks_held = 0);
void start_midair_jump(Player& player, Tick& tick);
void shorten_late_jump(Player& player, const Tick& tick, const Player& before);
void keep_impulse_after_cut(Player& player, double vy_before_cut);
double keep_impulse_under_gravity(Player& player, const Tick& tick, double gravity);
// gait.cpp and slope.cpp
Gait choose_gait(Player& player, const Tick& tick);
double downhill_sine(const Player& player);
void pull_downhill(Player& player, const Tick& tick, const Gait& gait);
double rise_from_ramp(const Player& player, const Tick& tick);
bool fly_off_ramp(Player& player, Tick& tick, const std::optional<Floor>& floor);
// wall.cpp and ledge.cpp
bool waits_for_floor(Player& player, const Tick& tick);
bool wall_jump(Player& player, Tick& tick);
bool late_ledge_jump(Player& player, Tick& tick);
// ride.cpp, bounce.cpp, wind.cpp and gravity_field.cpp
Vec2 velocity_of(const Floor& floor, const Tick& tick);
bool bounce(Player& player, Tick& tick, const Floor& floor);
void track_fall_energy(Player& player, const Tick& tick, double vy);
void add_vertical_wind(Player& player, const Tick& tick);
double gravity_field_scale(const Player& player, const Tick& tick);
// touch.cpp, walkers.cpp and spawn.cpp
bool spring_up(Player& player, Tick& tick, double height);
void meet_walkers(State& state, Tick& tick, const Box& body, const Path& path);
void stomp(Player& player, Tick& tick);
void knock_back(Player& player, Tick& tick, int side);
void die(Player& player, Tick& tick);
Player player_at(Vec2 feet, int facing, const Collider& collider);

/// Just now, or so lately that the jump buffer still holds it.
inline bool has_buffered_jump(const Player& player) { return player.timers.jump_buffer > 0 && !player.is_stunned(); }

inline void use_buffered_jump(Player& player, Tick& tick) {
  player.timers.jump_buffer = 0;
  tick.events.add(Event::jump);
}

/// The player's x, a hair towards where they face. On an exact boundary the facing decides, so that
/// neither left nor right is favoured.
inline double biased_x(const Player& player) { return player.position.x + player.facing * grain / 4; }

/// Where wind and water are felt.
inline Vec2 middle_of(const Player& player, const Collider& collider) {
  return {biased_x(player), collider.body(player.position).middle().y};
}

/// Forgets all that the last flight left behind, so that none of it bends the next.
inline void set_flight(Player& player, Flight flight) {
  player.flight = flight;
  player.jump_scale = 1;
  player.jump_gain.reset();
  player.launched_from_y = 0;
  player.fall_energy.reset();
  player.hanging = player.pulling_up = false;
  player.timers.jump_hold = player.timers.least_hold = player.timers.ledge_coyote = 0;
}

/// Leaves the ground, a ladder, a ledge or a dash with a new vertical speed.
inline void launch(Player& player, double vy, Flight flight) {
  player.velocity.y = vy;
  set_flight(player, flight);
  player.grounded = player.climbing = player.dashing = false;
  // Or the same ground would give a second jump.
  player.timers.coyote = 0;
}

inline void refill_abilities(Player& player) {
  player.air_jumps_used = 0;
  player.dash_used = player.dashing; // A dash that is under way stays spent.
}

inline void stand_on(Player& player, const std::optional<Floor>& floor) {
  player.grounded = floor.has_value();
  player.surface = floor ? floor->surface : Surface::plain;
  player.slope = floor ? floor->slope : 0;
  player.platform = floor ? std::max(floor->id, no_object) : no_object;
}

} // namespace hangtime
