#include "web/played.hpp"

#include "formats/physics_file.hpp"
#include "formats/physics_writer.hpp"

namespace hangtime::web {
namespace {

Settings differences(const Tuning& tuning, const Tuning& from) {
  Settings settings = settings_of(tuning);
  std::erase_if(settings, [&](const auto& setting) { return setting.second == setting.first->get(from); });
  return settings;
}

std::string level_with(const LevelFile& level, const Settings& physics) {
  return with_settings(Source{"level.json", level_text(level) + "\n"}, physics);
}

} // namespace

std::string played_physics(const Gameplay& gameplay, const Source& base) {
  return with_settings(base, differences(gameplay.files().layers().tuning(), tuning_of(read_physics(base).settings)));
}

std::string played_level(const Gameplay& gameplay, const std::optional<Source>& base) {
  const LevelFile& level = *gameplay.files().level();
  const Tuning played = gameplay.files().layers().tuning();
  if (!base) return level_with(level, settings_of(played));
  Settings physics = differences(played, tuning_of(read_physics(*base).settings));
  for (const auto& [key, value] : level.overrides) physics[key] = key->get(played);
  return level_with(level, physics);
}

Link link_to(const Gameplay& gameplay) {
  const LevelFile& level = *gameplay.files().level();
  const Tuning anywhere = gameplay.physics_for({.level = level.level}).tuning();
  const Settings here = differences(gameplay.physics_for(level).tuning(), anywhere);
  return {.physics = physics_text(differences(anywhere, Tuning{})),
          .level_physics = physics_text(here),
          .level = level_with(level, here)};
}

void pin_numbers(Launch& launch, const Source& level_physics) {
  Layers& layers = launch.layers;
  const Tuning wanted = tuning_of(read_physics(level_physics).settings, layers.tuning(Layer::file));
  launch.level->lay_over(layers);
  layers[Layer::command_line].merge(differences(wanted, layers.tuning(Layer::level)));
}

void keep_level_above_preset(Launch& launch) {
  Layers& layers = launch.layers;
  launch.level->lay_over(layers);
  layers[Layer::command_line].merge(
      differences(tuning_of(launch.level->overrides, layers.tuning(Layer::preset)), layers.tuning(Layer::level)));
}

} // namespace hangtime::web
