// Where a level's dials may be turned: at its start, and perhaps at the lantern that is lit.
#pragma once

#include "formats/level_file.hpp"
#include "hangtime/state.hpp"

#include <cmath>

namespace hangtime {

/// Whether a death leads to a station.
inline bool respawns_at_station(const LevelFile& file, const State& state) {
  return file.dials.turn != DialsTurn::start || state.respawn_point == file.level.plan().start;
}

inline bool stands_near(const State& state, Vec2 station) {
  const Vec2 away = state.player.position - station;
  return state.player.has_footing() && std::abs(away.x) <= 1.5 * tile_size && std::abs(away.y) <= tile_size;
}

inline bool is_at_station(const LevelFile& file, const State& state) {
  return !state.finished && (stands_near(state, file.level.plan().start.value_or(Vec2{})) ||
                             (respawns_at_station(file, state) && stands_near(state, state.respawn_point)));
}

} // namespace hangtime
