#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <vector>

namespace hangtime {
namespace {

/// Letters added, dropped, changed or swapped with a neighbour.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] =
          std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  }
  return cost[a.size()][b.size()];
}

bool take_one_of(std::string_view& text, std::string_view characters) {
  const bool found = !text.empty() && characters.find(text.front()) != std::string_view::npos;
  if (found) text.remove_prefix(1);
  return found;
}

std::string take_sign(std::string_view& text) { return take_one_of(text, "+") || !take_one_of(text, "-") ? "" : "-"; }

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

} // namespace

char32_t take_character(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(first));
  char32_t character = first & (0x7FU >> length);
  bool valid = length >= 2 && length <= 4 && length <= text.size();
  for (std::size_t i = 1; valid && i < length; ++i) {
    const auto next = static_cast<unsigned char>(text[i]);
    valid = (next & 0xC0U) == 0x80U;
    character = character << 6U | (next & 0x3FU);
  }
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  valid = valid && character >= least[length] && character <= 0x10FFFF && (character < 0xD800 || character > 0xDFFF);
  text.remove_prefix(valid ? length : 1);
  return valid || length == 0 ? character : replacement_character;
}

void append_character(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  unsigned more = 1;
  if (character >= 0x800) more = character < 0x10000 ? 2 : 3;
  text += static_cast<char>((0xFF80U >> more) | (character >> (6 * more)));
  while (more-- > 0) text += static_cast<char>(0x80U | ((character >> (6 * more)) & 0x3FU));
}

/// FNV-1a.
std::string digest_of(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  return fmt::format("{:016x}", hash);
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

std::vector<std::string> split_words(std::string_view name) {
  const auto is_small = [&](std::size_t at) { return at < name.size() && name[at] >= 'a' && name[at] <= 'z'; };
  std::vector<std::string> words;
  bool in_word = false;
  for (std::size_t at = 0; at < name.size(); ++at) {
    const bool is_capital = name[at] >= 'A' && name[at] <= 'Z';
    const bool is_hump = is_capital && at > 0 && (is_small(at - 1) || is_small(at + 1));
    const bool is_letter = is_capital || is_small(at);
    if (is_letter && (is_hump || !in_word)) words.emplace_back();
    if (is_letter) words.back() += lowercase(name.substr(at, 1));
    in_word = is_letter;
  }
  return words;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  constexpr std::string_view no_break_space = "\u00A0";
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    text.remove_suffix(text.size() - (text.find_last_not_of(blanks) + 1));
    while (text.starts_with(no_break_space)) text.remove_prefix(no_break_space.size());
    while (text.ends_with(no_break_space)) text.remove_suffix(no_break_space.size());
  }
  return text;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    const bool unseen = character < 0x20 || (character >= 0x7F && character <= 0xA0) ||
                        (character >= 0x200B && character <= 0x200F) || character == 0xFEFF;
    if (unseen) {
      safe += fmt::format("<U+{:04X}>", static_cast<unsigned>(character));
    } else {
      append_character(safe, character);
    }
  }
  return safe;
}

std::string in_quotes(std::string_view text) {
  std::string shown = "\"";
  for (int count = 0; count < 48 && !text.empty(); ++count) append_character(shown, take_character(text));
  return shown + (text.empty() ? "\"" : "…\"");
}

std::string one_of(std::span<const std::string_view> words) {
  std::string list;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) list += i + 1 == words.size() ? " or " : ", ";
    list += words[i];
  }
  return list;
}

std::optional<std::string_view> nearest_word(std::string_view typed, std::span<const std::string_view> words) {
  const std::string lower = lowercase(typed.substr(0, 64));
  std::optional<std::string_view> nearest;
  std::size_t least = lower.size() / 2 + 1;
  for (const std::string_view word : words) {
    const std::size_t distance = edit_distance(lower, word);
    if (distance < least) {
      least = distance;
      nearest = word;
    }
  }
  return nearest;
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> words) {
  if (const auto nearest = nearest_word(typed, words)) return fmt::format("; did you mean \"{}\"?", *nearest);
  return "; expected " + one_of(words);
}

/// Not every standard library has `from_chars` for a double. `strtod` reads the locale's decimal mark, so it is
/// given the number with none: 1.25e1 as 125e-1.
std::optional<double> take_number(std::string_view& text) {
  std::string_view rest = text;
  std::string digits = take_sign(rest);
  const std::string_view whole = take_digits(rest);
  const std::string_view fraction = take_one_of(rest, ".") ? take_digits(rest) : "";
  if (whole.empty() && fraction.empty()) return std::nullopt;

  long long exponent = 0;
  if (std::string_view after = rest; take_one_of(after, "eE")) {
    const std::string sign = take_sign(after);
    if (const std::string_view power = take_digits(after); !power.empty()) {
      exponent = std::max(std::strtoll((sign + std::string(power)).c_str(), nullptr, 10), -1'000'000'000LL);
      rest = after;
    }
  }
  digits.append(whole).append(fraction);
  const bool is_zero = digits.find_first_not_of("-0") == std::string::npos;
  if (exponent != std::ssize(fraction)) digits.append("e").append(std::to_string(exponent - std::ssize(fraction)));
  const double value = std::strtod(digits.c_str(), nullptr);
  if (!std::isfinite(value) || (value == 0 && !is_zero)) return std::nullopt;
  text = rest;
  return value;
}

double to_digits(double value, int digits) {
  const std::string written = fmt::format("{:.{}g}", value, digits);
  std::string_view text = written;
  return take_number(text).value_or(value);
}

std::string number_text(double value) {
  constexpr std::size_t longest = 32;
  std::string shortest = fmt::format("{}", value + 0.0);
  for (std::size_t decimals = 0; shortest.find('e') != std::string::npos && decimals < longest; ++decimals) {
    std::string plain = fmt::format("{:.{}f}", value, decimals);
    if (std::string_view read = plain; plain.size() <= longest && take_number(read) == value) return plain;
  }
  return shortest;
}

} // namespace hangtime
