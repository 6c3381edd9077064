// What the input recorded after the cursor would do under the present physics and level.
#pragma once

#include "playthrough/playthrough.hpp"

namespace hangtime {

struct Future {
  /// The feet on each tick, as it would go now and as it went.
  std::vector<Vec2> path;
  std::vector<Vec2> old_path;
  /// A state every so often along `path`, and its last.
  std::vector<State> ghosts;

  /// Looks ahead for at most `seconds`, and no further than a death or the goal. Where the recorded
  /// input ends, its last buttons stay held for a moment, so that a jump in progress is seen to land.
  void work_out(const Playthrough& playthrough, double seconds);
};

/// The moment just before the latest jump up to the cursor, if the history has one.
std::optional<std::size_t> before_last_jump(const Playthrough& playthrough);

} // namespace hangtime
