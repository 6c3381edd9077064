// The words after a command's name. The command says which options it has and where each value goes, then calls
// `parse`. CLI11 does the work behind this header, since it is too slow to compile once for each command.
#pragma once

#include "cli/outputs.hpp"

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace CLI { // NOLINT(readability-identifier-naming)
class App;
class Option;
} // namespace CLI

namespace hangtime {

/// What may still be said of an option that has been added.
class Option {
public:
  explicit Option(CLI::Option* option) : option_(option) {}

  /// It must be given, and not as an empty word.
  Option& required();
  /// A list that takes one value at most.
  Option& once();
  Option& among(std::span<const std::string_view> choices);
  Option& needs(const Option& other);
  Option& excludes(const Option& other);

private:
  CLI::Option* option_;
};

/// A name that starts with "--" is an option's, and any other stands for a word by its position. `kind` is what the
/// help calls the value, such as "FILE". Each variable must live until `parse`.
class Arguments {
public:
  using Path = std::filesystem::path;

  /// For a program that has only one command, and no help. `parse` then throws `UsageError`.
  explicit Arguments(std::vector<std::string> words);
  /// For one of the commands of `program`, whose name is among the words.
  Arguments(std::vector<std::string> words, std::shared_ptr<CLI::App> program, CLI::App& command);

  void examples(const std::string& lines);
  Option flag(const char* name, bool& value, const std::string& help);
  Option number(const char* name, const char* kind, double& value, double least, double most, const std::string& help);
  Option text(const char* name, const char* kind, std::string& value, const std::string& help);
  /// An option that may be repeated, or any number of words.
  Option texts(const char* name, const char* kind, std::vector<std::string>& values, const std::string& help);
  Option path(const char* name, const char* kind, Path& value, const std::string& help);
  Option paths(const char* name, const char* kind, std::vector<Path>& values, const std::string& help);
  /// A file that the command writes.
  Option output(const char* name, Path& value, const std::string& help);
  /// An output that is a PNG.
  Option picture(const char* name, Path& value, const std::string& help);

  /// Sets the variables. It throws for a mistake, and for `--help`.
  void parse();
  /// Filled by `parse`.
  [[nodiscard]] const Outputs& outputs() const { return outputs_; }

private:
  std::vector<std::string> words_;
  std::shared_ptr<CLI::App> program_;
  CLI::App* command_;
  std::vector<const Path*> written_;
  Outputs outputs_;
};

} // namespace hangtime
