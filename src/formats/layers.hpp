// The places that a tunable's value can come from, laid over each other.
#pragma once

#include "hangtime/physics.hpp"

#include <array>
#include <map>

namespace hangtime {

/// Some tunables and their values, in the order of the table.
using Settings = std::map<const Tunable*, double>;

/// From the bottom up: each hides those before it.
enum class Layer { built_in, file, preset, level, command_line, panel };

class Layers {
public:
  /// The one exception to their order, which a level may ask for.
  bool preset_hides_level = false;

  Settings& operator[](Layer layer) { return settings_[static_cast<std::size_t>(layer)]; }
  const Settings& operator[](Layer layer) const { return settings_[static_cast<std::size_t>(layer)]; }

  /// The highest layer, no higher than `top`, that sets this tunable.
  [[nodiscard]] Layer origin(const Tunable& tunable, Layer top = Layer::panel) const;
  [[nodiscard]] double value(const Tunable& tunable, Layer top = Layer::panel) const;
  [[nodiscard]] Tuning tuning(Layer top = Layer::panel) const;

  friend bool operator==(const Layers&, const Layers&) = default;

private:
  std::array<Settings, static_cast<std::size_t>(Layer::panel) + 1> settings_;
};

/// Every tunable, as `tuning` has it.
Settings settings_of(const Tuning& tuning);
/// `settings` over `under`, which starts as the built-in values.
Tuning tuning_of(const Settings& settings, Tuning under = {});

} // namespace hangtime
