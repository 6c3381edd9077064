// The groups of options that several commands have, and the files that they name. Making a group adds its options to
// the arguments. After `parse`, its functions throw for a bad argument or file, and print the warnings of a good one.
#pragma once

#include "cli/arguments.hpp"
#include "game/game_file.hpp"
#include "render/own_hero.hpp"

namespace hangtime {

/// --physics, --preset and --set.
struct PhysicsOptions {
  enum class Presets { one, many };
  explicit PhysicsOptions(Arguments& arguments, Presets how_many = Presets::one);

  [[nodiscard]] std::filesystem::path path() const;
  /// These options, with the game's physics file unless --physics names another.
  [[nodiscard]] PhysicsOptions for_game(const GameFile& game) const;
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
  [[nodiscard]] SharedLevel load(const std::filesystem::path& path) const { return load(path, choice()); }
  [[nodiscard]] SharedLevel load(const std::filesystem::path& path, const LevelChoice& chosen) const;
  [[nodiscard]] SharedLevel load(const GameLevel& level) const;

  /// Throws if one of these options was given, since game.json says that for each level.
  void refuse_for_a_game() const;

  const Outputs& outputs;
  std::string start;
  std::string name;
  bool whole_world = false;
};

/// Whether a word in a level's place names a game. The name of a shipped level wins over a folder of that name.
bool names_a_game(const std::filesystem::path& typed);
/// With no path, the shipped game. It prints the warnings, and throws if the game has no levels.
GameFile load_game(const std::filesystem::path& path);

/// The levels that some words name, where a game stands for all of its own, with its physics.
struct NamedLevels {
  struct Named {
    std::string name;
    SharedLevel file;
    Layers layers;
  };
  enum class OfGames { all, tuned };

  /// With no words, they are the shipped game's.
  NamedLevels(const std::vector<std::filesystem::path>& words, const LevelOptions& options,
              const PhysicsOptions& physics, OfGames wanted);

  std::vector<Named> levels;
  /// Of those that could not be read.
  Problems failures;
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
