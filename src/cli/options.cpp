#include "cli/options.hpp"

#include "formats/disk.hpp"
#include "formats/physics_file.hpp"
#include "formats/text.hpp"
#include "game/game_parts.hpp"
#include "game/own_config.hpp"
#include "platform/folders.hpp"

#include <fmt/format.h>

#include <cmath>
#include <system_error>
#include <utility>

namespace hangtime {
namespace {

Settings load_settings(const Outputs& outputs, const std::filesystem::path& path, Units* units = nullptr) {
  outputs.protect({path});
  PhysicsFile file = read_physics(Source::read(path));
  // A script should hear nothing of a file that is right. `check` gives the notes.
  std::erase_if(file.warnings, [](const Problem& it) { return it.severity == Problem::Severity::note; });
  print_problems(file.warnings);
  if (units != nullptr) *units = file.notation.units;
  return std::move(file.settings);
}

Catalogue find_catalogue() {
  const DataFolder data = data_folder();
  if (!data.is_installed) return Catalogue{data.path};
  const std::filesystem::path user = user_folder();
  const std::filesystem::path own = user / "config";
  try {
    if (user.empty()) throw FileError("hangtime", "there is no folder for the user's files");
    if (copy_missing_files(data.path / "config", own))
      fmt::print(stderr, "hangtime: your own copy of the physics and presets is in {}\n", utf8_of(own));
  } catch (const FileError& why) {
    std::error_code error;
    const bool has_own = !user.empty() && std::filesystem::exists(own / "physics.json", error);
    fmt::print(stderr, "{}{}\n", why.what(), has_own ? "" : "; going on with the installed physics");
    if (!has_own) return Catalogue{data.path};
  }
  return Catalogue{data.path, own};
}

bool is_there(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::exists(path, error);
}

void check_preset_exists(const std::string& name) {
  if (name.empty() || name.ends_with(".json") || std::filesystem::exists(catalogue().preset_file(name))) return;
  const std::vector<std::string> names = whole_catalogue().preset_names();
  const std::vector<std::string_view> known(names.begin(), names.end());
  throw FileError(utf8_of(catalogue().preset_file(name)),
                  fmt::format("there is no preset {}; expected {}", in_quotes(name), one_of(known)));
}

} // namespace

const Catalogue& catalogue() {
  static const Catalogue shipped = find_catalogue();
  return shipped;
}

const Catalogue& whole_catalogue() {
  if (is_there(catalogue().level_folder())) return catalogue();
  const std::filesystem::path expected = data_folder().path;
  throw std::runtime_error("cannot find the game's files" + (expected.empty() ? "" : " in " + utf8_of(expected)) +
                           ". Unpack all of the download before starting it, or set HANGTIME_DATA to the folder that "
                           "holds assets/ and config/");
}

PhysicsOptions::PhysicsOptions(Arguments& arguments, Presets how_many) : outputs(arguments.outputs()) {
  arguments.path("--physics", "FILE", file, "The physics file (default: the one that `paths` names)");
  Option option = arguments.texts("--preset", "NAME", presets, "A preset to lay over it");
  if (how_many == Presets::one) option.once();
  arguments.texts("--set", "KEY=VALUE", assignments, "One value to lay over both; may be repeated");
}

std::filesystem::path PhysicsOptions::path() const { return file.empty() ? catalogue().physics_file() : file; }

PhysicsOptions PhysicsOptions::for_game(const GameFile& game) const {
  outputs.protect({game.path});
  PhysicsOptions options = *this;
  if (!file.empty() || game.physics.path.empty()) return options;
  read_physics(game.physics); // For an error with its place in game.json.
  options.file = game.physics.path;
  return options;
}

Layers PhysicsOptions::load(const std::string& preset_name, Units* units) const {
  Layers layers;
  try {
    layers[Layer::command_line] = parse_assignments(assignments);
  } catch (const std::invalid_argument& mistake) {
    throw UsageError(std::string("--set: ") + mistake.what());
  }
  if (file.empty() && !is_there(path()) && !is_there(catalogue().level_folder())) {
    print_warning("hangtime", "the game's physics file was not found, so the built-in values stand in for it");
  } else {
    layers[Layer::file] = load_settings(outputs, path(), units);
  }
  check_preset_exists(preset_name);
  if (!preset_name.empty()) layers[Layer::preset] = load_settings(outputs, catalogue().preset_file(preset_name));
  return layers;
}

LevelOptions::LevelOptions(Arguments& arguments) : outputs(arguments.outputs()) {
  arguments.text("--start", "COL,ROW", start, "Start in this tile, counted from 0");
  arguments.text("--level", "NAME", name, "One level of an LDtk project (default: its first)");
  arguments.flag("--world", whole_world, "All of an LDtk world, as joined rooms; --level picks the first");
}

LevelChoice LevelOptions::choice() const {
  if (start.empty()) return {.name = name, .whole_world = whole_world};
  const auto index = [&](std::string_view text) {
    text = trimmed(text);
    const double number = take_number(text).value_or(-1);
    if (!text.empty() || number < 0 || number > max_tiles || number != std::floor(number)) {
      throw UsageError("--start: found " + in_quotes(start) + "; expected COL,ROW counted from 0, like 12,3");
    }
    return static_cast<int>(number);
  };
  const std::size_t comma = start.find(',');
  return {LevelChoice::Cell{index(start.substr(0, comma)),
                            index(comma == std::string::npos ? "" : start.substr(comma + 1))},
          name, whole_world};
}

SharedLevel LevelOptions::load(const std::filesystem::path& path, const LevelChoice& chosen) const {
  const bool is_a_name = !is_there(path) && !path.has_parent_path() && utf8_of(path).find('.') == std::string::npos;
  const std::filesystem::path file = (is_a_name ? whole_catalogue() : catalogue()).find_level(path);
  SharedLevel level = open_level(Source::read(file), chosen);
  outputs.protect({file});
  outputs.protect(level->files_used);
  print_problems(level->warnings);
  return level;
}

SharedLevel LevelOptions::load(const GameLevel& level) const {
  SharedLevel file = open_level(level);
  outputs.protect({level.path});
  outputs.protect(file->files_used);
  print_problems(file->warnings);
  return file;
}

void LevelOptions::refuse_for_a_game() const {
  if (!start.empty() || !name.empty() || whole_world)
    throw UsageError("--start, --level and --world are for one level's file, and not for a game");
}

bool names_a_game(const std::filesystem::path& typed) {
  return is_game(typed) && catalogue().find_level(typed) == typed;
}

GameFile load_game(const std::filesystem::path& path) {
  GameFile game = path.empty() ? read_shipped_game(whole_catalogue()) : read_game(path);
  print_problems(game.warnings);
  if (game.levels.empty()) first_playable(game);
  return game;
}

NamedLevels::NamedLevels(const std::vector<std::filesystem::path>& words, const LevelOptions& options,
                         const PhysicsOptions& physics, OfGames wanted) {
  const auto add = [&](std::string name, const auto& level, const Layers& layers) {
    try {
      levels.push_back({std::move(name), options.load(level), layers});
    } catch (const FileError& error) {
      failures.insert(failures.end(), error.problems().begin(), error.problems().end());
    }
  };
  const auto add_game = [&](const std::filesystem::path& path) {
    const GameFile game = load_game(path);
    const Layers layers = physics.for_game(game).load();
    const std::ptrdiff_t before = std::ssize(levels);
    for (const GameLevel& level : game.levels) {
      if (wanted == OfGames::tuned && !level.is_tuned) continue;
      const bool goes_by_name = path.empty() && game.id.empty();
      goes_by_name ? add(utf8_of(level.path.stem()), level.path, layers) : add(level.label(), level, layers);
    }
    // A dial room is meant to have no route as it stands.
    if (wanted == OfGames::tuned)
      levels.erase(std::remove_if(levels.begin() + before, levels.end(),
                                  [](const Named& named) { return !named.file->dials.empty(); }),
                   levels.end());
  };
  if (words.empty()) add_game({});
  std::optional<Layers> usual;
  for (const std::filesystem::path& word : words) {
    if (names_a_game(word)) {
      options.refuse_for_a_game();
      add_game(word);
    } else {
      if (!usual) usual = physics.load();
      add(utf8_of(word), word, *usual);
    }
  }
}

HeroOption::HeroOption(Arguments& arguments) : outputs(arguments.outputs()) {
  arguments.path("--hero", "FILE", file, "Your own character: the JSON of an Aseprite sheet, or one PNG");
}

std::optional<OwnHero> HeroOption::load() const {
  if (file.empty()) return std::nullopt;
  std::vector<std::filesystem::path> used;
  OwnHero hero = OwnHero::load(file, used);
  outputs.protect(used);
  return hero;
}

Option add_level_file(Arguments& arguments, std::filesystem::path& file) {
  // Not "level", which CLI11 takes for a second --level.
  return arguments.path("level-file", "LEVEL", file,
                        "A level, a Tiled or LDtk map or world, or the name of one of the game's");
}

void add_record(Arguments& arguments, std::filesystem::path& file) {
  arguments.output("--record", file, "Save a recording for `hangtime replay`");
}

void add_tile_size(Arguments& arguments, double& pixels, const std::string& help) {
  arguments.number("--tile-size", "PX", pixels, 0.001, 10'000, help);
}

Physics physics_for(Layers layers, const LevelFile& level) {
  level.lay_over(layers);
  return Physics{layers.tuning()};
}

void print_problems(const Problems& problems) {
  for (const Problem& problem : problems) fmt::print(stderr, "{}\n", problem.text());
}

void print_warning(const std::filesystem::path& file, const std::string& message) {
  print_problems({{.file = utf8_of(file), .message = message, .severity = Problem::Severity::warning}});
}

void warn_if_full(const Recorder& recorder, const std::filesystem::path& path) {
  if (recorder.is_full()) print_warning(path, "the recording stops early, at the limit of 64 MB");
}

void save_recording(Recorder& recorder, const std::filesystem::path& path) {
  write_atomically(path, recorder.text());
  warn_if_full(recorder, path);
}

} // namespace hangtime
