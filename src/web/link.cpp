#include "web/link.hpp"

#include "formats/physics_file.hpp"
#include "formats/quantity.hpp"

#include <algorithm>

namespace hangtime::web {

Link link_to(const Gameplay& gameplay, const Catalogue& shipped, bool level_is_as_shipped) {
  const LiveFiles& files = gameplay.files();
  Link link;
  Layers theirs;
  theirs[Layer::file] = read_physics(Source::read(shipped.physics_file())).settings;
  if (level_is_as_shipped && files.level() == files.saved_level()) {
    link.options.emplace_back("level", utf8_of(files.path_of(Layer::level).stem()));
    if (const auto start = files.level_choice().start)
      link.options.emplace_back("start", std::to_string(start->column) + "," + std::to_string(start->row));
    files.level()->lay_over(theirs);
  } else {
    link.level_text = level_text(*files.level());
  }
  const std::vector<std::string> presets = shipped.preset_names();
  if (std::find(presets.begin(), presets.end(), files.preset()) != presets.end()) {
    link.options.emplace_back("preset", files.preset());
    theirs[Layer::preset] = read_physics(Source::read(shipped.preset_file(files.preset()))).settings;
  }
  const Tuning ours = gameplay.physics_for(*files.level()).tuning();
  for (const Tunable& key : tunables()) {
    if (key.get(ours) != theirs.value(key))
      link.options.emplace_back("set", std::string{key.key} + "=" + value_text(key, key.get(ours)));
  }
  return link;
}

} // namespace hangtime::web
