#include "export/mechanics.hpp"

#include <algorithm>
#include <array>

namespace hangtime {
namespace {

struct Mechanic {
  std::string_view name;
  std::string_view title;
  bool is_needed;
};

/// Every export has these, unless it stops at a part of the guide that comes before them.
constexpr auto basics = std::to_array<std::string_view>({"jump", "heavy_fall", "terminal", "run", "air", "solids"});
/// Only a part of the guide has these. "part" stands for being one, and so for having nothing that is not explained.
constexpr auto guides_own = std::to_array<std::string_view>(
    {"part", "plain_gravity", "flat_floor", "half_tick", "bounce", "knockback", "water", "wind"});

/// The one table of the rest. Where one is built on another, it brings that one in.
auto mechanics_table(const Tuning& t, bool slopes, bool platforms) {
  const bool ramps = slopes && t.slope_throw_speed > 0;
  const bool slope_speed = slopes && (t.slope_pull > 0 || t.slope_speed_change > 0);
  const bool air_turn = t.run_air_turn_scale > 0 && t.run_air_turn_scale != t.run_turn_scale;
  const bool floor_clearance = t.wall_enabled && t.wall_floor_clearance > 0;
  // clang-format off
  return std::to_array<Mechanic>({
    {"exact",           "the exact jump",              t.jump_exact},
    {"release_cut",     "a release by a cut",          t.jump_release == JumpRelease::cut},
    {"release_gravity", "a release by gravity",        t.jump_release == JumpRelease::gravity},
    {"release_limit",   "a release by a speed limit",  t.jump_release == JumpRelease::limit},
    {"release_none",    "a jump with no release",      t.jump_release == JumpRelease::none},
    {"hold",            "the hold",                    t.jump_hold_time > 0},
    {"shortest_tap",    "the shortest tap",            t.jump_least_hold > 0},
    {"run_bonus",       "the higher running jump",     t.jump_run_bonus > 0},
    {"boost",           "the jump's boost",            t.jump_boost > 0},
    {"hang",            "the apex hang",               t.jump_apex_gravity_scale < 1},
    {"air_jumps",       "air jumps",                   t.jump_air_jumps > 0},
    {"coyote",          "coyote time",                 t.jump_coyote_time > 0 || ramps || t.ledge_enabled},
    {"buffer",          "the jump buffer",             t.jump_buffer_time > 0 || floor_clearance},
    {"corner",          "corner correction",           t.jump_corner_correction > 0},
    {"ledge_nudge",     "the ledge nudge",             t.jump_ledge_nudge > 0},
    {"one_way_nudge",   "the nudge onto one-way tops", t.jump_ledge_nudge > 0 && t.jump_nudge_one_way},
    {"fast_fall",       "the fast fall",               t.fall_fast_scale > 1},
    {"turn",            "quicker turning",             t.run_turn_scale > 1 || air_turn || slope_speed},
    {"air_turn",        "turning in the air",          air_turn},
    {"overspeed",       "the overspeed friction",      t.run_overspeed_scale != 1},
    {"air_drag",        "air drag",                    t.run_air_drag > 0},
    {"sprint",          "the run button",              t.sprint_enabled},
    {"crouch",          "the crouch",                  t.crouch_enabled},
    {"ledge",           "the ledge grab",              t.ledge_enabled},
    {"wall",            "the wall jump",               t.wall_enabled},
    {"floor_clearance", "the wall's floor clearance",  floor_clearance},
    {"dash",            "the dash",                    t.dash_enabled},
    {"slopes",          "slopes",                      slopes},
    {"slope_speed",     "the pull of slopes",          slope_speed},
    {"ramps",           "flying off ramps",            ramps},
    {"platforms",       "moving platforms",            platforms},
  });
  // clang-format on
}

} // namespace

Mechanics basic_mechanics() { return {basics.begin(), basics.end()}; }

Mechanics mechanics_for(const Tuning& tuning, bool slopes, bool platforms) {
  Mechanics needed = basic_mechanics();
  for (const Mechanic& mechanic : mechanics_table(tuning, slopes, platforms)) {
    if (mechanic.is_needed) needed.insert(mechanic.name);
  }
  return needed;
}

std::string_view mechanic_title(std::string_view name) {
  for (const Mechanic& mechanic : mechanics_table({}, false, false)) {
    if (mechanic.name == name) return mechanic.title;
  }
  return name;
}

void add_mechanic_flags(const Mechanics& mechanics, TemplateValues& values) {
  auto& flags = values.values;
  const auto add = [&](std::string_view name) { flags[std::string(name)] = template_flag(mechanics.contains(name)); };
  for (const std::string_view name : basics) add(name);
  for (const std::string_view name : guides_own) add(name);
  for (const Mechanic& mechanic : mechanics_table({}, false, false)) add(mechanic.name);

  const auto group = [&](const char* name, std::initializer_list<const char*> members) {
    const auto is_on = [&](const char* member) { return !flags.at(member).empty(); };
    flags[name] = template_flag(std::any_of(members.begin(), members.end(), is_on));
  };
  group("timers", {"coyote", "buffer", "hold", "shortest_tap", "ledge", "wall", "dash", "knockback"});
  group("releases", {"release_cut", "release_limit", "hold"});
  group("shapes_jump", {"hold", "hang", "release_gravity", "run_bonus"});
  group("knows_jumping", {"shapes_jump", "platforms"});
  group("impulses", {"air_jumps", "wall", "ramps"});
  group("momentum", {"run_bonus", "boost", "ramps", "platforms"});
  group("ends_jumps", {"knows_jumping", "impulses", "shortest_tap", "ledge"});
  group("refills", {"air_jumps", "dash"});
  group("gaits", {"sprint", "crouch", "slope_speed"});
  group("wall_tops", {"ledge_nudge", "ledge", "slopes"});
}

} // namespace hangtime
