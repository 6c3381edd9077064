// The levels and physics that come with the game.
#pragma once

#include "formats/level_file.hpp"
#include "formats/physics_file.hpp"
#include "support/project.hpp"

#include <algorithm>

namespace hangtime::test {

/// Every file in the folder of levels.
inline std::vector<std::string> shipped_file_names() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(project_file("assets/levels")))
    names.push_back(entry.path().stem().string());
  std::sort(names.begin(), names.end());
  return names;
}

/// Those that can be finished as they stand, which is all but the dial rooms.
inline std::vector<std::string> shipped_level_names() {
  std::vector<std::string> names = shipped_file_names();
  std::erase_if(names, [](const std::string& name) { return name.starts_with("dial-"); });
  return names;
}

/// In the order of play.
inline std::vector<std::string> shipped_room_names() {
  std::vector<std::string> names = shipped_file_names();
  std::erase_if(names, [](const std::string& name) { return !name.starts_with("dial-"); });
  return names;
}

/// The numbered ones and the bonus ones.
inline std::vector<std::string> names_of_the_games_levels() {
  std::vector<std::string> names = shipped_level_names();
  std::erase_if(names, [](const std::string& name) { return name == "playground" || name.starts_with("tour-"); });
  return names;
}

inline std::string as_test_name(std::string name) {
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
}

inline LevelFile shipped_level(const std::string& name) {
  return read_level(Source::read(project_file("assets/levels/" + name + ".json")));
}

inline Tuning shipped_tuning(const Settings& overrides = {}) {
  Layers layers;
  layers[Layer::file] = read_physics(Source::read(project_file("config/physics.json"))).settings;
  layers[Layer::level] = overrides;
  return layers.tuning();
}

} // namespace hangtime::test
