// A route through each shipped level, kept as an input script in tests/analysis/routes/.
//
// What a level promises is checked along this route and not along the solver's, because a solver that gets better may
// find a short cut that is tighter or that passes a lantern by. To keep a new route:
//   hangtime solve LEVEL --json | jq -j .input
#pragma once

#include "analysis/solve.hpp"
#include "formats/input_script.hpp"
#include "support/project.hpp"

namespace hangtime::test {

/// The solver is used only to repair the route, after a change to the level or to movement has broken it.
inline Solution known_route(const std::string& name, const Level& level, const Physics& physics) {
  const Source script = Source::read(project_file("tests/analysis/routes/" + name + ".txt"));
  return solve(level, physics, {.last_route = ticks_of(read_script(script, physics.tuning().tick_rate))});
}

} // namespace hangtime::test
