// How exact a route's timing has to be.
#pragma once

#include "analysis/solve.hpp"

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
/// next landing. People correct as they go, and a route replayed blindly would make every press
/// look tight.
std::optional<Press> tightest_press(const Level& level, const Physics& physics, const Route& route,
                                    const ShouldStop& should_stop, const std::optional<State>& start = {});

/// The least room in time that a route leaves anywhere.
struct Slack {
  /// What has that little: "jump", "dash", "landing", "release" or "turn". Empty if all have `widest_window`.
  std::string_view what{};
  std::size_t tick = 0;
  Vec2 feet{};
  int ticks = 0;
  std::optional<Press> press{};
};

/// Nothing if it is stopped. `start` is as in `SolveOptions`.
std::optional<Slack> slack_of(const Level& level, const Physics& physics, const Route& route,
                              const ShouldStop& should_stop, const std::optional<State>& start = {});

/// As `slack_of`, but a tight route first gives way to a kinder one, if a few more searches find one.
std::optional<Slack> make_kinder(const Level& level, const Physics& physics, Solution& solution,
                                 const ShouldStop& should_stop, const std::optional<State>& start = {});

} // namespace hangtime
