#include "formats/physics_writer.hpp"

#include "formats/physics_file.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>

#include <utility>

namespace hangtime {
namespace {

std::size_t start_of_line(const std::string& text, std::size_t offset) { return text.find_last_of("\r\n", offset) + 1; }

bool starts_its_line(const std::string& text, std::size_t offset) {
  return text.find_first_not_of(" \t", start_of_line(text, offset)) == offset;
}

/// Looks past blanks and comments.
bool comma_follows(const std::string& text, std::size_t at) {
  while (text[at = text.find_first_not_of(" \t\r\n\xC2\xA0", at)] == '/') {
    at = text[at + 1] == '*' ? text.find("*/", at + 2) + 2 : text.find_first_of("\r\n", at);
  }
  return text[at] == ',';
}

/// Adds a member at the end of an object, laid out like its neighbours.
void append_member(std::string& text, const Json& object, std::string member) {
  std::optional<Json> last;
  for (const Json each : object) last = each;
  const std::size_t closer = object.end_offset() - 1;
  const bool has_comma = last && comma_follows(text, last->end_offset());
  if (has_comma) member += ',';

  if (starts_its_line(text, closer)) {
    const std::size_t line = start_of_line(text, closer);
    const bool follow_last = last && starts_its_line(text, last->key_offset());
    const std::size_t model = follow_last ? last->key_offset() : closer;
    const std::string indent =
        text.substr(start_of_line(text, model), model - start_of_line(text, model)) + (follow_last ? "" : "  ");
    const std::size_t line_end_size = line >= 2 && text.compare(line - 2, 2, "\r\n") == 0 ? 2 : 1;
    text.insert(line, indent + member + text.substr(line - line_end_size, line_end_size));
  } else {
    text.insert(text.find_last_not_of(' ', closer - 1) + 1, (last ? " " : "") + member);
  }
  if (last && !has_comma) text.insert(last->end_offset(), ",");
}

void change_setting(std::string& text, const Json& root, const Tunable& changed, const std::string& value) {
  std::optional<Json> written;
  for_each_setting(root, [&](const Tunable& tunable, const Json& json) {
    if (&tunable == &changed) written = json;
  });
  if (written) {
    text.replace(written->offset(), written->spelling().size(), value);
    return;
  }
  const std::size_t dot = changed.key.find('.');
  const std::optional<Json> section =
      dot == std::string_view::npos ? std::nullopt : root.find(changed.key.substr(0, dot));
  const std::string_view key = section ? changed.key.substr(dot + 1) : changed.key;
  append_member(text, section.value_or(root), fmt::format("\"{}\": {}", key, value));
}

/// Each key that is to be written, and its value as JSON. `had` is what the file holds now.
std::map<const Tunable*, std::string> spelled(Settings changes, Settings had, const Notation& notation) {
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
      const Spelling spelling = notation.spelling(*key);
      values[key] = value_json(*key, spelling.to_ours(to_digits(spelling.from_ours(value), 10)), spelling);
    }
    changes.erase(height);
    changes.erase(time);
  }
  for (const auto& [key, value] : changes) values[key] = value_json(*key, value, notation.spelling(*key));
  return values;
}

} // namespace

std::string with_settings(const Source& file, const Settings& changes) {
  JsonDocument as_it_is{file};
  const Json outermost = as_it_is.root().as(Json::Type::object);
  Notation notation;
  const Settings had = read_settings(outermost.find("physics").value_or(outermost), &notation);

  std::string text = file.text();
  // One change at a time, because each moves the places of the values after it.
  for (const auto& [tunable, value] : spelled(changes, had, notation)) {
    // The mark stops a stray byte in a comment from having the text decoded anew, which would move every place.
    JsonDocument document{Source{file.name(), "\uFEFF" + text}};
    const Json root = document.root().as(Json::Type::object);
    if (root.find("tiles") && !root.find("physics")) {
      append_member(text, root, fmt::format("\"physics\": {{\"{}\": {}}}", tunable->key, value));
    } else {
      change_setting(text, root.find("physics").value_or(root), *tunable, value);
    }
  }
  return file.encoded(text);
}

std::string physics_text(const Settings& settings, const Notation& notation) {
  std::string text = fmt::format("{{\n  \"version\": {}", physics_version);
  if (notation.units != Units{}) {
    text += fmt::format(",\n  \"units\": {{\"tile_size\": {}, \"frame_rate\": {}}}", notation.units.tile_size,
                        notation.units.frame_rate);
  }
  for (const auto& [tunable, value] : settings)
    text += fmt::format(",\n  \"{}\": {}", tunable->key, value_json(*tunable, value, notation.spelling(*tunable)));
  return text + "\n}\n";
}

} // namespace hangtime
