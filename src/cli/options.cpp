#include "cli/options.hpp"

#include "cli/outputs.hpp"
#include "formats/disk.hpp"
#include "formats/physics_file.hpp"
#include "formats/text.hpp"
#include "game/own_config.hpp"
#include "platform/folders.hpp"

#include <fmt/format.h>

#include <cmath>
#include <system_error>
#include <utility>

namespace hangtime {
namespace {

Settings load_settings(const Options& options, const std::filesystem::path& path) {
  keep_from_outputs(options, {path});
  PhysicsFile file = read_physics(Source::read(path));
  print_problems(file.warnings);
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

Settings read_assignments(const Options& options) {
  try {
    return parse_assignments(options.assignments);
  } catch (const std::invalid_argument& mistake) {
    throw UsageError(std::string("--set: ") + mistake.what());
  }
}

LevelChoice read_level_choice(const Options& options) {
  if (options.start.empty()) return {.name = options.level_name, .whole_world = options.whole_world};
  const auto index = [&](std::string_view text) {
    text = trimmed(text);
    const double number = take_number(text).value_or(-1);
    if (!text.empty() || number < 0 || number > max_tiles || number != std::floor(number)) {
      throw UsageError("--start: found " + in_quotes(options.start) + "; expected COL,ROW counted from 0, like 12,3");
    }
    return static_cast<int>(number);
  };
  const std::size_t comma = options.start.find(',');
  return {LevelChoice::Cell{index(options.start.substr(0, comma)),
                            index(comma == std::string::npos ? "" : options.start.substr(comma + 1))},
          options.level_name, options.whole_world};
}

std::filesystem::path physics_path(const Options& options) {
  return options.physics.empty() ? catalogue().physics_file() : options.physics;
}

void check_preset_exists(const std::string& name) {
  if (name.empty() || name.ends_with(".json") || std::filesystem::exists(catalogue().preset_file(name))) return;
  const std::vector<std::string> names = whole_catalogue().preset_names();
  const std::vector<std::string_view> known(names.begin(), names.end());
  throw FileError(utf8_of(catalogue().preset_file(name)),
                  fmt::format("there is no preset {}; expected {}", in_quotes(name), one_of(known)));
}

Layers load_layers(const Options& options, const std::string& preset) {
  Layers layers;
  layers[Layer::command_line] = read_assignments(options);
  if (options.physics.empty() && !is_there(physics_path(options)) && !is_there(catalogue().level_folder())) {
    print_warning("hangtime", "the game's physics file was not found, so the built-in values stand in for it");
  } else {
    layers[Layer::file] = load_settings(options, physics_path(options));
  }
  check_preset_exists(preset);
  if (!preset.empty()) layers[Layer::preset] = load_settings(options, catalogue().preset_file(preset));
  return layers;
}

SharedLevel load_level(const Options& options, const std::filesystem::path& path) {
  const LevelChoice choice = read_level_choice(options);
  const bool is_a_name = !is_there(path) && !path.has_parent_path() && utf8_of(path).find('.') == std::string::npos;
  const std::filesystem::path file = (is_a_name ? whole_catalogue() : catalogue()).find_level(path);
  SharedLevel level = open_level(Source::read(file), choice);
  keep_from_outputs(options, {file});
  keep_from_outputs(options, level->files_used);
  print_problems(level->warnings);
  return level;
}

std::optional<OwnHero> load_hero(const Options& options) {
  if (options.hero.empty()) return std::nullopt;
  std::vector<std::filesystem::path> used;
  OwnHero hero = OwnHero::load(options.hero, used);
  keep_from_outputs(options, used);
  return hero;
}

Physics physics_for(Layers layers, const LevelFile& level) {
  layers[Layer::level] = level.overrides;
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
