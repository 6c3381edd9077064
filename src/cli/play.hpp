// From the options of `hangtime play` to what a `Game` is made of.
#pragma once

#include "cli/options.hpp"
#include "game/game.hpp"

namespace hangtime {

struct PlayOptions {
  /// Adds them, and parses the arguments.
  explicit PlayOptions(Arguments& arguments);

  /// Throws for a bad argument or file, so that it is refused before a window opens.
  [[nodiscard]] Launch read_launch() const;
  [[nodiscard]] Screen first_screen() const;

  LevelOptions level;
  PhysicsOptions physics;
  HeroOption hero;
  std::filesystem::path level_file;
  /// Empty for the one that the program comes with.
  std::filesystem::path game;
  std::filesystem::path trace;
  std::filesystem::path record;
};

/// Empty in a build with no panel.
PanelMaker panel_maker();

} // namespace hangtime
