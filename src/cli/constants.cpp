#include "cli/constants.hpp"

#include "formats/quantity.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

/// A key, and the name of its constant. One whose name ends in TICKS is a time, counted in ticks.
struct Ported {
  std::string_view name;
  std::string_view key;
};
constexpr auto ported = std::to_array<Ported>({
    {"WIDTH", "player.width"},
    {"HEIGHT", "player.height"},
    {"MAX_FALL", "fall.max_speed"},
    {"RELEASE", "jump.release"},
    {"RELEASE_CUT", "jump.release_cut"},
    {"RELEASE_GRAVITY_SCALE", "jump.release_gravity_scale"},
    {"RELEASE_SPEED", "jump.release_speed"},
    {"APEX_SPEED", "jump.apex_speed"},
    {"APEX_SCALE", "jump.apex_gravity_scale"},
    {"TOP_SPEED", "run.max_speed"},
    {"ACCELERATION", "run.acceleration"},
    {"FRICTION", "run.friction"},
    {"AIR_CONTROL", "run.air_control"},
    {"AIR_FRICTION", "run.air_friction"},
    {"TURN_SCALE", "run.turn_scale"},
    {"COYOTE_TICKS", "jump.coyote_time"},
    {"BUFFER_TICKS", "jump.buffer_time"},
    {"CORNER_CORRECTION", "jump.corner_correction"},
    {"LEDGE_NUDGE", "jump.ledge_nudge"},
    {"WALL_SLIDE_SPEED", "wall.slide_speed"},
    {"WALL_REACH", "wall.reach"},
    {"WALL_JUMP_SPEED", "wall.jump_speed"},
    {"WALL_LOCK_TICKS", "wall.lock_time"},
    {"DASH_SPEED", "dash.speed"},
    {"DASH_TICKS", "dash.time"},
    {"DASH_END_SPEED", "dash.end_speed"},
    {"DASH_COOLDOWN_TICKS", "dash.cooldown"},
});
/// These go into DT, LAUNCH and the gravities, or choose which constants there are.
constexpr auto folded_in =
    std::to_array<std::string_view>({"tick_rate", "jump.height", "jump.time_to_apex", "jump.exact",
                                     "fall.gravity_scale", "wall.enabled", "dash.enabled"});

/// Such as the wall's keys while `wall.enabled` is off.
bool is_switched_off(std::string_view key, const Tuning& tuning) {
  const Tunable* enabled = find_tunable(std::string(key.substr(0, key.find('.'))) + ".enabled");
  return enabled != nullptr && enabled->get(tuning) == 0;
}

enum class Type { real, whole, text };

std::string declaration(std::string_view language, std::string_view name, std::string value, Type type) {
  if (type == Type::real && value.find_first_of(".e") == std::string::npos) value += ".0";
  const auto pick = [&](auto real, auto whole, auto text) {
    return type == Type::real ? real : type == Type::whole ? whole : text;
  };
  if (language == "cpp")
    return fmt::format("constexpr {} {} = {};\n", pick("double", "int", "std::string_view"), name, value);
  if (language == "csharp")
    return fmt::format("const {} {} = {}{};\n", pick("float", "int", "string"), name, value, pick("f", "", ""));
  if (language == "gdscript") return fmt::format("const {} := {}\n", name, value);
  return language == "js" ? fmt::format("const {} = {};\n", name, value) : fmt::format("local {} = {}\n", name, value);
}

} // namespace

std::string constants_text(const Physics& physics, std::string_view language, double their_tile) {
  const Tuning& tuning = physics.tuning();
  const std::string_view comment = language == "lua" ? "--" : language == "gdscript" ? "#" : "//";
  std::string text = fmt::format("{} For {} ticks a second and tiles of {}. y grows downwards.\n", comment,
                                 tuning.tick_rate, their_tile);
  if (language == "cpp") text += "#include <string_view>\n";
  const auto add_real = [&](std::string_view name, double value, Unit unit) {
    text += declaration(language, name, fmt::format("{:.12g}", in_pixels_of(their_tile, value, unit)), Type::real);
  };
  add_real("DT", physics.dt(), Unit::seconds);
  add_real("LAUNCH", physics.launch_speed(), Unit::speed);
  add_real("RISE_GRAVITY", physics.gravity(), Unit::acceleration);
  add_real("FALL_GRAVITY", physics.fall_gravity(), Unit::acceleration);
  for (const auto& [name, key] : ported) {
    if (is_switched_off(key, tuning)) continue;
    const Tunable& tunable = *find_tunable(key);
    const double value = tunable.get(tuning);
    if (name.ends_with("TICKS")) {
      // The game rounds the dash and its cooldown as one.
      const double before = key == "dash.cooldown" ? tuning.dash_time : 0;
      const double ticks = std::rint((before + value) * tuning.tick_rate) - std::rint(before * tuning.tick_rate);
      text += declaration(language, name, fmt::format("{:.0f}", ticks), Type::whole);
    } else if (tunable.unit == Unit::choice) {
      text += declaration(language, name, value_json(tunable, value), Type::text);
    } else {
      add_real(name, value, tunable.unit);
    }
  }
  return text;
}

std::vector<const Tunable*> keys_not_ported(const Tuning& tuning) {
  std::vector<const Tunable*> keys;
  for (const Tunable& tunable : tunables()) {
    const bool covered =
        std::any_of(ported.begin(), ported.end(), [&](const Ported& it) { return it.key == tunable.key; }) ||
        std::find(folded_in.begin(), folded_in.end(), tunable.key) != folded_in.end();
    const bool in_use = tunable.get(tuning) != tunable.built_in && !is_switched_off(tunable.key, tuning);
    if (in_use && !covered && !tunable.key.starts_with("camera.")) keys.push_back(&tunable);
  }
  return keys;
}

} // namespace hangtime
