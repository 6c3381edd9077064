// Which searches to run, and in what order: a quick one for a route, and then sweeps that can say that there is none.
#pragma once

#include "analysis/search.hpp"

namespace hangtime {

/// Small enough to be seen whole.
bool is_one_screen(const Level& level);

/// `problem.most_states` limits the memory, so it holds for each search by itself. The result counts the states of all.
/// In a level of several screens, the sweep comes only after the first search has used its whole budget.
SearchResult find_route(const Level& level, const Physics& physics, const Heuristic& heuristic,
                        const SearchProblem& problem, bool may_sweep);

} // namespace hangtime
