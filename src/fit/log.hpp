// A log of another game's character: where it was in each frame, and perhaps which buttons were held.
#pragma once

#include "formats/quantity.hpp"
#include "formats/source.hpp"
#include "hangtime/signals.hpp"

#include <vector>

namespace hangtime {

enum class Axis { x, y };
constexpr double along(Axis axis, Vec2 point) { return axis == Axis::x ? point.x : point.y; }

struct MovementLog {
  struct Row {
    /// Of the file.
    int line = 0;
    /// Both are counted from the first row. A log may skip frames.
    int frame = 0;
    double time = 0;
    /// After the frame, in our pixels, with y downwards.
    Vec2 position{};
    Buttons buttons{};
    /// The character has run into something, and has not moved away yet.
    bool is_at_wall = false;
    /// A held jump stops dead in this row.
    bool hits_ceiling = false;
  };

  std::string name;
  Units units;
  double frame_rate = 0;
  std::vector<Row> rows{};
  /// Every button that is held in some row.
  Buttons pressed{};
  /// The standard deviation of the error in a position, in our pixels.
  double noise = 0;
  bool y_was_upwards = false;
  /// Sentences on what was assumed in reading it.
  std::vector<std::string> notes{};

  /// How many rows span about this long; at least one.
  [[nodiscard]] std::size_t rows_in(double seconds) const;
  [[nodiscard]] double to_its_pixels(double ours) const { return ours * units.tile_size / tile_size; }
  /// Throws `FileError`.
  [[noreturn]] void fail_at(std::size_t row, std::string message) const;
};

/// True of a table with headings for time, x and y.
bool looks_like_log(const Source& source);
/// Throws `FileError`.
MovementLog read_log(Source source, Units units);

} // namespace hangtime
