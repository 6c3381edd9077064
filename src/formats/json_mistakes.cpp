#include "formats/json_mistakes.hpp"

#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangtime {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view curly_quote = "found a curly quote; JSON needs straight ones (\")";

std::size_t skip_blanks(std::string_view text, std::size_t at) {
  return std::min(text.find_first_not_of(" \t\r\n", at), text.size());
}

bool is_digit(char character) { return character >= '0' && character <= '9'; }

std::size_t find_curly_quote(std::string_view text) {
  std::size_t first = nowhere;
  for (const std::string_view quote : {"“", "”", "„", "‘", "’", "«", "»"}) first = std::min(first, text.find(quote));
  return first;
}

std::string_view word_at(std::string_view text, std::size_t at) {
  return text.substr(at, text.find_first_of(" \t\r\n,:{}[]\"", at + 1) - at);
}

Mistake inside_string(std::string_view text, std::size_t quote) {
  const std::string_view line = text.substr(quote, text.find_first_of("\r\n", quote) - quote);
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (line[at] == '"') return {quote, "this text has a bad \\u escape, or a character that is not UTF-8"};
    if (line[at] == '\t') return {quote + at, "found a tab inside quotes; use spaces"};
    if (static_cast<unsigned char>(line[at]) < ' ') return {quote + at, "found a control character inside quotes"};
    if (line[at] != '\\') continue;
    const bool escapes = at + 1 < line.size() && std::string_view{"\"\\/bfnrtu"}.find(line[at + 1]) != nowhere;
    const bool eats_last_quote = at + 1 == line.rfind('"');
    if (!escapes || eats_last_quote) return {quote + at, std::string(lone_backslash)};
    ++at;
  }
  if (const std::size_t curly = find_curly_quote(line); curly != nowhere)
    return {quote + curly, std::string(curly_quote)};
  return {quote, "this text has no closing quote (\") on its line"};
}

/// Mistakes that show in the token itself, wherever it stands.
std::optional<Mistake> foreign_token(std::string_view text, std::size_t at, const JsonContext& context) {
  if (at == text.size()) {
    if (!context.opened_at) return Mistake{0, "the file is empty; expected { }"};
    return Mistake{text.find_last_not_of(" \t\r\n") + 1, fmt::format("the file ends too early; expected a closing {}",
                                                                     text[*context.opened_at] == '{' ? '}' : ']')};
  }
  if (find_curly_quote(text.substr(at, 3)) == 0) return Mistake{at, std::string(curly_quote)};
  if (text[at] == '\'') return Mistake{at, "found a single quote; JSON needs double ones (\")"};
  if (text[at] == '#') return Mistake{at, "found # outside quotes; a comment starts with //"};
  if (text.substr(at).starts_with("<<<<<<<")) return Mistake{at, "found a merge conflict marker; resolve the conflict"};
  return std::nullopt;
}

Mistake missing_separator(std::string_view text, std::size_t at, const JsonContext& context, char separator) {
  const std::size_t end = context.last_token_end;
  const std::size_t line_start = text.find_last_of("\r\n", end - 1) + 1;
  const std::string_view before = text.substr(line_start, end - line_start);
  // Either of these upsets the pairing of quotes, which only shows a token later.
  if (const std::size_t curly = find_curly_quote(before); curly != nowhere && at == end)
    return {line_start + curly, std::string(curly_quote)};
  if (const std::size_t slash = before.find("\\\""); slash != nowhere && at == end)
    return {line_start + slash, std::string(lone_backslash)};

  const std::string found = in_quotes(word_at(text, at + (text[at] == '"' && at + 1 < text.size() ? 1 : 0)));
  if (separator == ':') return {at, fmt::format("found {}; expected a colon (:) after the key", found)};
  const bool unit_follows = is_digit(text[end - 1]) && text[at] >= 'a' && text[at] <= 'z';
  if (unit_follows)
    return {at, fmt::format("found {} after a number; a number with a unit goes in quotes, like \"3 tiles\"", found)};
  if (is_digit(text[at]) && at < end) return {at, "a number may not start with a zero"};
  const char closer = text[context.opened_at.value_or(0)] == '{' ? '}' : ']';
  return {at, fmt::format("found {}; expected a comma before it, or a closing {}", found, closer)};
}

} // namespace

Mistake explain_json_mistake(std::string_view text, const JsonContext& context, bool number_too_large) {
  const std::size_t end = std::min(context.last_token_end, text.size());
  std::size_t at = skip_blanks(text, end);
  if (!context.opened_at && end > 0) return {at, "found more after the end; is there a closing bracket too many?"};
  if (const auto mistake = foreign_token(text, at, context)) return *mistake;

  const bool in_object = context.opened_at && text[*context.opened_at] == '{';
  const bool wants_key = in_object && context.items_so_far % 2 == 0;
  if (context.items_so_far > 0) {
    const char separator = in_object && !wants_key ? ':' : ',';
    if (text[at] != separator) return missing_separator(text, at, context, separator);
    const bool splits_number =
        wants_key && at == end && is_digit(text[at - 1]) && at + 1 < text.size() && is_digit(text[at + 1]);
    if (splits_number)
      return {at, "found a comma inside a number; write a decimal point, not a decimal comma (0.4), and no thousands "
                  "separator"};
    at = skip_blanks(text, at + 1);
    if (const auto mistake = foreign_token(text, at, context)) return *mistake;
  }
  if (text[at] == '"') return inside_string(text, at);

  const std::string found = in_quotes(word_at(text, at));
  if (number_too_large) return {at, fmt::format("the number {} is too large", found)};
  if (wants_key) return {at, fmt::format("found {}; expected a key in double quotes", found)};
  if (!context.opened_at) return {at, fmt::format("found {}; expected JSON, starting with {{", found)};
  if (text[at] == '.') return {at, fmt::format("found {}; a number needs a digit before its point, like 0.5", found)};
  return {at, fmt::format("found {}; expected a number, true, false, text in double quotes, [ or {{", found)};
}

} // namespace hangtime
