#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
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

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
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

std::optional<double> take_number(std::string_view& text) {
  const std::string_view digits = text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
  double value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error != std::errc{} || !std::isfinite(value)) return std::nullopt;
  text.remove_prefix(end - text.data());
  return value;
}

std::string number_text(double value) {
  std::array<char, 32> digits{};
  const auto [end, error] =
      std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0, std::chars_format::fixed);
  return error == std::errc{} ? std::string(digits.data(), end) : fmt::format("{}", value);
}

} // namespace hangtime
