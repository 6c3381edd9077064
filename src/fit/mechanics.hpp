// The parts of a physics that a log on a flat floor can show.
#pragma once

#include "fit/least_squares.hpp"
#include "fit/log.hpp"

namespace hangtime {

struct Mechanic {
  enum class Kind {
    /// Every character has it.
    basic,
    /// It is used only if the log is clearly fitted better with it.
    extra,
    /// An extra that excludes the others of this kind.
    release
  };
  struct Knob {
    const Tunable* key;
    /// Where a search begins.
    double start;

    /// It acts in whole ticks or has whole values, so its values are tried one by one.
    [[nodiscard]] bool is_stepped() const;
    [[nodiscard]] bool is_a_switch() const { return key->unit == Unit::on_off || key->unit == Unit::choice; }
  };

  Axis axis;
  Kind kind;
  std::string_view name;
  /// The first switches it on, by being anything but `off`.
  std::vector<Knob> knobs;
  double off;
  /// The log must have one of these. None for what the shape of one jump can show.
  Buttons needs;
  /// What to record to show it.
  std::string_view advice;

  [[nodiscard]] const Tunable& key() const { return *knobs.front().key; }
  [[nodiscard]] bool is_on(const Tuning& tuning) const;
  [[nodiscard]] Tuning switched_on(Tuning tuning) const;
  [[nodiscard]] Tuning switched_off(const Tuning& tuning) const { return with_key(tuning, key(), off); }
};

using Mechanics = std::vector<const Mechanic*>;

std::span<const Mechanic> all_mechanics();
/// Those of this axis that a log with these buttons may show.
Mechanics mechanics_for(Axis axis, Buttons pressed);
/// With nothing that changes movement on a flat floor but the basic mechanics, at their starts.
Tuning plainest(Tuning tuning);

} // namespace hangtime
