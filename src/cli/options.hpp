// The command line, and the files that it names.
#pragma once

#include "game/catalogue.hpp"
#include "render/own_hero.hpp"

#include <stdexcept>

namespace hangtime {

class UsageError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

struct Options {
  std::vector<std::filesystem::path> files;
  std::filesystem::path level;
  std::string start;
  std::string level_name;
  bool whole_world = false;
  std::filesystem::path physics;
  std::vector<std::string> presets;
  std::vector<std::string> assignments;
  std::filesystem::path input;
  std::filesystem::path output;
  std::filesystem::path trace;
  std::filesystem::path record;
  std::filesystem::path plot;
  std::filesystem::path hero;
  std::filesystem::path against;
  std::string language;
  std::string key;
  double tolerance = 0.01;
  double tile_size = 0;
  double timeout = 60;
  bool json = false;
  bool verify = false;
  bool gems = false;
  bool art_only = false;
  bool map_words = false;
  bool markdown = false;

  /// The one preset of a command that takes only one; empty for none.
  [[nodiscard]] std::string preset() const { return presets.empty() ? "" : presets.back(); }
};

/// Its files may be missing: a command on the user's own does without them.
const Catalogue& catalogue();
/// Throws if the game's files cannot be found.
const Catalogue& whole_catalogue();

/// Each throws for a bad argument or file, and prints the warnings of a good one.
Settings read_assignments(const Options& options);
LevelChoice read_level_choice(const Options& options);
std::filesystem::path physics_path(const Options& options);
void check_preset_exists(const std::string& name);
Layers load_layers(const Options& options, const std::string& preset);
SharedLevel load_level(const Options& options, const std::filesystem::path& path);

/// Nothing if none was named.
std::optional<OwnHero> load_hero(const Options& options);

Physics physics_for(Layers layers, const LevelFile& level);
void print_problems(const Problems& problems);
void print_warning(const std::filesystem::path& file, const std::string& message);
void warn_if_full(const Recorder& recorder, const std::filesystem::path& path);
void save_recording(Recorder& recorder, const std::filesystem::path& path);

} // namespace hangtime
