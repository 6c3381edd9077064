#include "export/export.hpp"

#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangtime {

int export_command(Arguments& arguments) {
  std::vector<std::string_view> names;
  names.reserve(engines.size());
  for (const Engine& engine : engines) names.push_back(engine.name);
  const std::vector<std::string_view> guide_parts = guide_part_names();

  std::string name;
  std::string guide_part;
  std::filesystem::path file;
  std::filesystem::path output;
  double their_tile = 0;
  bool slopes = false;
  bool platforms = false;
  arguments.text("engine", "ENGINE", name, one_of(names)).among(names).required();
  arguments.path("level-file", "LEVEL", file, "A level or map for the demo, or a game for its physics and first level");
  arguments
      .path("--output", "DIR", output, "The project's folder. Of an earlier export, only the numbers are rewritten")
      .required();
  PhysicsOptions physics{arguments};
  add_tile_size(arguments, their_tile, "The size of a tile in your game (default: the physics file's)");
  arguments.flag("--slopes", slopes, "Put slopes in the controller, even if the level has none");
  arguments.flag("--platforms", platforms, "The same for moving platforms");
  arguments
      .text("--part", "NAME", guide_part, "Only what the guide has explained by the end of this part, like falling")
      .among(guide_parts);
  LevelOptions part{arguments};
  arguments.examples("  hangtime export godot --output my-game --tile-size 16\n"
                     "  hangtime export love my-level.json --output my-game --preset mountaineer");
  arguments.parse();

  Units units;
  const std::optional<GameFile> game = names_a_game(file) ? std::optional{load_game(file)} : std::nullopt;
  if (game) part.refuse_for_a_game();
  const Layers layers = (game ? physics.for_game(*game) : physics).load(physics.preset(), &units);
  const SharedLevel level = game ? part.load(first_playable(*game)) : file.empty() ? nullptr : part.load(file);
  const ExportReport report =
      export_project({.engine = engines[std::find(names.begin(), names.end(), name) - names.begin()],
                      .physics = level ? physics_for(layers, *level) : Physics{layers.tuning()},
                      .templates = whole_catalogue().export_folder(),
                      .output = output,
                      .level = level.get(),
                      .tile_size = their_tile > 0 ? their_tile : units.tile_size,
                      .slopes = slopes,
                      .platforms = platforms,
                      .part = guide_part});
  fmt::print("{}\n", printable(report.summary));
  for (const std::string& note : report.notes) fmt::print(stderr, "hangtime: {}\n", printable(note));
  return 0;
}

} // namespace hangtime
