#include "formats/quantity.hpp"

#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

namespace hangtime {
namespace {

struct Suffix {
  Unit unit;
  std::string_view text;
  /// The power of a frame in it: 1 for "frames", -2 for "px/frame²".
  int frames = 0;
  double over = 1;
};

// The first of each unit is its symbol. "tiles" may stand for "px", and "²" may be typed "^2" or "2".
constexpr auto suffixes = std::to_array<Suffix>({
    {Unit::pixels, "px"},
    {Unit::speed, "px/s"},
    {Unit::speed, "px/frame", -1},
    {Unit::acceleration, "px/s²"},
    {Unit::acceleration, "px/frame²", -2},
    {Unit::seconds, "s"},
    {Unit::seconds, "ms", 0, 1000},
    {Unit::seconds, "frames", 1},
    {Unit::seconds, "frame", 1},
    {Unit::per_second, "/s"},
    {Unit::per_second, "hz"},
    {Unit::per_second, "/frame", -1},
});

bool replace_start(std::string& text, std::string_view from, std::string_view to) {
  const bool found = text.starts_with(from);
  if (found) text.replace(0, from.size(), to);
  return found;
}

/// `typed` is what follows the number.
std::optional<Spelling> find_spelling(std::string_view typed, const Expected& expected) {
  const bool is_bare = trimmed(typed).empty();
  std::string text =
      lowercase(is_bare ? (expected.bare.empty() ? unit_symbol(expected.unit) : expected.bare) : trimmed(typed));
  const bool in_tiles = replace_start(text, "tiles", "px") || replace_start(text, "tile", "px");
  if (!replace_start(text, "pixels", "px")) replace_start(text, "pixel", "px");
  if (text.ends_with('2')) text.replace(text.size() - (text.ends_with("^2") ? 2 : 1), 2, "²");
  if (text.empty()) return Spelling{};

  for (const Suffix& suffix : suffixes) {
    if (suffix.unit != expected.unit || suffix.text != text) continue;
    Spelling spelling{std::string(is_bare ? "" : typed), 1, suffix.over};
    if (text.starts_with("px")) {
      spelling.times = tile_size;
      spelling.over = in_tiles ? 1 : expected.units.tile_size;
    }
    for (int power = 0; power < std::abs(suffix.frames); ++power)
      (suffix.frames > 0 ? spelling.over : spelling.times) *= expected.units.frame_rate;
    return spelling;
  }
  return std::nullopt;
}

std::string bare_text(double value, const Expected& expected) {
  return number_text(std::round(spelling_of("", expected).from_ours(value) * 1e6) / 1e6);
}

std::string_view bare_symbol(const Expected& expected) {
  return expected.bare.empty() ? unit_symbol(expected.unit) : expected.bare;
}

std::string what_would_be_right(const Expected& expected) {
  if (expected.unit == Unit::on_off) return "true or false";
  if (expected.unit == Unit::choice) return one_of(expected.choices);
  const std::string_view symbol = bare_symbol(expected);
  // A bound too small to matter is only there to rule 0 out.
  const bool just_positive = expected.least > 0 && expected.least < 0.001;
  const std::string from = just_positive ? "above 0, up" : "from " + bare_text(expected.least, expected);
  return fmt::format("a {}number {} to {}{}{}", expected.whole ? "whole " : "", from,
                     bare_text(expected.most, expected), symbol.empty() ? "" : " ", symbol);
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
  const std::optional<Spelling> spelling = find_spelling(text, expected);
  if (!number || !spelling) return std::nullopt;
  double value = spelling->to_ours(*number);
  // The end of a range, written in other units, may come back a hair outside it.
  const double nearest = std::clamp(value, expected.least, expected.most);
  if (expected.units != Units{} && std::abs(value - nearest) <= std::abs(nearest) * 1e-12) value = nearest;
  if (value != nearest || (expected.whole && value != std::floor(value))) return std::nullopt;
  return value + 0.0;
}

/// The likely slip behind a number that has no known unit: another unit was meant.
std::string_view hint_for(double number, std::string_view rest, const Expected& expected) {
  if (rest.starts_with(',')) return ", with a decimal point rather than a decimal comma, and no thousands separator";
  if (trimmed(rest) == "%") return ", so 50% is 0.5";
  const bool bad_unit = !rest.empty();
  const bool maybe_tiles = expected.bare.empty() && number > 0 && number < expected.least;
  if (expected.unit == Unit::pixels && (bad_unit || maybe_tiles)) return ", or text like \"3 tiles\"";
  if (expected.unit == Unit::speed && bad_unit) return ", or text like \"9 tiles/s\" or \"2.5 px/frame\"";
  if (expected.unit == Unit::acceleration && bad_unit) return ", or text like \"0.25 px/frame^2\"";
  if (expected.unit == Unit::seconds && (bad_unit || number > expected.most))
    return ", or text like \"100 ms\" or \"6 frames\"";
  return "";
}

std::string complaint(std::string_view text, std::string shown, const Expected& expected) {
  std::string_view hint;
  text = trimmed(text);
  if (const auto number = take_number(text)) {
    const std::optional<Spelling> spelling = text.empty() ? std::nullopt : find_spelling(text, expected);
    if (!spelling) {
      hint = hint_for(*number, text, expected);
    } else if (const double value = spelling->to_ours(*number); std::isfinite(value * 1e9) &&
                                                                bare_text(value, expected) != number_text(*number) &&
                                                                expected.bare.empty()) {
      shown += fmt::format(" ({} {})", bare_text(value, expected), unit_symbol(expected.unit));
    }
  }
  return fmt::format("{} is {}; expected {}{}", expected.name, shown, what_would_be_right(expected), hint);
}

} // namespace

double Spelling::from_ours(double value) const {
  const double scaled = value * over / times;
  // Or 1.001 s would become 1000.9999999999999 ms.
  const double rounded = std::round(scaled * 1e9) / 1e9;
  return to_ours(rounded) == value ? rounded : scaled;
}

Expected Expected::of(const Tunable& tunable, Units units) {
  return {tunable.key, tunable.unit, tunable.least, tunable.most, tunable.is_whole(), tunable.choices(), {}, units};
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

Spelling spelling_of(std::string_view written, const Expected& expected) {
  written = trimmed(written);
  const std::optional<Spelling> own = take_number(written) ? find_spelling(written, expected) : std::nullopt;
  return own ? *own : find_spelling("", expected).value_or(Spelling{});
}

double in_pixels_of(double their_tile, double value, Unit unit) {
  return unit_symbol(unit).starts_with("px") ? value * their_tile / tile_size : value;
}

std::string_view unit_symbol(Unit unit) {
  for (const Suffix& suffix : suffixes) {
    if (suffix.unit == unit) return suffix.text;
  }
  return "";
}

std::string value_text(const Tunable& tunable, double value, const Spelling& spelling) {
  if (tunable.unit == Unit::on_off) return value != 0 ? "true" : "false";
  if (tunable.unit == Unit::choice) return std::string(tunable.choices()[static_cast<std::size_t>(value)]);
  return number_text(spelling.from_ours(value)) + spelling.suffix;
}

std::string value_json(const Tunable& tunable, double value, const Spelling& spelling) {
  // A time that cannot be said exactly in milliseconds or frames is better said in seconds.
  if (tunable.unit == Unit::seconds && spelling.to_ours(spelling.from_ours(value)) != value) return number_text(value);
  const std::string text = value_text(tunable, value, spelling);
  return tunable.unit == Unit::choice || !spelling.suffix.empty() ? json_string(text) : text;
}

} // namespace hangtime
