// Small helpers for UTF-8 text that users typed.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hangtime {

inline constexpr char32_t replacement_character = 0xFFFD;

/// Removes the first character of a non-empty `text`. A byte that is not UTF-8 gives U+FFFD.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);

std::string lowercase(std::string_view text);
/// In lower case. "isSpike_Trap2" gives is, spike and trap.
std::vector<std::string> split_words(std::string_view name);
std::string_view trimmed(std::string_view text);
/// With control characters spelt out, so that a file cannot command a terminal.
std::string printable(std::string_view text);
/// In double quotes, and shortened if long.
std::string in_quotes(std::string_view text);
/// "a, b or c".
std::string one_of(std::span<const std::string_view> words);

/// Sixteen hexadecimal digits that, unlike `std::hash`, are the same in every build.
std::string digest_of(std::string_view text);

/// The word most like `typed`, if any is like it at all.
std::optional<std::string_view> nearest_word(std::string_view typed, std::span<const std::string_view> words);
/// `; did you mean "x"?` if a word is near, else the list of them.
std::string suggestion(std::string_view typed, std::span<const std::string_view> words);

/// Removes a finite number from the front of `text`. The same in every locale.
std::optional<double> take_number(std::string_view& text);
/// Rounded to this many significant digits.
double to_digits(double value, int digits);
/// With as few digits as read back the same, and no exponent.
std::string number_text(double value);

} // namespace hangtime
