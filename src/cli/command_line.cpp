// The shape of the command line. What each command does is in the file of its name.
#include "cli/command_line.hpp"

#include "cli/commands.hpp"
#include "cli/constants.hpp"
#include "cli/outputs.hpp"
#include "formats/paths.hpp"
#include "formats/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

namespace hangtime {
namespace {

using Command = int (*)(const Options&);

/// CLI11's own range check lets NaN through.
std::function<std::string(const std::string&)> within(double least, double most) {
  return [=](const std::string& typed) -> std::string {
    std::string_view rest = typed;
    const std::optional<double> number = take_number(rest);
    if (number && rest.empty() && *number >= least && *number <= most) return {};
    return fmt::format("found {}; expected a number from {} to {}", in_quotes(typed), least, most);
  };
}

std::string known_language(const std::string& typed) {
  if (std::find(language_names.begin(), language_names.end(), typed) != language_names.end()) return {};
  return fmt::format("found {}; expected {}", in_quotes(typed), one_of(language_names));
}

CLI::Option* add_path(CLI::App& command, const char* name, std::filesystem::path& path, const char* help) {
  return command.add_option_function<std::string>(
      name, [&](const std::string& typed) { path = path_from(typed); }, help);
}

CLI::Option* add_path(CLI::App& command, const char* name, std::vector<std::filesystem::path>& paths,
                      const char* help) {
  return command.add_option_function<std::vector<std::string>>(
      name,
      [&](const std::vector<std::string>& words) {
        for (const std::string& typed : words) paths.push_back(path_from(typed));
      },
      help);
}

class CommandLine {
public:
  Options read_play_options(std::vector<std::string> words) {
    add_play_options(app_);
    app_.set_help_flag();
    try {
      std::reverse(words.begin(), words.end());
      app_.parse(words);
    } catch (const CLI::ParseError& mistake) {
      throw UsageError(mistake.what());
    }
    return options_;
  }

  int run(std::vector<std::string> words) {
    add_every_command();
    try {
      assume_play(words);
      std::reverse(words.begin(), words.end()); // CLI11 takes them from the back.
      app_.parse(words);
    } catch (const CLI::ParseError& mistake) {
      return app_.exit(mistake) == 0 ? 0 : 2;
    }
    check_outputs(options_);
    return chosen_(options_);
  }

private:
  void add_every_command() {
    app_.set_version_flag("--version", "hangtime " HANGTIME_VERSION);
    app_.require_subcommand(1);
    app_.footer("Examples:\n"
                "  hangtime                             play the game\n"
                "  hangtime my-level.json --preset ice  play one level, with another feel\n"
                "  hangtime simulate --help             every command has its own help\n\n"
                "Exit status: 0 success, 1 a bad file or a negative answer, 2 a wrong command line.");
    add_play();
    add_simulate();
    add_check();
    add_render();
    add_measure();
    add_solve();
    add_range();
    add_path(add_command("new", new_command, "Write a small level to start from", "  hangtime new my-level.json"),
             "file", options_.level, "The file to make; one that exists is never replaced")
        ->type_name("FILE")
        ->required();
    add_replay();
    add_keys();
    add_command("paths", paths_command, "Say where the physics, presets, levels and saves are", "  hangtime paths");
  }

  /// `hangtime LEVEL` is short for `hangtime play LEVEL`.
  void assume_play(std::vector<std::string>& words) {
    const std::string first = words.empty() ? "" : words.front();
    if (first == "-h" || first == "--help" || first == "--version") return;
    if (std::find(names_.begin(), names_.end(), first) != names_.end()) return;
    const auto meant = nearest_word(first, names_);
    const bool is_a_word = first.find_first_of("-./\\") == std::string::npos;
    if (meant && is_a_word && !std::filesystem::exists(catalogue().find_level(path_from(first)))) {
      throw UsageError(fmt::format("there is no command or level {}; did you mean \"{}\"?", in_quotes(first), *meant));
    }
    words.insert(words.begin(), "play");
  }

