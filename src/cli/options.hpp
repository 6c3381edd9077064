// The groups of options that several commands have, and the files that they name. Making a group adds its options to
// the arguments. After `parse`, its functions throw for a bad argument or file, and print the warnings of a good one.
#pragma once

#include "cli/arguments.hpp"
#include "game/catalogue.hpp"
#include "render/own_hero.hpp"

namespace hangtime {

/// --physics, --preset and --set.
struct PhysicsOptions {
  enum class Presets { one, many };
  explicit PhysicsOptions(Arguments& arguments, Presets how_many = Presets::one);

  [[nodiscard]] std::filesystem::path path() const;
  /// The preset of a command that takes only one; empty for none.
  [[nodiscard]] std::string preset() const { return presets.empty() ? "" : presets.back(); }
  [[nodiscard]] Layers load() const { return load(preset()); }
  /// `units` gets those of the physics file.
  [[nodiscard]] Layers load(const std::string& preset_name, Units* units = nullptr) const;

  const Outputs& outputs;
  std::filesystem::path file;
  std::vector<std::string> presets;
  std::vector<std::string> assignments;
};

/// --start, --level and --world: which part of a level file is meant.
struct LevelOptions {
  explicit LevelOptions(Arguments& arguments);

  [[nodiscard]] LevelChoice choice() const;
  /// Takes a file, or the name of one of the game's levels.
  [[nodiscard]] SharedLevel load(const std::filesystem::path& path) const;

  const Outputs& outputs;
  std::string start;
  std::string name;
  bool whole_world = false;
};

/// --hero.
struct HeroOption {
  explicit HeroOption(Arguments& arguments);

  /// Nothing if none was named.
  [[nodiscard]] std::optional<OwnHero> load() const;

  const Outputs& outputs;
  std::filesystem::path file;
};

/// The word that names one level.
Option add_level_file(Arguments& arguments, std::filesystem::path& file);
void add_record(Arguments& arguments, std::filesystem::path& file);
/// --tile-size, which leaves `pixels` as it is if it is not given.
void add_tile_size(Arguments& arguments, double& pixels, const std::string& help);

/// Its files may be missing: a command on the user's own does without them.
const Catalogue& catalogue();
/// Throws if the game's files cannot be found.
const Catalogue& whole_catalogue();

Physics physics_for(Layers layers, const LevelFile& level);
void print_problems(const Problems& problems);
void print_warning(const std::filesystem::path& file, const std::string& message);
void warn_if_full(const Recorder& recorder, const std::filesystem::path& path);
void save_recording(Recorder& recorder, const std::filesystem::path& path);

} // namespace hangtime
