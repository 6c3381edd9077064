#include "formats/json_edits.hpp"

#include <utility>

namespace hangtime {
namespace {

std::size_t start_of_line(const std::string& text, std::size_t offset) { return text.find_last_of("\r\n", offset) + 1; }

bool starts_its_line(const std::string& text, std::size_t offset) {
  return text.find_first_not_of(" \t", start_of_line(text, offset)) == offset;
}

std::string indent_at(const std::string& text, std::size_t offset) {
  const std::size_t line = start_of_line(text, offset);
  return text.substr(line, text.find_first_not_of(" \t", line) - line);
}

/// The one that ends the line before `offset`.
std::string line_end_before(const std::string& text, std::size_t offset) {
  const std::size_t line = start_of_line(text, offset);
  if (line == 0) return "\n";
  return line >= 2 && text.compare(line - 2, 2, "\r\n") == 0 ? "\r\n" : text.substr(line - 1, 1);
}

/// Looks past blanks and comments.
std::optional<std::size_t> comma_after(const std::string& text, const Json& value) {
  std::size_t at = value.end_offset();
  while (text[at = text.find_first_not_of(" \t\r\n\xC2\xA0", at)] == '/') {
    at = text[at + 1] == '*' ? text.find("*/", at + 2) + 2 : text.find_first_of("\r\n", at);
  }
  return text[at] == ',' ? std::optional{at} : std::nullopt;
}

} // namespace

/// The mark stops a stray byte in a comment from having the text decoded anew.
Source as_source(std::string name, const std::string& text) { return {std::move(name), "\uFEFF" + text}; }

void replace_value(std::string& text, const Json& value, std::string_view json) {
  text.replace(value.offset(), value.spelling().size(), json);
}

void append_item(std::string& text, const Json& container, std::string item) {
  std::optional<Json> last;
  for (const Json each : container) last = each;
  const std::size_t closer = container.end_offset() - 1;
  const bool has_comma = last && comma_after(text, *last);
  if (has_comma) item += ',';

  if (starts_its_line(text, closer)) {
    const bool follow_last = last && starts_its_line(text, last->key_offset());
    const std::string indent = follow_last ? indent_at(text, last->key_offset()) : indent_at(text, closer) + "  ";
    text.insert(start_of_line(text, closer), indent + item + line_end_before(text, closer));
  } else {
    text.insert(text.find_last_not_of(' ', closer - 1) + 1, (last ? " " : "") + item);
  }
  if (last && !has_comma) text.insert(last->end_offset(), ",");
}

void prepend_item(std::string& text, const Json& list, const std::string& item) {
  if (list.size() == 0) return append_item(text, list, item);
  const std::size_t first = (*list.begin()).offset();
  text.insert(first, item + "," +
                         (starts_its_line(text, first) ? line_end_before(text, first) + indent_at(text, first) : " "));
}

void set_member(std::string& text, const Json& object, std::string_view key, std::string_view json) {
  if (const auto member = object.find(key)) return replace_value(text, *member, json);
  append_item(text, object, json_string(key) + ": " + std::string{json});
}

void remove_item(std::string& text, const Json& item, const std::optional<Json>& item_before) {
  const std::optional<std::size_t> own_comma = comma_after(text, item);
  const std::optional<std::size_t> comma_before = item_before ? comma_after(text, *item_before) : std::nullopt;
  if (own_comma) text.erase(*own_comma, 1);
  std::size_t from = item.key_offset();
  std::size_t to = text.find_first_not_of(" \t", item.end_offset());
  if (starts_its_line(text, from) && (text[to] == '\r' || text[to] == '\n')) {
    from = start_of_line(text, from);
    to += text.compare(to, 2, "\r\n") == 0 ? 2 : 1;
  }
  text.erase(from, to - from);
  if (!own_comma && comma_before) text.erase(*comma_before, 1);
}

std::string open_list(const std::string& text, const Json& member) {
  return "[" + line_end_before(text, member.key_offset()) + indent_at(text, member.key_offset()) + "]";
}

} // namespace hangtime
