// The simulation. It has no clock, file, random source or global, and the same input gives the same
// bits in every build. This header is enough to play a level; hangtime.hpp brings in the rest too.
#pragma once

#include "hangtime/physics.hpp"
#include "hangtime/state.hpp"

#include <utility>

namespace hangtime {

/// The player at rest on the level's start.
State start_state(const Level& level, const Physics& physics);

/// Advances `state` by one tick of `physics.dt()`. Allocates nothing.
Events step(const Level& level, const Physics& physics, State& state, Buttons buttons);

/// Puts a living player at rest at `feet`, or at the nearest free place.
void place(const Level& level, const Physics& physics, State& state, Vec2 feet);

/// Fits a state to new physics or a new level: rescales its timers, and frees a player who is now
/// inside a solid. A state that already fits stays as it is.
void settle(const Level& level, const Physics& physics, State& state);

/// Keeps the gems, walkers and checkpoint of `state` that an edit of the level left in place, and
/// forgets the others. Call `settle` afterwards.
void carry_over(const Level& before, const Level& after, State& state);

/// Whether the gem in this tile is taken, or its thin ice is broken.
bool is_gone(const Level& level, const State& state, int column, int row);
/// Whether this object of the plan is a gem or pickup that is taken, a walker that is stomped, or broken ice.
bool is_gone(const Level& level, const State& state, std::size_t object);
std::size_t gems_taken(const Level& level, const State& state);
/// Whether the thin ice in this tile is about to break.
bool is_cracking(const Level& level, const State& state, int column, int row);
/// The physics has it on, and the level is not keeping it back.
bool has_ability(const Physics& physics, const State& state, Ability ability);
/// The chaser that is under way, with the part of its box that it has filled.
std::optional<std::pair<Chaser, Box>> chase_in(const Level& level, const State& state);

/// The collision box of a player who is standing up.
Box body_of(const Physics& physics, Vec2 feet);

} // namespace hangtime
