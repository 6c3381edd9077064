// The list of commands, and `Arguments`. They share a file because it is the only one that includes CLI11.
#include "cli/command_line.hpp"

#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "formats/paths.hpp"
#include "formats/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace hangtime {
namespace {

struct Command {
  const char* name;
  int (*run)(Arguments&);
  const char* summary;
};

constexpr auto commands = std::to_array<Command>({
    {"play", play_command, "Play in a window; saved physics and levels take effect at once"},
    {"export", export_command, "Write this feel as a controller for Godot, LÖVE, Phaser, C# or SDL"},
    {"simulate", simulate_command, "Run an input script with no window, and print the trace"},
    {"check", check_command, "Say what is wrong with games, levels or physics files"},
    {"render", render_command, "Draw a whole level as a picture, with no window"},
    {"measure", measure_command, "Say how a physics moves, by running it"},
    {"fit", fit_command, "Find the physics that moves like a log of another game"},
    {"solve", solve_command, "Search for a route to the goal"},
    {"range", range_command, "Say how far one number may move before a level breaks"},
    {"new", new_command, "Write a small level or a game to start from"},
    {"pack", pack_command, "Copy a game, with only the files that it uses"},
    {"replay", replay_command, "Play a recording made with --record"},
    {"keys", keys_command, "List every physics key, with its built-in value and range"},
    {"paths", paths_command, "Say where the physics, presets, levels and saves are"},
});

bool is_about_the_program(const std::string& word) { return word == "-h" || word == "--help" || word == "--version"; }

/// `hangtime LEVEL` is short for `hangtime play LEVEL`.
void assume_play(std::vector<std::string>& words) {
  const std::string first = words.empty() ? "" : words.front();
  std::vector<std::string_view> names;
  names.reserve(commands.size());
  for (const Command& command : commands) names.emplace_back(command.name);
  if (is_about_the_program(first) || std::find(names.begin(), names.end(), first) != names.end()) return;
  const auto meant = nearest_word(first, names);
  const bool is_a_word = first.find_first_of("-./\\") == std::string::npos;
  if (meant && is_a_word && !std::filesystem::exists(catalogue().find_level(path_from(first))))
    throw UsageError(fmt::format("there is no command or level {}; did you mean \"{}\"?", in_quotes(first), *meant));
  words.insert(words.begin(), "play");
}

int run_command(std::vector<std::string> words) {
  const auto program =
      std::make_shared<CLI::App>("A platformer about how movement feels. With no command, it plays.", "hangtime");
  program->set_version_flag("--version", "hangtime " HANGTIME_VERSION);
  program->require_subcommand(1);
  program->footer("Examples:\n"
                  "  hangtime                             play the game\n"
                  "  hangtime my-level.json --preset ice  play one level, with another feel\n"
                  "  hangtime simulate --help             every command has its own help\n\n"
                  "Exit status: 0 success, 1 a bad file or a negative answer, 2 a wrong command line.");
  for (const Command& command : commands) program->add_subcommand(command.name, command.summary);
  assume_play(words);
  const auto name = std::find_if_not(words.begin(), words.end(), is_about_the_program);
  try {
    for (const Command& command : commands) {
      if (name == words.end() || *name != command.name) continue;
      Arguments arguments{words, program, *program->get_subcommand(command.name)};
      return command.run(arguments);
    }
    Arguments{words, program, *program}.parse();
    return 0;
  } catch (const CLI::ParseError& mistake) {
    return program->exit(mistake) == 0 ? 0 : 2;
  }
}

std::string refuse_empty(const std::string& typed) {
  return typed.empty() ? "found an empty word; expected a name" : "";
}

std::string refuse_other_pictures(const std::string& typed) {
  const std::string ending = lowercase(utf8_of(path_from(typed).extension()));
  for (const char* other :
       {".apng", ".avif", ".bmp", ".eps", ".gif", ".heic", ".htm",  ".html", ".ico", ".jpeg", ".jpg", ".jxl",
        ".pdf",  ".ppm",  ".ps",  ".psd", ".qoi", ".svg",  ".svgz", ".tga",  ".tif", ".tiff", ".webp"}) {
    if (ending == other)
      return fmt::format("found {}; the picture is a PNG, so end its name in .png", in_quotes(typed));
  }
  return {};
}

} // namespace

