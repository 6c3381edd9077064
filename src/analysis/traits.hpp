// What one sees of a physics, such as the time in the air, and the way back from such a figure to the keys.
#pragma once

#include "hangtime/physics.hpp"

#include <vector>

namespace hangtime {

struct Trait {
  /// A key behind the figure. To change the figure, its value is multiplied by some number to this power.
  struct Lever {
    std::string_view key;
    int power = 1;
  };

  /// Its name, unit, useful range and help, in the form of a key. It has no member to `get` or `set`.
  Tunable figure;
  std::vector<Lever> levers;
  /// Runs the physics. Null where the figure is the value of its one key.
  double (*measure)(const Physics&) = nullptr;
  /// What a ratio is against.
  std::string_view symbol{};

  /// Without the run button. Infinite for what never ends.
  [[nodiscard]] double of(const Tuning& tuning) const;
  /// As near to `value` as its keys can bring it.
  [[nodiscard]] Tuning with(const Tuning& tuning, double value) const;
  /// The levers that have an effect at present, the main one first.
  [[nodiscard]] std::vector<const Tunable*> keys(const Tuning& tuning) const;
};

namespace traits {
extern const Trait jump_height, short_hop, air_time, fall_ratio, top_speed, time_to_top_speed, stopping_distance,
    air_control;
extern const Trait apex_gravity, air_drift, coyote_time, buffer_time, ledge_nudge;
} // namespace traits

} // namespace hangtime
