// Writes a project for another engine, with a controller that moves as `step` does.
#pragma once

#include "formats/level_file.hpp"

#include <array>
#include <filesystem>

namespace hangtime {

struct Engine {
  /// As `hangtime export` takes it, and the folder of its templates.
  std::string_view name;
  std::string_view title;
  /// The controller, from the project's folder.
  std::string_view controller;
  std::string_view how_to_run;
};

inline constexpr auto engines = std::to_array<Engine>({
    {"godot", "Godot", "player/player.gd", "open project.godot in Godot 4 and press Play"},
    {"love", "LÖVE", "player.lua", "run `love .` there"},
    {"phaser", "Phaser", "player.js", "serve the folder, as with `python3 -m http.server`, and open its page"},
    {"csharp", "C#", "Player.cs", "run `dotnet run` there"},
    {"sdl", "C++ and SDL", "player.hpp", "run `cmake -B build && cmake --build build && build/demo` there"},
});

/// The parts of the guide that an export can stop at, by their anchors and in their order.
std::vector<std::string_view> guide_part_names();

struct ExportRequest {
  Engine engine;
  Physics physics;
  /// assets/export.
  std::filesystem::path templates;
  std::filesystem::path output;
  /// Null for a small one of the export's own.
  const LevelFile* level = nullptr;
  double tile_size = hangtime::tile_size;
  /// Put these in the controller even if the level has none.
  bool slopes = false;
  bool platforms = false;
  /// If not empty, the controller is the one at the end of this part of the guide.
  std::string_view part{};
};

struct ExportReport {
  /// What was done, in a sentence or two.
  std::string summary;
  /// What was left out or left alone, a sentence each.
  std::vector<std::string> notes{};
  /// The file that has the controller with these numbers.
  std::filesystem::path controller{};
};

/// It replaces nothing but the block of numbers of an earlier export. Throws `FileError`, or `std::invalid_argument`
/// for a level or a tile size that the engine cannot take.
ExportReport export_project(const ExportRequest& request);

} // namespace hangtime
