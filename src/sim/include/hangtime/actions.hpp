// What your game can do to the player between two ticks, as the level's own springs, walkers and spikes do.
// An action takes hold at once, and its event comes out of the next `step`. Each returns whether it took hold, which
// none does on a player who is dead or has finished.
#pragma once

#include "hangtime/world.hpp"

#include <bitset>

namespace hangtime {

/// Sends the feet `height` up and refills the dash and air jumps, unless the player is rising faster already.
bool launch(const Level& level, const Physics& physics, State& state, double height);
/// The same at any angle: it replaces the velocity.
bool launch(const Level& level, const Physics& physics, State& state, Vec2 velocity);
/// The same two for a geyser, a cannon or the like, which is no spring: the next `step` reports no event for it.
bool launch_quietly(const Level& level, const Physics& physics, State& state, double height);
bool launch_quietly(const Level& level, const Physics& physics, State& state, Vec2 velocity);
/// The rebound from landing on an enemy, which a held jump makes higher.
bool stomp(const Level& level, const Physics& physics, State& state);
/// Away from `source`, with the stun. Not while the player is immune.
bool knock_back(const Level& level, const Physics& physics, State& state, Vec2 source);
/// Not if `respawn_no_death` is on.
bool kill(const Level& level, const Physics& physics, State& state);

/// Moves the player to `feet`, or the nearest free place, and keeps the run or jump going: for a doorway into another
/// room, which `level` then is. `place` would bring them to rest.
void move_to(const Level& level, const Physics& physics, State& state, Vec2 feet, MovingSolids solids = {});

/// Where a player whose `respawn_point` this is comes back. That is the point itself, unless it is a checkpoint from
/// which they would fall onto spikes or into the pit: then it is the nearest safe ground, or else the start.
Vec2 respawn_place(const Level& level, const Physics& physics, Vec2 respawn_point);

/// The gems taken and the walkers stomped in one level. Each state has its own. To share them between players, or to
/// have a room remember them, keep one: `set_taken` before each `step`, and `taken_by` after it.
using Taken = std::bitset<max_gems_and_walkers>;
Taken taken_by(const Level& level, const State& state);
void set_taken(const Level& level, State& state, const Taken& taken);
/// Without the level, these cannot leave out thin ice. Ice that comes with a `Taken` counts as broken only for a player
/// who has just broken some.
inline const Taken& taken_by(const State& state) { return state.gone; }
inline void set_taken(State& state, const Taken& taken) { state.gone = taken; }

struct Gem {
  Box box;
  /// Its place in a `Taken`.
  std::size_t bit;
};
std::vector<Gem> gems_of(const Level& level);

} // namespace hangtime
