#include "formats/layers.hpp"

namespace hangtime {

Layer Layers::origin(const Tunable& tunable, Layer top) const {
  auto layer = static_cast<std::size_t>(top);
  while (layer > 0 && !settings_[layer].contains(&tunable)) --layer;
  if (static_cast<Layer>(layer) == Layer::level && preset_hides_level && (*this)[Layer::preset].contains(&tunable))
    return Layer::preset;
  return static_cast<Layer>(layer);
}

double Layers::value(const Tunable& tunable, Layer top) const {
  const Layer layer = origin(tunable, top);
  return layer == Layer::built_in ? tunable.built_in : (*this)[layer].at(&tunable);
}

Tuning Layers::tuning(Layer top) const {
  Tuning tuning;
  for (const Tunable& tunable : tunables()) tunable.set(tuning, value(tunable, top));
  return tuning;
}

Settings settings_of(const Tuning& tuning) {
  Settings settings;
  for (const Tunable& tunable : tunables()) settings[&tunable] = tunable.get(tuning);
  return settings;
}

Tuning tuning_of(const Settings& settings, Tuning under) {
  for (const auto& [tunable, value] : settings) tunable->set(under, value);
  return under;
}

} // namespace hangtime
