// A route as a list of moves, and the routes that differ from it only a little.
#pragma once

#include "hangtime/signals.hpp"

#include <span>
#include <vector>

namespace hangtime {

/// The buttons of each tick.
using Route = std::vector<Buttons>;

struct Move {
  Buttons buttons;
  int ticks = 0;
};

/// `moves`, of which there are at least two, with the first made a few ticks longer or shorter. If it begins
/// `on_the_ground`, also with a pause before it.
std::vector<Route> retimings_of(std::span<const Move> moves, bool on_the_ground);

} // namespace hangtime
