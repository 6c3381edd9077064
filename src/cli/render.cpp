#include "cli/commands.hpp"
#include "render/level_picture.hpp"

namespace hangtime {

int render_command(const Options& options) {
  const Layers layers = load_layers(options, options.preset());
  const SharedLevel level = load_level(options, options.level);
  save_level_picture(level, physics_for(layers, *level), catalogue().art_folder(), options.output);
  return 0;
}

} // namespace hangtime
