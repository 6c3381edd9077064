#include "formats/physics_file.hpp"

#include "formats/quantity.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangtime {
namespace {

const std::vector<const Tunable*>& all_keys() {
  static const auto keys = [] {
    std::vector<const Tunable*> all;
    for (const Tunable& tunable : tunables()) all.push_back(&tunable);
    all.insert(all.end(), file_keys::all().begin(), file_keys::all().end());
    return all;
  }();
  return keys;
}

const Tunable* find_key(std::string_view key) {
  const auto found =
      std::find_if(all_keys().begin(), all_keys().end(), [&](const Tunable* it) { return it->key == key; });
  return found == all_keys().end() ? nullptr : *found;
}

bool is_section(std::string_view key) {
  return std::any_of(all_keys().begin(), all_keys().end(), [&](const Tunable* it) {
    return it->key.size() > key.size() && it->key[key.size()] == '.' && it->key.starts_with(key);
  });
}

void visit_section(const Json& section, const std::string& prefix, bool warns,
                   const std::function<void(const Tunable&, const Json&)>& visit) {
  for (const Json member : section.as(Json::Type::object)) {
    const std::string typed = prefix + std::string(member.key().substr(0, 100));
    const std::string key = lowercase(typed);
    if (key == "version" || is_annotation(std::string_view{key}.substr(key.rfind('.') + 1))) continue;
    if (const Tunable* tunable = find_key(key)) {
      visit(*tunable, member);
    } else if (is_section(key) || (prefix.size() < 100 && member.is(Json::Type::object) && member.size() > 0)) {
      visit_section(member, typed + ".", warns, visit);
    } else if (warns && member.source().takes_warnings()) {
      member.source().report(member.key_offset(), unknown_key(typed), Problem::Severity::warning);
    }
  }
}

/// Turns gravity and launch speed into height and time. Gives what is wrong, if anything is.
std::string resolve_jump(Settings& settings) {
  const Tunable* height = find_tunable("jump.height");
  const Tunable* time = find_tunable("jump.time_to_apex");
  auto gravity = settings.extract(&file_keys::gravity);
  auto speed = settings.extract(&file_keys::launch_speed);
  if (gravity.empty() && speed.empty()) return {};
  if (settings.contains(height) || settings.contains(time))
    return "give either jump.height and jump.time_to_apex, or jump.gravity and jump.launch_speed; each pair follows "
           "from the other";
  if (gravity.empty() || speed.empty()) return "jump.gravity and jump.launch_speed go together; give both";

  const auto hold = settings.find(find_tunable("jump.hold_time"));
  const JumpByGravity jump{gravity.mapped(), speed.mapped(), hold == settings.end() ? 0 : hold->second};
  const auto fits = [&](const Tunable* key, double value) {
    settings[key] = std::clamp(value, key->least, key->most);
    return std::abs(settings[key] - value) < value * 1e-6;
  };
  if (fits(height, jump.height()) && fits(time, jump.time_to_apex())) return {};
  return fmt::format("jump.gravity and jump.launch_speed give a jump of {:.3g} tiles in {:.3g} s; expected {} to {} "
                     "tiles, in {} to {} s. "
                     "A bare number is px/s² or px/s; is it \"px/frame^2\" or \"px/frame\"?",
                     jump.height() / tile_size, jump.time_to_apex(), height->least / tile_size,
                     height->most / tile_size, time->least, time->most);
}

bool is_unit(const Tunable& key) { return key.key.starts_with("units."); }

void set_unit(Units& units, const Tunable& key, double value) {
  (&key == &file_keys::tile_size ? units.tile_size : units.frame_rate) = value;
}

/// What is legal, but may not do what its writer thinks.
void note_surprises(const Json& root, const Settings& settings, const Notation& notation) {
  const Tuning tuning = tuning_of(settings);
  visit_section(root, "", false, [&](const Tunable& key, const Json& written) {
    std::string note;
    if (&key == &file_keys::launch_speed) note = launch_note(Physics{tuning}, notation.spelling(key));
    if (key.key == "jump.hold_time" && tuning.jump_hold_time > 0 && tuning.jump_release == JumpRelease::none)
      note = "jump.release is none, but letting go still ends jump.hold_time, so a tap is a short hop; set hold_time "
             "to 0 for a jump of one height";
    if (!note.empty()) root.source().report(written.key_offset(), std::move(note), Problem::Severity::note);
  });
}

} // namespace

std::string launch_note(const Physics& physics, const Spelling& spelling) {
  const Tuning& tuning = physics.tuning();
  if (!tuning.jump_exact) return {};
  const JumpByGravity given = JumpByGravity::of(tuning.jump_height, tuning.jump_time_to_apex, tuning.jump_hold_time);
  const auto text = [&](double speed) { return number_text(to_digits(spelling.from_ours(speed), 4)); };
  if (text(given.launch_speed) == text(physics.launch_speed())) return {};
  return fmt::format("jump.exact makes a launch of {} into {}{} at {} ticks a second; set it to false to keep {}",
                     text(given.launch_speed), text(physics.launch_speed()), spelling.suffix, tuning.tick_rate,
                     text(given.launch_speed));
}

