#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "render/level_picture.hpp"

#include "formats/paths.hpp"
#include "formats/physics_file.hpp"

#include <utility>

namespace hangtime {

int render_command(Arguments& arguments) {
  std::filesystem::path file;
  std::filesystem::path output;
  bool art_only = false;
  add_level_file(arguments, file).required();
  LevelOptions part{arguments};
  arguments.picture("--output", output, "The PNG file to write").required();
  arguments.flag("--art-only", art_only, "Just a Tiled or LDtk map's own pictures, as its editor shows them");
  HeroOption hero{arguments};
  PhysicsOptions physics{arguments};
  arguments.examples("  hangtime render playground --output playground.png");
  arguments.parse();

  const Layers layers = physics.load();
  const SharedLevel level = part.load(file);
  if (!art_only) {
    arguments.outputs().protect({whole_catalogue().art_folder()});
    Sprites sprites{catalogue().art_folder()};
    sprites.own_hero = hero.load();
    if (sprites.own_hero && std::filesystem::is_regular_file(physics.path()))
      sprites.own_hero_pixel_size = pixel_size_in(read_physics(Source::read(physics.path())).notation);
    save_level_picture(level, physics_for(layers, *level), std::move(sprites), output);
  } else if (level->art.map_art) {
    save_map_art(*level->art.map_art, output);
  } else {
    throw FileError(utf8_of(file),
                    "--art-only draws the pictures of a Tiled or LDtk map, and this level has none of its own");
  }
  return 0;
}

} // namespace hangtime
