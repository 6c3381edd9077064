#include "formats/physics_writer.hpp"

#include "formats/physics_file.hpp"
#include "formats/quantity.hpp"

#include <fmt/format.h>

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

void change_setting(std::string& text, const Json& root, const Tunable& changed, double value) {
  std::optional<Json> written;
  for_each_setting(root, [&](const Tunable& tunable, const Json& json) {
    if (&tunable == &changed) written = json;
  });
  if (written) {
    text.replace(written->offset(), written->spelling().size(), value_json(changed, value, written->spelling()));
    return;
  }
  const std::size_t dot = changed.key.find('.');
  const std::optional<Json> section =
      dot == std::string_view::npos ? std::nullopt : root.find(changed.key.substr(0, dot));
  const std::string_view key = section ? changed.key.substr(dot + 1) : changed.key;
  append_member(text, section.value_or(root), fmt::format("\"{}\": {}", key, value_json(changed, value)));
}

} // namespace

std::string with_settings(const Source& file, const Settings& changes) {
  std::string text = file.text();
  // One change at a time, because each moves the places of the values after it.
  for (const auto& [tunable, value] : changes) {
    // The mark stops a stray byte in a comment from having the text decoded anew, which would move every place.
    JsonDocument document{Source{file.name(), "\uFEFF" + text}};
    const Json root = document.root().as(Json::Type::object);
    if (root.find("tiles") && !root.find("physics")) {
      append_member(text, root, fmt::format("\"physics\": {{\"{}\": {}}}", tunable->key, value_json(*tunable, value)));
    } else {
      change_setting(text, root.find("physics").value_or(root), *tunable, value);
    }
  }
  return file.encoded(text);
}

std::string physics_text(const Settings& settings) {
  std::string text = fmt::format("{{\n  \"version\": {}", physics_version);
  for (const auto& [tunable, value] : settings)
    text += fmt::format(",\n  \"{}\": {}", tunable->key, value_json(*tunable, value));
  return text + "\n}\n";
}

} // namespace hangtime