Option& Option::required() {
  option_->required()->check(refuse_empty);
  return *this;
}

Option& Option::once() {
  option_->expected(1);
  return *this;
}

Option& Option::among(std::span<const std::string_view> choices) {
  option_->check([choices](const std::string& typed) -> std::string {
    if (std::find(choices.begin(), choices.end(), typed) != choices.end()) return {};
    return fmt::format("found {}; expected {}", in_quotes(typed), one_of(choices));
  });
  return *this;
}

Option& Option::needs(const Option& other) {
  option_->needs(other.option_);
  return *this;
}

Option& Option::excludes(const Option& other) {
  option_->excludes(other.option_);
  return *this;
}

Arguments::Arguments(std::vector<std::string> words)
    : words_(std::move(words)), program_(std::make_shared<CLI::App>()), command_(program_.get()) {
  program_->set_help_flag();
}

Arguments::Arguments(std::vector<std::string> words, std::shared_ptr<CLI::App> program, CLI::App& command)
    : words_(std::move(words)), program_(std::move(program)), command_(&command) {}

void Arguments::examples(const std::string& lines) { command_->footer("Examples:\n" + lines); }

Option Arguments::flag(const char* name, bool& value, const std::string& help) {
  return Option{command_->add_flag(name, value, help)};
}

Option Arguments::number(const char* name, const char* kind, double& value, double least, double most,
                         const std::string& help) {
  // CLI11's own range check lets NaN through.
  const auto within = [=](const std::string& typed) -> std::string {
    std::string_view rest = typed;
    const std::optional<double> found = take_number(rest);
    if (found && rest.empty() && *found >= least && *found <= most) return {};
    return fmt::format("found {}; expected a number from {} to {}", in_quotes(typed), least, most);
  };
  return Option{command_->add_option(name, value, help)->type_name(kind)->check(within)};
}

Option Arguments::text(const char* name, const char* kind, std::string& value, const std::string& help) {
  return Option{command_->add_option(name, value, help)->type_name(kind)};
}

Option Arguments::texts(const char* name, const char* kind, std::vector<std::string>& values, const std::string& help) {
  const bool is_by_position = !std::string_view{name}.starts_with("--");
  return Option{command_->add_option(name, values, help)->type_name(kind)->allow_extra_args(is_by_position)};
}

Option Arguments::path(const char* name, const char* kind, Path& value, const std::string& help) {
  const auto take = [&value](const std::string& typed) { value = path_from(typed); };
  return Option{command_->add_option_function<std::string>(name, take, help)->type_name(kind)};
}

Option Arguments::paths(const char* name, const char* kind, std::vector<Path>& values, const std::string& help) {
  const auto take = [&values](const std::vector<std::string>& words) {
    for (const std::string& typed : words) values.push_back(path_from(typed));
  };
  CLI::Option* option = command_->add_option_function<std::vector<std::string>>(name, take, help);
  return Option{option->type_name(kind)->check(refuse_empty)};
}

Option Arguments::output(const char* name, Path& value, const std::string& help) {
  written_.push_back(&value);
  return path(name, "FILE", value, help);
}

Option Arguments::picture(const char* name, Path& value, const std::string& help) {
  output(name, value, help);
  return Option{command_->get_option(name)->check(refuse_other_pictures)};
}

void Arguments::parse() {
  std::vector<std::string> words(words_.rbegin(), words_.rend()); // CLI11 takes them from the back.
  try {
    program_->parse(words);
  } catch (const CLI::ParseError& mistake) {
    if (program_->get_help_ptr() != nullptr) throw;
    throw UsageError(mistake.what());
  }
  for (const Path* file : written_) outputs_.add(*file);
}

int run_command_line(std::vector<std::string> words, const std::function<void(const std::string&)>& show_failure) {
  const auto complain = [&](const std::string& text, int status) {
    std::fputs((text + "\n").c_str(), stderr);
    if (show_failure) show_failure(text);
    return status;
  };
  try {
    const int status = run_command(std::move(words));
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
