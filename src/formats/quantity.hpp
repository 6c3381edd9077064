// Numbers with units, such as 96, "3 tiles", "100 ms" and "2.5 px/frame".
#pragma once

#include "formats/json.hpp"
#include "hangtime/geometry.hpp"
#include "hangtime/physics.hpp"

#include <string>
#include <string_view>

namespace hangtime {

/// What a pixel and a frame are to whoever wrote a file.
struct Units {
  double tile_size = hangtime::tile_size;
  double frame_rate = 60;
  friend bool operator==(const Units&, const Units&) = default;
};

/// One way of writing a quantity. A number so written is worth `times` / `over` of ours.
struct Spelling {
  /// As it was typed, with any space before it; empty for a bare number.
  std::string suffix{};
  double times = 1;
  double over = 1;

  [[nodiscard]] double to_ours(double number) const { return number * times / over; }
  /// With no more digits than it takes to come back the same.
  [[nodiscard]] double from_ours(double value) const;
};

/// What a value may be.
struct Expected {
  std::string_view name;
  Unit unit;
  double least;
  double most;
  bool whole = false;
  std::span<const std::string_view> choices{};
  /// The unit of a bare number, such as "tiles", where it is not the usual one.
  std::string_view bare{};
  Units units{};

  static Expected of(const Tunable& tunable, Units units = {});
};

/// Throws `std::invalid_argument`, saying what was found and what would be right.
double parse_quantity(std::string_view text, const Expected& expected);
/// Reports a bad value to its source instead, and gives nothing.
std::optional<double> read_quantity(const Json& value, const Expected& expected);
/// That of `written`, which is a value as a file has it, or of a bare number if it has no known unit.
Spelling spelling_of(std::string_view written, const Expected& expected);

/// In the pixels of a game whose tiles are `their_tile` across.
double in_pixels_of(double their_tile, double value, Unit unit);

/// "px/s" and the like; empty where there is none.
std::string_view unit_symbol(Unit unit);
/// As a message or --set has it: 96, 3 tiles, true, cut.
std::string value_text(const Tunable& tunable, double value, const Spelling& spelling = {});
std::string value_json(const Tunable& tunable, double value, const Spelling& spelling = {});

} // namespace hangtime
