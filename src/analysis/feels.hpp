// What people say is wrong with a physics, and what they ask to have in it, as changes to its keys.
#pragma once

#include "analysis/traits.hpp"

#include <utility>

namespace hangtime {

struct Complaint {
  /// One step takes the figure to `times` what it was, and then adds `plus`.
  struct Move {
    const Trait* trait;
    double times = 1;
    double plus = 0;

    [[nodiscard]] bool goes_up() const { return times > 1 || plus > 0; }
  };

  std::string_view name;
  /// The rest of a sentence that begins "Usually".
  std::string_view cause;
  /// What its step is called.
  std::string_view remedy;
  /// The one that matters most comes first.
  std::vector<Move> moves;

  /// A figure that is at the end of its range already stays there.
  [[nodiscard]] Tuning stepped(const Tuning& tuning) const;
};

std::span<const Complaint> complaints();

/// Something that a game has or has not, such as a double jump.
struct Feature {
  std::string_view name;
  /// It names buttons as signs do: {jump}.
  std::string_view help;
  /// Its keys, and the usual value of each. It is off while any is 0.
  std::vector<std::pair<std::string_view, double>> keys;

  [[nodiscard]] bool is_on(const Tuning& tuning) const;
  /// Switching on takes the values of `saved` where that has them, and otherwise the usual ones.
  [[nodiscard]] Tuning switched(Tuning tuning, bool on, const Tuning& saved) const;
};

std::span<const Feature> features();

} // namespace hangtime
