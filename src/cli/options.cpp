#include "cli/options.hpp"

#include "formats/disk.hpp"
#include "formats/physics_file.hpp"
#include "formats/text.hpp"
#include "game/own_config.hpp"
#include "platform/folders.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hangtime {
namespace {

Settings load_settings(const std::filesystem::path& path) {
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
      fmt::print(stderr, "hangtime: your own copy of the physics and presets is in {}\n", own.string());
  } catch (const FileError& why) {
    std::error_code error;
    const bool has_own = !user.empty() && std::filesystem::exists(own / "physics.json", error);
    fmt::print(stderr, "{}{}\n", why.what(), has_own ? "" : "; going on with the installed physics");
    if (!has_own) return Catalogue{data.path};
  }
  return Catalogue{data.path, own};
}

} // namespace

const Catalogue& catalogue() {
  static const Catalogue shipped = find_catalogue();
  return shipped;
}

Settings read_assignments(const Options& options) {
  Settings settings;
  for (const std::string& assignment : options.assignments) {
    try {
      const auto [tunable, value] = parse_assignment(assignment);
      settings[tunable] = value;
    } catch (const std::invalid_argument& mistake) {
      throw UsageError(std::string("--set: ") + mistake.what());
    }
  }
  return settings;
}

LevelChoice read_level_choice(const Options& options) {
  if (options.start.empty()) return {.name = options.level_name};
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
          options.level_name};
}

std::filesystem::path physics_path(const Options& options) {
  return options.physics.empty() ? catalogue().physics_file() : std::filesystem::path{options.physics};
}

void check_preset_exists(const std::string& name) {
  if (name.empty() || name.ends_with(".json") || std::filesystem::exists(catalogue().preset_file(name))) return;
  const std::vector<std::string> names = catalogue().preset_names();
  const std::vector<std::string_view> known(names.begin(), names.end());
  throw FileError(catalogue().preset_file(name).string(),
                  fmt::format("there is no preset {}; expected {}", in_quotes(name), one_of(known)));
}

Layers load_layers(const Options& options, const std::string& preset) {
  Layers layers;
  layers[Layer::command_line] = read_assignments(options);
  layers[Layer::file] = load_settings(physics_path(options));
  check_preset_exists(preset);
  if (!preset.empty()) layers[Layer::preset] = load_settings(catalogue().preset_file(preset));
  return layers;
}

SharedLevel load_level(const Options& options, const std::string& path) {
  const LevelChoice choice = read_level_choice(options);
  SharedLevel level = open_level(Source::read(catalogue().find_level(path)), choice);
  print_problems(level->warnings);
  return level;
}

Physics physics_for(Layers layers, const LevelFile& level) {
  layers[Layer::level] = level.overrides;
  return Physics{layers.tuning()};
}

void print_problems(const Problems& problems) {
  for (const Problem& problem : problems) fmt::print(stderr, "{}\n", problem.text());
}

void refuse_overwriting_inputs(const Options& options) {
  std::vector<std::filesystem::path> inputs{options.level, options.input, physics_path(options)};
  inputs.insert(inputs.end(), options.files.begin(), options.files.end());
  for (const std::string& preset : options.presets) inputs.push_back(catalogue().preset_file(preset));
  for (const std::string& output : {options.output, options.trace, options.record, options.plot}) {
    for (const std::filesystem::path& input : inputs) {
      std::error_code error;
      if (std::filesystem::equivalent(output, input, error))
        throw UsageError(output + " is also read by this command; choose another name to write to");
    }
  }
}

void save_recording(Recorder& recorder, const std::string& path) {
  write_atomically(path, recorder.text());
  if (recorder.is_full()) {
    print_problems({{.file = path,
                     .message = "the recording stops early, at the limit of 64 MB",
                     .severity = Problem::Severity::warning}});
  }
}

} // namespace hangtime
