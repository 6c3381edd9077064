// How a file writes its physics, as against what the values are: its units, its spellings, and which two numbers it
// gives the jump by.
#pragma once

#include "formats/layers.hpp"
#include "formats/quantity.hpp"

namespace hangtime {

/// The keys of a file that are not in the table of tunables, in the same form. None has a member to `get` or `set`.
namespace file_keys {
extern const Tunable tile_size, frame_rate, gravity, launch_speed;
std::span<const Tunable* const> all();
} // namespace file_keys

struct Notation {
  Units units{};
  /// Each value as the file has it, such as "3 tiles".
  std::map<const Tunable*, std::string> written{};

  [[nodiscard]] bool has_jump_by_gravity() const { return written.contains(&file_keys::gravity); }
  [[nodiscard]] Spelling spelling(const Tunable& key) const;
};

/// The one set of units that the window shows everything in, whichever file a value comes from.
struct ShownUnits {
  /// `as_written` keeps a file's own "tiles" or "frames". The other two are pixels, and seconds or frames.
  enum class Style { as_written, seconds, frames };
  Units units{};
  Style style = Style::as_written;

  [[nodiscard]] Spelling spelling(const Tunable& key, const Notation& file) const;
  /// For a figure that no file has. With `as_written`, that is tiles and seconds.
  [[nodiscard]] Spelling spelling(Unit unit) const;
  /// To about three digits, and with its unit: "3.25 tiles".
  [[nodiscard]] std::string text(double value, Unit unit) const;
  friend bool operator==(const ShownUnits&, const ShownUnits&) = default;
};

/// To three digits, or to a whole number if that is more.
std::string figure_text(double number);

/// A jump by the bare formulas. A hold is a stretch at the launch speed, before gravity begins.
struct JumpByGravity {
  double gravity;
  double launch_speed;
  double hold_time = 0;

  static JumpByGravity of(double height, double time_to_apex, double hold_time);
  [[nodiscard]] double time_to_apex() const { return hold_time + launch_speed / gravity; }
  [[nodiscard]] double height() const { return launch_speed * hold_time + launch_speed * launch_speed / (2 * gravity); }
};

} // namespace hangtime
