// How exact a route's timing has to be.
#pragma once

#include "analysis/search.hpp"

namespace hangtime {

/// Windows are looked at up to this many seconds long.
inline constexpr double widest_window = 0.25;

struct Press {
  /// Counted as in the trace.
  std::size_t tick;
  Button button;
  Vec2 feet;
  /// It may come this many ticks early or late.
  int early;
  int late;

  [[nodiscard]] int window() const { return early + 1 + late; }
};

/// The jump or dash with the shortest window; nothing if the route has none. A press may be moved
/// if the player, steering freely afterwards but not repeating it, still gets as far as the route's
/// next footing. People correct as they go, and a route replayed blindly would make every press
/// look tight.
std::optional<Press> tightest_press(const Level& level, const Physics& physics, const Route& route,
                                    const ShouldStop& should_stop);

} // namespace hangtime
