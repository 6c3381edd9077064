#include "export/numbers.hpp"

#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "hangtime/math.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <utility>
#include <vector>

namespace hangtime {
namespace {

struct ExportedNumber {
  std::string_view group;
  /// Empty for one that every controller has.
  std::string_view mechanic;
  std::string_view name;
  /// Empty for a constant of the game's own, which is then `pixels`.
  std::string_view key;
  std::string_view help;
  double pixels = 0;
};

// clang-format off
constexpr auto exported_numbers = std::to_array<ExportedNumber>({
  {"Jump", "jump",            "jump_height",           "jump.height",                "How high a full jump goes."},
  {"Jump", "jump",            "time_to_apex",          "jump.time_to_apex",          "How long it rises. Gravity follows from this and the height."},
  {"Jump", "exact",           "exact_jump",            "jump.exact",                 "Correct the launch so that the height is met at any tick rate."},
  {"Jump", "release_cut",     "release_cut",           "jump.release_cut",           "The share of the upward speed that letting go leaves."},
  {"Jump", "release_gravity", "release_gravity_scale", "jump.release_gravity_scale", "How much heavier the rise is after letting go."},
  {"Jump", "release_limit",   "release_speed",         "jump.release_speed",         "The most upward speed that letting go leaves."},
  {"Jump", "hold",            "hold_time",             "jump.hold_time",             "A held jump keeps its launch speed for this long."},
  {"Jump", "shortest_tap",    "shortest_tap",          "jump.least_hold",            "Any tap counts as held for this long."},
  {"Jump", "run_bonus",       "run_bonus",             "jump.run_bonus",             "A jump at top speed is higher by this share."},
  {"Jump", "boost",           "jump_boost",            "jump.boost",                 "The speed that a jump adds in the held direction."},
  {"Jump", "hang",            "apex_speed",            "jump.apex_speed",            "A held jump hangs while its vertical speed is below this."},
  {"Jump", "hang",            "apex_gravity_scale",    "jump.apex_gravity_scale",    "The share of gravity that is left in the hang."},
  {"Jump", "air_jumps",       "air_jumps",             "jump.air_jumps",             "Extra jumps before landing."},
  {"Jump", "heavy_fall",      "fall_gravity_scale",    "fall.gravity_scale",         "How much heavier the fall is than the rise."},
  {"Jump", "terminal",        "max_fall_speed",        "fall.max_speed",             "The terminal velocity."},
  {"Jump", "fast_fall",       "fast_fall_scale",       "fall.fast_scale",            "How much faster the fall is while down is held."},
  {"Run", "run",              "top_speed",             "run.max_speed",              "The most that running reaches."},
  {"Run", "run",              "run_acceleration",      "run.acceleration",           "The speed gained each second with a direction held."},
  {"Run", "run",              "run_friction",          "run.friction",               "The speed lost each second with none held."},
  {"Run", "air",              "air_control",           "run.air_control",            "The share of the acceleration that is left in the air."},
  {"Run", "air",              "air_friction",          "run.air_friction",           "The friction in the air."},
  {"Run", "turn",             "turn_scale",            "run.turn_scale",             "How much stronger the acceleration is while turning round."},
  {"Run", "air_turn",         "air_turn_scale",        "run.air_turn_scale",         "The same in the air."},
  {"Run", "overspeed",        "overspeed_scale",       "run.overspeed_scale",        "The share of the friction that acts above the top speed."},
  {"Run", "air_drag",         "air_drag",              "run.air_drag",               "The share of sideways speed lost each second in the air."},
  {"Run", "air_drag",         "air_drag_rise",         "run.air_drag_rise",          "The drag acts only while rising slower than this; 0 is always."},
  {"Assists", "coyote",       "coyote_time",           "jump.coyote_time",           "A jump still works this long after walking off an edge."},
  {"Assists", "buffer",       "buffer_time",           "jump.buffer_time",           "A press that comes this much too early still counts."},
  {"Assists", "corner",       "corner_correction",     "jump.corner_correction",     "A head that clips a corner by at most this slips past."},
  {"Assists", "ledge_nudge",  "ledge_nudge",           "jump.ledge_nudge",           "Feet that miss a ledge by at most this are lifted onto it."},
  {"Assists", "one_way_nudge", "nudge_onto_one_way",   "jump.nudge_one_way",         "They are lifted onto a one-way top too."},
  {"Assists", "platforms",    "keep_platform_speed",   "jump.keep_carry",            "Air friction spares the speed that a platform gave a jump."},
  {"Sprint", "sprint",        "can_sprint",            "sprint.enabled",             "Whether the run button works."},
  {"Sprint", "sprint",        "sprint_speed",          "sprint.max_speed",           "The top speed with the run button."},
  {"Sprint", "sprint",        "sprint_acceleration",   "sprint.acceleration",        "The acceleration with the run button."},
  {"Crouch", "crouch",        "can_crouch",            "crouch.enabled",             "Whether down lowers the box."},
  {"Crouch", "crouch",        "crouch_height",         "crouch.height",              "The height of the box in a crouch."},
  {"Crouch", "crouch",        "crawl_scale",           "crouch.speed_scale",         "The share of the top speed that is left for crawling."},
  {"Crouch", "crouch",        "slide_friction",        "crouch.slide_friction",      "The friction of a crouch that is faster than a crawl."},
  {"Ledges", "ledge",         "can_grab_ledges",       "ledge.enabled",              "Whether falling against a ledge grabs it."},
  {"Ledges", "ledge",         "ledge_reach",           "ledge.reach",                "A ledge this far above the head is still caught."},
  {"Ledges", "ledge",         "ledge_hang_time",       "ledge.hang_time",            "The wait before holding onwards pulls up."},
  {"Ledges", "ledge",         "ledge_climb_speed",     "ledge.climb_speed",          "The speed of the pull-up."},
  {"Ledges", "ledge",         "ledge_foothold",        "",                           "How far over the edge the pull-up ends.", 4},
  {"Walls", "wall",           "can_wall_jump",         "wall.enabled",               "Whether walls can be slid down and jumped off."},
  {"Walls", "wall",           "wall_slide_speed",      "wall.slide_speed",           "The fastest fall while pushing against a wall."},
  {"Walls", "wall",           "wall_reach",            "wall.reach",                 "A wall jump works this far from the wall."},
  {"Walls", "wall",           "wall_jump_speed",       "wall.jump_speed",            "The speed away from the wall."},
  {"Walls", "wall",           "wall_lock_time",        "wall.lock_time",             "There is no steering for this long after a wall jump."},
  {"Walls", "floor_clearance", "wall_floor_clearance", "wall.floor_clearance",       "A jump pressed this near the floor waits for it."},
  {"Dash", "dash",            "can_dash",              "dash.enabled",               "Whether the dash works. Landing gives it back."},
  {"Dash", "dash",            "dash_speed",            "dash.speed",                 "The speed during a dash, in any of eight directions."},
  {"Dash", "dash",            "dash_time",             "dash.time",                  "How long it lasts."},
  {"Dash", "dash",            "dash_end_speed",        "dash.end_speed",             "The most speed that is left when it runs out."},
  {"Dash", "dash",            "dash_cooldown",         "dash.cooldown",              "The wait between the end of one dash and the next."},
  {"Slopes", "slope_speed",   "slope_pull",            "slope.pull",                 "Pulls a moving player downhill, times the sine of the slope."},
  {"Slopes", "slope_speed",   "slope_speed_change",    "slope.speed_change",         "The share of top speed lost uphill, times the sine."},
  {"Slopes", "ramps",         "ramp_speed",            "slope.throw_speed",          "A runner this fast flies off the top of a ramp; 0 is never."},
  {"Body", "solids",          "body_width",            "player.width",               "The width of the collision box."},
  {"Body", "solids",          "body_height",           "player.height",              "The height of the collision box."},
  {"Body", "",                "tick_rate",             "tick_rate",                  "Ticks a second."},
  {"Body", "slopes",          "slope_stride",          "",                           "A slope is followed in steps no longer than this.", 8},
  {"Body", "solids",          "grain",                 "",                           "Positions are multiples of this, so that touching is exact.", grain},
});

/// Those that only a part of the guide has. They are kept apart, since in any other export a line with one of these
/// names is the user's own.
auto guides_numbers(double gravity, double floor_y) {
  return std::to_array<ExportedNumber>({
    {"", "plain_gravity", "gravity",             "",                    "The downward speed gained each second.", to_digits(gravity, 12)},
    {"", "flat_floor",    "floor_y",             "",                    "Where the floor is.", floor_y},
    {"", "bounce",        "bounciness",          "bounce.ground",       "The share of the landing speed that the floor gives back."},
    {"", "knockback",     "knockback_x",         "knockback.x",         "The sideways speed that a hit adds."},
    {"", "knockback",     "knockback_y",         "knockback.y",         "The upward speed that it adds."},
    {"", "knockback",     "stun_time",           "knockback.stun_time", "There is no steering for this long after a hit."},
    {"", "water",         "water_drag",          "water.drag",          "How quickly water takes speed away."},
    {"", "water",         "water_gravity_scale", "water.gravity_scale", "The share of gravity that is left in water."},
    {"", "water",         "stroke_speed",        "water.stroke_speed",  "The upward speed of a stroke."},
    {"", "wind",          "wind_drag",           "wind.drag",           "How quickly the wind's speed fades in the air."},
    {"", "wind",          "wind_ground_drag",    "wind.ground_drag",    "The same on the ground."},
  });
}
// clang-format on

/// The game rounds half a tick to even, and not every language does. So such a time becomes the ticks that it gave.
double without_a_tie(double seconds, double ticks, int tick_rate) {
  const bool is_tie = std::abs(std::fmod(seconds * tick_rate, 1.0) - 0.5) < 1e-6;
  return is_tie ? to_digits(ticks / tick_rate, 4) : seconds;
}

/// With what the game takes for granted written out.
Tuning spelt_out(const Physics& physics) {
  Tuning t = physics.tuning();
  const int rate = t.tick_rate;
  if (t.run_air_turn_scale == 0) t.run_air_turn_scale = t.run_turn_scale;
  t.jump_hold_time = without_a_tie(t.jump_hold_time, std::rint(t.jump_hold_time / physics.dt()), rate);
  const double dash_and_cooldown = std::rint((t.dash_time + t.dash_cooldown) * rate);
  for (double* time : {&t.jump_least_hold, &t.jump_coyote_time, &t.jump_buffer_time, &t.ledge_hang_time,
                       &t.wall_lock_time, &t.dash_time})
    *time = without_a_tie(*time, std::rint(*time * rate), rate);
  const double ticks = (t.dash_time + t.dash_cooldown) * rate;
  if (std::abs(ticks - dash_and_cooldown) > 0.499)
    t.dash_cooldown = to_digits(std::max(dash_and_cooldown / rate - t.dash_time, 0.0), 4);
  return t;
}

/// Scaling by a power of two loses nothing, and then every digit is kept: a last one can decide on which tick a jump
/// turns. Any other scale has changed the last digits already.
std::string scaled_text(double value, Unit unit, double their_tile) {
  const double scaled = in_pixels_of(their_tile, value, unit);
  return number_text(std::exp2(std::ilogb(their_tile)) == their_tile ? scaled : to_digits(scaled, 12));
}

TemplateValues::Item value_of(const ExportedNumber& number, const Tuning& tuning, double their_tile) {
  const Tunable* tunable = find_tunable(number.key);
  TemplateValues::Item item{{"is_switch", ""}, {"is_whole", ""}, {"is_constant", template_flag(tunable == nullptr)}};
  if (tunable == nullptr) {
    // The grain stays a power of two, or sums of it would not be exact.
    const double grains = std::exp2(-std::ilogb(grain * their_tile / tile_size));
    item["value"] =
        number.pixels == grain ? "1 / " + number_text(grains) : scaled_text(number.pixels, Unit::pixels, their_tile);
    return item;
  }
  const double value = tunable->get(tuning);
  item["is_switch"] = template_flag(tunable->unit == Unit::on_off);
  item["is_whole"] = template_flag(tunable->is_whole());
  item["value"] = tunable->is_whole() ? value_text(*tunable, value) : scaled_text(value, tunable->unit, their_tile);
  item["least"] = number_text(to_digits(in_pixels_of(their_tile, tunable->least, tunable->unit), 6));
  item["most"] = number_text(to_digits(in_pixels_of(their_tile, tunable->most, tunable->unit), 6));
  item["unit"] = unit_symbol(tunable->unit);
  return item;
}

std::string in_case(std::string_view snake, bool all_capitals) {
  std::string name;
  bool starts_word = true;
  for (const char letter : snake) {
    if (letter != '_' || all_capitals)
      name += starts_word || all_capitals ? static_cast<char>(std::toupper(letter)) : letter;
    starts_word = letter == '_';
  }
  return name;
}

std::array<std::string, 3> spellings_of(const ExportedNumber& number) {
  return {std::string(number.name), in_case(number.name, true), in_case(number.name, false)};
}

/// In any of the languages: the name as a whole word, and then = or :=.
bool declares(std::string_view block, const std::string& name) {
  return block.find(" " + name + " =") != std::string_view::npos ||
         block.find(" " + name + " :=") != std::string_view::npos;
}

} // namespace

void add_numbers(const Physics& physics, const Mechanics& mechanics, double their_tile, double floor_y,
                 TemplateValues& values) {
  const Tuning tuning = spelt_out(physics);
  const auto pixels = [&](double ours) { return scaled_text(ours, Unit::pixels, their_tile); };
  values.values.insert({{"body_width", pixels(tuning.player_width)},
                        {"body_height", pixels(tuning.player_height)},
                        {"half_width", pixels(tuning.player_width / 2)},
                        {"half_height", pixels(tuning.player_height / 2)}});
  auto& list = values.lists["numbers"];
  std::string_view last_group;
  std::vector<ExportedNumber> numbers(exported_numbers.begin(), exported_numbers.end());
  for (const ExportedNumber& number : guides_numbers(physics.fall_gravity(), floor_y)) numbers.push_back(number);
  for (const ExportedNumber& number : numbers) {
    if (!number.mechanic.empty() && !mechanics.contains(number.mechanic)) continue;
    TemplateValues::Item item = value_of(number, tuning, their_tile);
    // Where a language tells a real number by its point.
    std::string& typed = item["typed_value"] = item["value"];
    if (item["is_whole"].empty() && typed.find('.') == std::string::npos) typed += ".0";
    item["snake"] = number.name;
    item["UPPER"] = in_case(number.name, true);
    item["Pascal"] = in_case(number.name, false);
    item["help"] = number.help;
    item["group"] = number.group;
    item["first"] = template_flag(list.empty());
    item["is_tick_rate"] = template_flag(number.name == "tick_rate");
    item["is_stride"] = template_flag(number.name == "slope_stride");
    item["is_body"] = template_flag(number.group == "Body");
    item["is_grain"] = template_flag(number.name == "grain");
    item["starts_group"] = template_flag(std::exchange(last_group, number.group) != number.group);
    list.push_back(std::move(item));
  }
}

std::optional<Declaration> declaration_in(std::string_view line) {
  for (const ExportedNumber& number : exported_numbers) {
    for (const std::string& name : spellings_of(number)) {
      if (!declares(line, name)) continue;
      const std::string_view value = line.substr(line.find('=') + 1);
      return Declaration{name, trimmed(value.substr(0, std::min(value.find_first_of(";#"), value.find("--"))))};
    }
  }
  return std::nullopt;
}

Mechanics mechanics_in(std::string_view block) {
  Mechanics found = basic_mechanics();
  for (const ExportedNumber& number : exported_numbers) {
    for (const std::string& name : spellings_of(number)) {
      if (declares(block, name) && !number.mechanic.empty()) found.insert(number.mechanic);
    }
  }
  if (!found.contains("release_cut") && !found.contains("release_gravity") && !found.contains("release_limit"))
    found.insert("release_none");
  return found;
}

} // namespace hangtime
