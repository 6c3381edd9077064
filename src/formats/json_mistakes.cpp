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

bool is_escape(std::string_view after_backslash) {
  if (after_backslash.starts_with('u'))
    return after_backslash.size() > 4 &&
           after_backslash.substr(1, 4).find_first_not_of("0123456789abcdefABCDEF") == nowhere;
  return after_backslash.substr(0, 1).find_first_of("\"\\/bfnrt") == 0;
}

Mistake inside_string(std::string_view text, std::size_t quote) {
  const std::string_view line = text.substr(quote, text.find_first_of("\r\n", quote) - quote);
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (line[at] == '"')
      return {quote, "this text has a character that is not UTF-8, or half of one; save the file as UTF-8"};
    if (line[at] == '\t') return {quote + at, "found a tab inside quotes; use spaces"};
    if (static_cast<unsigned char>(line[at]) < ' ') return {quote + at, "found a control character inside quotes"};
    if (line[at] != '\\') continue;
    const bool eats_last_quote = at + 1 == line.rfind('"');
    if (!is_escape(line.substr(at + 1)) || eats_last_quote) return {quote + at, std::string(lone_backslash)};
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

/// A mistake that upsets the pairing of quotes only shows at what touches the quote taken for the closing one.
Mistake unpaired_quote(std::string_view text, std::size_t end) {
  std::size_t open = text.rfind('"', end - 2);
  while (open > 0 && text[open - 1] == '\\') open = text.rfind('"', open - 1);
  const std::string_view inside = text.substr(open, end - open);
  if (const std::size_t curly = find_curly_quote(inside); curly != nowhere)
    return {open + curly, std::string(curly_quote)};
  if (const std::size_t slash = inside.find("\\\""); slash != nowhere)
    return {open + slash, std::string(lone_backslash)};
  return {end - 1,
          "the quotes on this line do not pair up; add the missing one, or write \\\" for a quote inside text"};
}

/// Why a bare word is not a value.
std::string_view advice_on_value(std::string_view word) {
  const std::string lower = lowercase(word.substr(0, 16));
  const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
  if (lower == "true" || lower == "false") return "true and false are written in small letters";
  if (lower == "nan" || lower.ends_with("infinity")) return "expected a finite number";
  if (digits.starts_with('.')) return "a number needs a digit before its point, like 0.5";
  if (word.starts_with('+')) return "a number has no plus sign";
  if (word.starts_with("−") || word.starts_with("–")) return "a negative number starts with a plain hyphen (-)";
  if (is_digit(word[0]) && word.find('.') != nowhere) return "a number needs a digit after its point, like 1.0";
  if (lower[0] >= 'a' && lower[0] <= 'z') return "text goes in double quotes";
  return "expected a number, true, false, text in double quotes, [ or {";
}

Mistake after_the_end(std::string_view text, std::size_t at) {
  if (text[at] == ':') return {skip_blanks(text, 0), "found a key outside any object; put { } around the whole file"};
  const bool closed_early = std::string_view{"}],\""}.find(text[at]) != nowhere;
  return {at, fmt::format("found {} after the end; {}", in_quotes(word_at(text, at)),
                          closed_early ? "is there a closing bracket too many?" : "a file holds one object")};
}

Mistake missing_separator(std::string_view text, std::size_t at, const JsonContext& context, char separator) {
  const std::size_t end = context.last_token_end;
  const std::string found = in_quotes(word_at(text, at + (text[at] == '"' && at + 1 < text.size() ? 1 : 0)));
  if (separator == ':') return {at, fmt::format("found {}; expected a colon (:) after the key", found)};
  const bool unit_follows = is_digit(text[end - 1]) && text[at] >= 'a' && text[at] <= 'z';
  if (unit_follows)
    return {at, fmt::format("found {} after a number; a number with a unit goes in quotes, like \"3 tiles\"", found)};
  if (text[at] == '%') return {at, "found a percent sign; write a share as a number, like 0.5 for 50%"};
  if (text[at] == '/') return {at, "found a single /; a comment starts with //"};
  if (is_digit(text[at]) && is_digit(text[end - 1]) && text[*context.opened_at] == '{')
    return {at, fmt::format("found {} after a number; a number has no spaces in it", found)};
  const char closer = text[context.opened_at.value_or(0)] == '{' ? '}' : ']';
  return {at, fmt::format("found {}; expected a comma before it, or a closing {}", found, closer)};
}

} // namespace

Mistake explain_json_mistake(std::string_view text, const JsonContext& context, bool number_too_large) {
  const std::size_t end = std::min(context.last_token_end, text.size());
  std::size_t at = skip_blanks(text, end);
  if (text.starts_with("{\\rtf")) return {0, "the file is saved as rich text (RTF); save it as plain text"};
  if (!context.opened_at && end > 0) return after_the_end(text, at);
  const bool touches_quote = at == end && at > 1 && at < text.size() && text[at - 1] == '"';
  if (touches_quote && std::string_view{",:;=}]\""}.find(text[at]) == nowhere) return unpaired_quote(text, end);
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
  if (std::string_view{",}]"}.find(text[at]) != nowhere)
    return {at, fmt::format("a value is missing before this {}", text[at])};
  return {at, fmt::format("found {}; {}", found, advice_on_value(word_at(text, at)))};
}

} // namespace hangtime
