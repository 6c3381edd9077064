// Numbers with units, such as 96, "3 tiles" and "100 ms".
#pragma once

#include "formats/json.hpp"
#include "hangtime/physics.hpp"

#include <string>
#include <string_view>

namespace hangtime {

/// What a value may be.
struct Expected {
  std::string_view name;
  Unit unit;
  double least;
  double most;
  bool whole = false;
  std::span<const std::string_view> choices{};
  /// What one of a bare number is worth: 32 where it counts tiles.
  double bare_scale = 1;

  static Expected of(const Tunable& tunable);
};

/// Throws `std::invalid_argument`, saying what was found and what would be right.
double parse_quantity(std::string_view text, const Expected& expected);
/// Reports a bad value to its source instead, and gives nothing.
std::optional<double> read_quantity(const Json& value, const Expected& expected);

/// In the pixels of a game whose tiles are `their_tile` across.
double in_pixels_of(double their_tile, double value, Unit unit);

/// "px/s" and the like; empty where there is none.
std::string_view unit_symbol(Unit unit);
/// As a message or --set has it: 96, true, cut.
std::string value_text(const Tunable& tunable, double value);
/// As JSON, in the unit that `old_spelling` used, if any.
std::string value_json(const Tunable& tunable, double value, std::string_view old_spelling = {});

} // namespace hangtime
