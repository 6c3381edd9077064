#include "formats/quantity.hpp"

#include "formats/text.hpp"
#include "hangtime/geometry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace hangtime {
namespace {

struct Suffix {
  Unit unit;
  std::string_view text;
  double times;
  double over = 1;
};

// The first of each unit is its symbol.
constexpr auto suffixes = std::to_array<Suffix>({
    {Unit::pixels, "px", 1},
    {Unit::pixels, "pixels", 1},
    {Unit::pixels, "tiles", tile_size},
    {Unit::pixels, "tile", tile_size},
    {Unit::speed, "px/s", 1},
    {Unit::speed, "tiles/s", tile_size},
    {Unit::speed, "tile/s", tile_size},
    {Unit::acceleration, "px/s²", 1},
    {Unit::acceleration, "px/s^2", 1},
    {Unit::acceleration, "px/s2", 1},
    {Unit::acceleration, "tiles/s²", tile_size},
    {Unit::acceleration, "tiles/s^2", tile_size},
    {Unit::acceleration, "tiles/s2", tile_size},
    {Unit::seconds, "s", 1},
    {Unit::seconds, "ms", 1, 1000},
    {Unit::per_second, "/s", 1},
    {Unit::per_second, "hz", 1},
});

const Suffix* find_suffix(std::string_view typed, Unit unit) {
  const std::string lower = lowercase(trimmed(typed));
  for (const Suffix& suffix : suffixes) {
    if (suffix.unit == unit && suffix.text == lower) return &suffix;
  }
  return nullptr;
}

std::string what_would_be_right(const Expected& expected) {
  if (expected.unit == Unit::on_off) return "true or false";
  if (expected.unit == Unit::choice) return one_of(expected.choices);
  const std::string_view symbol = expected.bare_scale == 1 ? unit_symbol(expected.unit) : "tiles";
  // A bound too small to matter is only there to rule 0 out.
  const bool just_positive = expected.least > 0 && expected.least < 0.001;
  const std::string from = just_positive ? "above 0, up" : "from " + number_text(expected.least / expected.bare_scale);
  return fmt::format("a {}number {} to {}{}{}", expected.whole ? "whole " : "", from,
                     number_text(expected.most / expected.bare_scale), symbol.empty() ? "" : " ", symbol);
}

std::optional<double> value_of(std::string_view text, const Expected& expected) {
  text = trimmed(text);
  if (expected.unit == Unit::on_off) {
    const std::string word = lowercase(text);
    if (word == "true" || word == "false") return word == "true" ? 1 : 0;
    return std::nullopt;
  }
  if (expected.unit == Unit::choice) {
    const auto match = std::find(expected.choices.begin(), expected.choices.end(), lowercase(text));
    if (match == expected.choices.end()) return std::nullopt;
    return static_cast<double>(match - expected.choices.begin());
  }
  const std::optional<double> number = take_number(text);
  const Suffix* suffix = find_suffix(text, expected.unit);
  if (!number || (!text.empty() && suffix == nullptr)) return std::nullopt;
  const double value = suffix != nullptr ? *number * suffix->times / suffix->over : *number * expected.bare_scale;
  if (value < expected.least || value > expected.most || (expected.whole && value != std::floor(value)))
    return std::nullopt;
  return value + 0.0;
}

/// The likely slip behind a number that has no known unit: another unit was meant.
std::string_view hint_for(double number, std::string_view rest, const Expected& expected) {
  if (rest.starts_with(',')) return ", with a decimal point rather than a decimal comma, and no thousands separator";
  if (trimmed(rest) == "%") return ", so 50% is 0.5";
  const bool bad_unit = !rest.empty();
  const bool maybe_tiles = expected.bare_scale == 1 && number > 0 && number < expected.least;
  if (expected.unit == Unit::pixels && (bad_unit || maybe_tiles)) return ", or text like \"3 tiles\"";
  if (expected.unit == Unit::speed && bad_unit) return ", or text like \"9 tiles/s\"";
  if (expected.unit == Unit::seconds && (bad_unit || number > expected.most)) return ", or text like \"100 ms\"";
  return "";
}

std::string complaint(std::string_view text, std::string shown, const Expected& expected) {
  std::string_view hint;
  text = trimmed(text);
  if (const auto number = take_number(text)) {
    const Suffix* suffix = find_suffix(text, expected.unit);
    if (suffix == nullptr) {
      hint = hint_for(*number, text, expected);
    } else if (const double value = *number * suffix->times / suffix->over;
               value != *number && std::isfinite(value) && expected.bare_scale == 1) {
      shown += fmt::format(" ({} {})", number_text(value), unit_symbol(expected.unit));
    }
  }
  return fmt::format("{} is {}; expected {}{}", expected.name, shown, what_would_be_right(expected), hint);
}

} // namespace

Expected Expected::of(const Tunable& tunable) {
  return {tunable.key, tunable.unit, tunable.least, tunable.most, tunable.is_whole(), tunable.choices()};
}

double parse_quantity(std::string_view text, const Expected& expected) {
  if (const auto value = value_of(text, expected)) return *value;
  throw std::invalid_argument(complaint(text, in_quotes(text), expected));
}

std::optional<double> read_quantity(const Json& value, const Expected& expected) {
  const std::string_view text = value.is(Json::Type::string) ? value.string() : value.spelling();
  const std::optional<double> result = value_of(text, expected);
  if (!result) value.source().report(value.offset(), complaint(text, value.description(), expected));
  return result;
}

double in_pixels_of(double their_tile, double value, Unit unit) {
  const bool is_length = unit == Unit::pixels || unit == Unit::speed || unit == Unit::acceleration;
  return is_length ? value * their_tile / tile_size : value;
}

std::string_view unit_symbol(Unit unit) {
  for (const Suffix& suffix : suffixes) {
    if (suffix.unit == unit) return suffix.text;
  }
  return "";
}

std::string value_text(const Tunable& tunable, double value) {
  if (tunable.unit == Unit::on_off) return value != 0 ? "true" : "false";
  if (tunable.unit == Unit::choice) return std::string(tunable.choices()[static_cast<std::size_t>(value)]);
  return number_text(value);
}

std::string value_json(const Tunable& tunable, double value, std::string_view old_spelling) {
  if (tunable.unit == Unit::choice) return json_string(value_text(tunable, value));
  if (old_spelling.size() > 2 && old_spelling.starts_with('"')) {
    std::string_view unit = trimmed(old_spelling.substr(1, old_spelling.size() - 2));
    const Suffix* suffix = take_number(unit) ? find_suffix(unit, tunable.unit) : nullptr;
    if (suffix != nullptr) {
      const double scaled = value * suffix->over / suffix->times;
      // The rounded one first, or 1.001 s would become 1000.9999999999999 ms.
      for (const double number : {std::round(scaled * 1e9) / 1e9, scaled}) {
        if (number * suffix->times / suffix->over == value) return json_string(number_text(number).append(unit));
      }
    }
  }
  return value_text(tunable, value);
}

} // namespace hangtime
