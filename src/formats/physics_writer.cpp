#include "formats/physics_writer.hpp"

#include "formats/json_edits.hpp"
#include "formats/physics_file.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>

#include <utility>

namespace hangtime {
namespace {

void change_setting(std::string& text, const Json& root, const Tunable& changed, const std::string& value) {
  std::optional<Json> written;
  for_each_setting(root, [&](const Tunable& tunable, const Json& json) {
    if (&tunable == &changed) written = json;
  });
  if (written) {
    replace_value(text, *written, value);
    return;
  }
  const std::size_t dot = changed.key.find('.');
  const std::optional<Json> section =
      dot == std::string_view::npos ? std::nullopt : root.find(changed.key.substr(0, dot));
  const std::string_view key = section ? changed.key.substr(dot + 1) : changed.key;
  append_item(text, section.value_or(root), fmt::format("\"{}\": {}", key, value));
}

Spelling spelling_to_write(const Tunable& key, const Notation& file, const std::optional<Notation>& typed) {
  if (!typed || (file.written.contains(&key) && !typed->written.contains(&key))) return file.spelling(key);
  // The user's pixels would be another number in this file's, but tiles are the same in both.
  if (unit_symbol(key.unit).starts_with("px") && typed->units.tile_size != file.units.tile_size)
    return ShownUnits{file.units}.spelling(key.unit);
  return Notation{file.units, typed->written}.spelling(key);
}

/// Each key that is to be written, and its value as JSON. `had` is what the file holds now.
std::map<const Tunable*, std::string> spelled(Settings changes, Settings had, const Notation& notation,
                                              const std::optional<Notation>& typed) {
  const Tunable* height = find_tunable("jump.height");
  const Tunable* time = find_tunable("jump.time_to_apex");
  const Tunable* hold = find_tunable("jump.hold_time");
  std::map<const Tunable*, std::string> values;
  if (notation.has_jump_by_gravity() &&
      (changes.contains(height) || changes.contains(time) || changes.contains(hold))) {
    for (const auto& [key, value] : changes) had[key] = value;
    const JumpByGravity jump = JumpByGravity::of(had[height], had[time], had[hold]);
    for (const auto& [key, value] :
         {std::pair{&file_keys::gravity, jump.gravity}, {&file_keys::launch_speed, jump.launch_speed}}) {
      // To ten digits, which undoes the noise of going to height and time and back.
      const Spelling spelling = spelling_to_write(*key, notation, typed);
      values[key] = value_json(*key, spelling.to_ours(to_digits(spelling.from_ours(value), 10)), spelling);
    }
    changes.erase(height);
    changes.erase(time);
  }
  for (const auto& [key, value] : changes)
    values[key] = value_json(*key, value, spelling_to_write(*key, notation, typed));
  return values;
}

} // namespace

std::string with_settings(const Source& file, const Settings& changes, const std::optional<Notation>& typed) {
  JsonDocument as_it_is{file};
  const Json outermost = as_it_is.root().as(Json::Type::object);
  Notation notation;
  const Settings had = read_settings(outermost.find("physics").value_or(outermost), &notation);

  std::string text = file.text();
  // One change at a time, because each moves the places of the values after it.
  for (const auto& [tunable, value] : spelled(changes, had, notation, typed)) {
    JsonDocument document{as_source(file.name(), text)};
    const Json root = document.root().as(Json::Type::object);
    if (root.find("tiles") && !root.find("physics")) {
      append_item(text, root, fmt::format("\"physics\": {{\"{}\": {}}}", tunable->key, value));
    } else {
      change_setting(text, root.find("physics").value_or(root), *tunable, value);
    }
  }
  return file.encoded(text);
}

std::string physics_text(const Settings& settings, Notation notation, const std::optional<Notation>& typed) {
  if (typed) notation.units = typed->units;
  std::string text = fmt::format("{{\n  \"version\": {}", physics_version);
  if (notation.units != Units{}) {
    text += fmt::format(",\n  \"units\": {{\"tile_size\": {}, \"frame_rate\": {}}}", notation.units.tile_size,
                        notation.units.frame_rate);
  }
  for (const auto& [tunable, value] : settings)
    text += fmt::format(",\n  \"{}\": {}", tunable->key,
                        value_json(*tunable, value, spelling_to_write(*tunable, notation, typed)));
  return text + "\n}\n";
}

} // namespace hangtime