  CLI::App& add_command(const char* name, Command command, const char* summary, const char* examples) {
    names_.emplace_back(name);
    return *app_.add_subcommand(name, summary)
                ->footer(std::string("Examples:\n") + examples)
                ->callback([this, command] { chosen_ = command; });
  }

  void add_physics_options(CLI::App& command, bool many_presets = false) {
    add_path(command, "--physics", options_.physics, "The physics file (default: the one that `paths` names)")
        ->type_name("FILE");
    CLI::Option* preset = command.add_option("--preset", options_.presets, "A preset to lay over it")
                              ->type_name("NAME")
                              ->allow_extra_args(false);
    if (!many_presets) preset->expected(1);
    command.add_option("--set", options_.assignments, "One value to lay over both; may be repeated")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
  }

  void add_level_options(CLI::App& command) {
    command.add_option("--start", options_.start, "Start in this tile, counted from 0")->type_name("COL,ROW");
    command.add_option("--level", options_.level_name, "One level of an LDtk project (default: its first)")
        ->type_name("NAME");
    command.add_flag("--world", options_.whole_world, "All of an LDtk world, as joined rooms; --level picks the first");
  }

  void add_level(CLI::App& command, bool required = true) {
    // Not "level", which CLI11 takes for a second --level.
    add_path(command, "level-file", options_.level,
             "A level, a Tiled or LDtk map or world, or the name of one of the game's")
        ->type_name("LEVEL")
        ->required(required);
    add_level_options(command);
  }

  void add_record_option(CLI::App& command) {
    add_path(command, "--record", options_.record, "Save a recording for `hangtime replay`")->type_name("FILE");
  }

  void add_hero_option(CLI::App& command) {
    add_path(command, "--hero", options_.hero, "Your own character: the JSON of an Aseprite sheet, or one PNG")
        ->type_name("FILE");
  }

  void add_play() {
    add_play_options(add_command("play", play_command, "Play in a window; saved physics and levels take effect at once",
                                 "  hangtime play playground --preset floaty\n"
                                 "  hangtime play my-level.json --start 40,8 --record run.json"));
  }

  void add_play_options(CLI::App& command) {
    add_level(command, false);
    add_physics_options(command);
    add_hero_option(command);
    add_path(command, "--trace", options_.trace, "Write the trace while playing")->type_name("FILE");
    add_record_option(command);
  }

  void add_render() {
    CLI::App& command = add_command("render", render_command, "Draw a whole level as a picture, with no window",
                                    "  hangtime render playground --output playground.png");
    add_level(command);
    add_path(command, "--output", options_.output, "The PNG file to write")->type_name("FILE")->required();
    command.add_flag("--art-only", options_.art_only,
                     "Just a Tiled or LDtk map's own pictures, as its editor shows them");
    add_hero_option(command);
    add_physics_options(command);
  }

