#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "render/level_picture.hpp"

#include "formats/paths.hpp"

#include <utility>

namespace hangtime {

int render_command(const Options& options) {
  const Layers layers = load_layers(options, options.preset());
  const SharedLevel level = load_level(options, options.level);
  if (!options.art_only) {
    keep_from_outputs(options, {whole_catalogue().art_folder()});
    Sprites sprites{catalogue().art_folder()};
    sprites.own_hero = load_hero(options);
    save_level_picture(level, physics_for(layers, *level), std::move(sprites), options.output);
  } else if (level->art.map_art) {
    save_map_art(*level->art.map_art, options.output);
  } else {
    throw FileError(utf8_of(options.level),
                    "--art-only draws the pictures of a Tiled or LDtk map, and this level has none of its own");
  }
  return 0;
}

} // namespace hangtime
