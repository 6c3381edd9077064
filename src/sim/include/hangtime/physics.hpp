// The numbers that decide how movement feels.
#pragma once

#include <span>
#include <string_view>
#include <variant>

namespace hangtime {

/// What letting go of jump does while rising.
enum class JumpRelease { cut, gravity, none, limit };

/// Every tunable value. `tunables()` gives the unit, range and meaning of each.
struct Tuning {
  /// The built-in values: a plain jump, with every assist and ability off.
  Tuning();

  int tick_rate{};
  double player_width{}, player_height{};

  double jump_height{}, jump_time_to_apex{};
  bool jump_exact{};
  JumpRelease jump_release{};
  double jump_release_cut{}, jump_release_gravity_scale{};
  double jump_coyote_time{}, jump_buffer_time{}, jump_corner_correction{}, jump_ledge_nudge{};
  double jump_apex_speed{}, jump_apex_gravity_scale{};
  int jump_air_jumps{};

  double fall_gravity_scale{}, fall_max_speed{}, fall_fast_scale{};
  double run_max_speed{}, run_acceleration{}, run_friction{};
  double run_air_control{}, run_air_friction{}, run_turn_scale{};

  bool wall_enabled{};
  double wall_slide_speed{}, wall_reach{}, wall_jump_speed{}, wall_lock_time{};
  bool dash_enabled{};
  double dash_speed{}, dash_time{}, dash_end_speed{}, dash_cooldown{};

  double ice_grip{}, conveyor_speed{}, ladder_speed{};
  double wind_drag{}, wind_ground_drag{};
  double water_gravity_scale{}, water_drag{}, water_speed_scale{}, water_stroke_speed{};
  double bounce_ground{}, bounce_pad{};
  double knockback_x{}, knockback_y{}, knockback_stun_time{}, knockback_safe_time{};
  double stomp_height{}, respawn_delay{};
  bool respawn_no_death{};
  /// For whoever draws: `step` does not read these.
  double camera_lag{}, camera_look_ahead{}, camera_slack{};

  double jump_release_speed{}, jump_hold_time{}, jump_least_hold{}, jump_run_bonus{}, jump_boost{};
  bool jump_nudge_one_way{}, jump_keep_carry{};
  double run_overspeed_scale{}, run_air_turn_scale{}, run_air_drag{}, run_air_drag_rise{};
  bool sprint_enabled{};
  double sprint_max_speed{}, sprint_acceleration{};
  double slope_pull{}, slope_speed_change{}, slope_throw_speed{};
  bool crouch_enabled{};
  double crouch_height{}, crouch_speed_scale{}, crouch_slide_friction{};
  bool ledge_enabled{};
  double ledge_reach{}, ledge_hang_time{}, ledge_climb_speed{};
  double wall_floor_clearance{}, water_bank_height{};
  double ice_crack_time{};
  bool water_refills{}, respawn_restart_movers{}, respawn_spikes_throw{};

  friend bool operator==(const Tuning&, const Tuning&) = default;
};

enum class Unit { pixels, speed, acceleration, seconds, per_second, factor, count, on_off, choice };

/// One row of the table of tunables. Whatever its type, a value is read and written as a number:
/// 0 or 1 for a switch, and the position of the enumerator for a choice.
struct Tunable {
  std::string_view key;
  /// Not promised: use `get` and `set`.
  std::variant<double Tuning::*, int Tuning::*, bool Tuning::*, JumpRelease Tuning::*> member;
  Unit unit;
  double least;
  double most;
  double built_in;
  std::string_view help;

  [[nodiscard]] double get(const Tuning& tuning) const;
  void set(Tuning& tuning, double value) const;
  [[nodiscard]] bool is_whole() const { return !std::holds_alternative<double Tuning::*>(member); }
  /// The names of a choice's values; empty for any other unit.
  [[nodiscard]] std::span<const std::string_view> choices() const;
  /// Other words that people look for it by, such as "floaty" or "double jump", with commas between.
  [[nodiscard]] std::string_view search_words() const;
  /// What it lacks to have any effect, such as "dash.enabled on"; empty if it lacks nothing.
  [[nodiscard]] std::string_view unmet_need(const Tuning& tuning) const;
};

std::span<const Tunable> tunables();
/// Null if no tunable has this key.
const Tunable* find_tunable(std::string_view key);

/// A checked `Tuning` and what follows from it. Immutable, so threads may share it.
class Physics {
public:
  /// Throws `std::invalid_argument`, naming the key, for a value out of its range.
  explicit Physics(const Tuning& tuning = {});

  [[nodiscard]] const Tuning& tuning() const { return tuning_; }
  /// The length of a tick.
  [[nodiscard]] double dt() const { return dt_; }
  /// Gravity on the way up, in px/s².
  [[nodiscard]] double gravity() const { return gravity_; }
  [[nodiscard]] double fall_gravity() const { return fall_gravity_; }
  /// The upward speed that a jump starts with; positive.
  [[nodiscard]] double launch_speed() const { return launch_speed_; }
  /// For how many ticks a held jump keeps that speed.
  [[nodiscard]] int hold_ticks() const { return hold_ticks_; }
  /// Of the player's own running, with the run button if there is one.
  [[nodiscard]] double top_speed() const {
    return tuning_.sprint_enabled && tuning_.sprint_max_speed > tuning_.run_max_speed ? tuning_.sprint_max_speed
                                                                                      : tuning_.run_max_speed;
  }

private:
  Tuning tuning_;
  double dt_ = 0;
  double gravity_ = 0;
  double fall_gravity_ = 0;
  double launch_speed_ = 0;
  int hold_ticks_ = 0;
};

} // namespace hangtime