  void add_measure() {
    CLI::App& command = add_command("measure", measure_command, "Say how a physics moves, by running it",
                                    "  hangtime measure --set jump.height=128\n"
                                    "  hangtime measure --preset floaty --preset snappy --plot feels.png\n"
                                    "  hangtime measure --tile-size 16 --as gdscript");
    add_physics_options(command, true);
    CLI::Option* json = command.add_flag("--json", options_.json, "One JSON object for each preset");
    command.add_option("--as", options_.language, "Print the numbers as constants to paste: " + one_of(language_names))
        ->type_name("LANGUAGE")
        ->check(known_language)
        ->excludes(json);
    add_path(command, "--plot", options_.plot, "Draw the arcs and speed curves; presets go side by side")
        ->type_name("FILE");
    command
        .add_option("--tile-size", options_.tile_size, "Give every value in the units of a game with tiles this size")
        ->type_name("PX")
        ->check(within(0.001, 10'000));
  }

  void add_solve() {
    CLI::App& command = add_command("solve", solve_command, "Search for a route to the goal",
                                    "  hangtime solve assets/levels/*.json --set jump.height=90\n"
                                    "  hangtime solve playground --plot route.png --output route.json");
    add_path(command, "levels", options_.files, "Level files, or the names of the game's")
        ->type_name("LEVEL")
        ->required();
    add_level_options(command);
    add_physics_options(command);
    command.add_flag("--json", options_.json, "One JSON object a line");
    command.add_flag("--gems", options_.gems, "Search for a route to each gem too");
    command.add_option("--timeout", options_.timeout, "Seconds to spend on each level (default: 60)")
        ->type_name("S")
        ->check(within(0, 1e6));
    add_path(command, "--output", options_.output, "Save the route as a recording to watch")->type_name("FILE");
    add_path(command, "--plot", options_.plot, "Draw the route and the places reached over the level")
        ->type_name("FILE");
  }

  void add_range() {
    CLI::App& command = add_command("range", range_command, "Say how far one number may move before a level breaks",
                                    "  hangtime range jump.height\n"
                                    "  hangtime range run.max_speed my-level.json --json");
    command.add_option("key", options_.key, "A physics key")->type_name("KEY")->required();
    add_path(command, "levels", options_.files, "Level files, or names (default: all of the game's)")
        ->type_name("LEVEL");
    add_level_options(command);
    add_physics_options(command);
    command.add_flag("--json", options_.json, "One JSON object");
  }

  void add_replay() {
    CLI::App& command = add_command("replay", replay_command, "Play a recording made with --record",
                                    "  hangtime replay run.json\n"
                                    "  hangtime replay run.json --verify > trace.csv");
    add_path(command, "recording", options_.input, "The recording")->type_name("FILE")->required();
    add_hero_option(command);
    command.add_flag("--verify", options_.verify, "No window: print the trace, and name the first tick that differs");
  }

  void add_simulate() {
    CLI::App& command =
        add_command("simulate", simulate_command, "Run an input script with no window, and print the trace",
                    "  echo '1s right jump' | hangtime simulate playground --input -\n"
                    "  hangtime simulate my-level.json --input run.txt --set 'jump.height=4 tiles'");
    add_level(command);
    add_path(command, "--input", options_.input, "The input script; - is standard input")
        ->type_name("FILE")
        ->required();
    add_physics_options(command);
    add_record_option(command);
    CLI::Option* against = add_path(command, "--against", options_.against,
                                    "Compare with this trace, such as a port's, and name the first difference")
                               ->type_name("FILE");
    command.add_option("--tolerance", options_.tolerance, "How far its numbers may be off (default: 0.01)")
        ->type_name("N")
        ->check(within(0, 1e6))
        ->needs(against);
  }

  void add_check() {
    CLI::App& command = add_command("check", check_command, "Say what is wrong with level or physics files",
                                    "  hangtime check config/physics.json assets/levels/*.json");
    add_path(command, "files", options_.files, "Levels, Tiled and LDtk maps, physics files and recordings")
        ->type_name("FILE")
        ->required();
    add_level_options(command);
  }

  void add_keys() {
    CLI::App& command = add_command("keys", keys_command, "List every physics key, with its built-in value and range",
                                    "  hangtime keys | grep -A1 ^jump");
    command.add_flag("--map-words", options_.map_words, "List the words that Tiled and LDtk maps are read by instead");
    command.add_flag("--markdown", options_.markdown, "As a Markdown table");
  }

  CLI::App app_{"A platformer about how movement feels. With no command, it plays.", "hangtime"};
  std::vector<std::string_view> names_;
  Options options_;
  Command chosen_ = nullptr;
};

} // namespace

Options read_play_options(std::vector<std::string> words) { return CommandLine{}.read_play_options(std::move(words)); }

int run_command_line(std::vector<std::string> words, const std::function<void(const std::string&)>& show_failure) {
  const auto complain = [&](const std::string& text, int status) {
    std::fputs((text + "\n").c_str(), stderr);
    if (show_failure) show_failure(text);
    return status;
  };
  try {
    const int status = CommandLine{}.run(std::move(words));
    if (std::fflush(stdout) != 0) throw std::runtime_error("cannot write to standard output");
    return status;
  } catch (const FileError& error) {
    return complain(error.what(), 1);
  } catch (const UsageError& error) {
    return complain("hangtime: " + printable(error.what()), 2);
  } catch (const std::exception& error) {
    return complain("hangtime: " + printable(error.what()), 1);
  }
}

} // namespace hangtime
