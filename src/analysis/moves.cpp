#include "analysis/moves.hpp"

namespace hangtime {

std::vector<Route> retimings_of(std::span<const Move> moves, bool on_the_ground) {
  std::vector<Route> routes;
  const auto add = [&](int pause, int added_to_first, int added_to_second) {
    const int first = moves[0].ticks + added_to_first;
    const int second = moves[1].ticks + added_to_second;
    if (first < 0 || second < 0) return;
    Route& route = routes.emplace_back(pause);
    route.insert(route.end(), first, moves[0].buttons);
    route.insert(route.end(), second, moves[1].buttons);
    for (const Move& move : moves.subspan(2)) route.insert(route.end(), move.ticks, move.buttons);
  };
  for (const int ticks : {1, -1, 2, -2, 3, -3, 8, -8}) {
    add(0, ticks, 0);
    if (moves.size() > 2) add(0, ticks, -ticks);
    if (ticks < 0 || !on_the_ground) continue;
    // A pause lets the movers go on. In a run, it moves the take-off by less than a tick's worth.
    add(ticks, 0, 0);
    add(ticks, 1 - ticks, 0);
  }
  return routes;
}

} // namespace hangtime
