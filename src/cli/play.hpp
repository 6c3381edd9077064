// From the options of `hangtime play` to what a `Game` is made of.
#pragma once

#include "cli/options.hpp"
#include "game/game.hpp"

namespace hangtime {

/// Throws for a bad argument or file.
Launch read_launch(const Options& options);
Screen first_screen(const Options& options);
/// Empty in a build with no panel.
PanelMaker panel_maker();

} // namespace hangtime