/// A real key with the same last part beats one that is merely spelt alike: it is in the wrong section.
std::string unknown_key(std::string_view typed) {
  const std::string lower = lowercase(typed);
  const std::string ending = "." + lower.substr(lower.rfind('.') + 1);
  std::vector<std::string_view> keys;
  std::vector<std::string_view> same_ending;
  for (const Tunable* tunable : all_keys()) {
    keys.push_back(tunable->key);
    if (("." + std::string(tunable->key)).ends_with(ending)) same_ending.push_back(tunable->key);
  }
  const std::string message = "unknown key " + in_quotes(typed);
  if (ending == ".gravity" || ending == ".jump_velocity")
    return message + "; give \"jump.height\" and \"jump.time_to_apex\", or \"jump.gravity\" and \"jump.launch_speed\"";
  // With no section to go by, "height" is as near to one of its keys as to another.
  if (lower.find('.') == std::string::npos && same_ending.size() > 1)
    return fmt::format("{}; did you mean \"{}\"?", message, fmt::join(same_ending, "\" or \""));
  auto nearest = nearest_word(typed, same_ending);
  if (!nearest) nearest = same_ending.empty() ? nearest_word(typed, keys) : same_ending.front();
  return nearest ? fmt::format("{}; did you mean \"{}\"?", message, *nearest)
                 : message + "; `hangtime keys` lists them";
}

void for_each_setting(const Json& object, const std::function<void(const Tunable&, const Json&)>& visit) {
  visit_section(object, "", true, visit);
}

Settings read_settings(const Json& object, Notation* notation) {
  Notation own;
  // The units come first, wherever they stand.
  visit_section(object, "", false, [&](const Tunable& key, const Json& written) {
    if (is_unit(key)) set_unit(own.units, key, read_quantity(written, Expected::of(key)).value_or(key.built_in));
  });
  Settings settings;
  std::size_t jump_offset = 0;
  bool all_read = true;
  for_each_setting(object, [&](const Tunable& key, const Json& written) {
    if (!own.written.emplace(&key, written.is(Json::Type::string) ? written.string() : "").second)
      return written.source().report(written.key_offset(), fmt::format("{} is repeated; keep one", key.key));
    if (is_unit(key)) return;
    if (&key == &file_keys::gravity || &key == &file_keys::launch_speed) jump_offset = written.key_offset();
    const std::optional<double> value = read_quantity(written, Expected::of(key, own.units));
    settings[&key] = value.value_or(key.built_in);
    all_read = all_read && value;
  });
  if (std::string mistake = resolve_jump(settings); all_read && !mistake.empty())
    object.source().report(jump_offset, std::move(mistake));
  if (notation != nullptr) *notation = std::move(own);
  return settings;
}

PhysicsFile read_physics(JsonDocument& document) {
  const Json root = document.root().as(Json::Type::object);
  if (root.find("tiles")) root.fail("this is a level; expected a physics file");
  check_version(root, physics_version);
  Notation notation;
  Settings settings = read_settings(root, &notation);
  static_cast<void>(document.source().finish()); // Only legal values can be run.
  note_surprises(root, settings, notation);
  return {std::move(settings), document.source().finish(), std::move(notation)};
}

PhysicsFile read_physics(Source source) {
  JsonDocument document{std::move(source)};
  return read_physics(document);
}

Settings parse_assignments(std::span<const std::string> assignments) {
  std::vector<const Tunable*> keys;
  std::vector<std::string_view> values;
  for (const std::string_view text : assignments) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
      throw std::invalid_argument("found " + in_quotes(text) + "; expected KEY=VALUE, like jump.height=120");
    const std::string_view key = trimmed(text.substr(0, equals));
    std::string_view value = trimmed(text.substr(equals + 1));
    if (value.size() >= 2 && value.starts_with('"') && value.ends_with('"')) value = value.substr(1, value.size() - 2);
    if (keys.emplace_back(find_key(lowercase(key))) == nullptr) throw std::invalid_argument(unknown_key(key));
    values.push_back(value);
  }
  Units units;
  Settings settings;
  for (std::size_t index = 0; index < keys.size(); ++index) {
    if (is_unit(*keys[index])) set_unit(units, *keys[index], parse_quantity(values[index], Expected::of(*keys[index])));
  }
  for (std::size_t index = 0; index < keys.size(); ++index) {
    if (!is_unit(*keys[index]))
      settings[keys[index]] = parse_quantity(values[index], Expected::of(*keys[index], units));
  }
  if (const std::string mistake = resolve_jump(settings); !mistake.empty()) throw std::invalid_argument(mistake);
  return settings;
}

bool is_physics_key(std::string_view key) {
  const std::string lower = lowercase(key);
  return find_key(lower) != nullptr || is_section(lower);
}

bool looks_like_level(const Json& root) {
  for (const Json member : root) {
    // No physics key holds a list, so this also knows a level whose "tiles" is misspelt.
    const bool is_list = member.is(Json::Type::array) && !is_physics_key(member.key()) && !is_annotation(member.key());
    if (is_list && member.size() > 0 && (*member.begin()).type() >= Json::Type::string) return true;
  }
  return root.find("tiles") || root.find("objects") || root.find("physics");
}

} // namespace hangtime
