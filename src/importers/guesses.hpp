// What only the map as a whole can settle: its ground, its ledges and its goal.
#pragma once

#include "importers/survey.hpp"

namespace hangtime {

/// Layers that may be the room's ground, the likeliest first. None if enough of it is marked.
std::vector<std::size_t> likely_ground(const ImportedMap& map, const Verdicts& verdicts, std::size_t room,
                                       const Corrections& corrections);
/// Makes solid whatever in the layer has no meaning yet.
void take_as_ground(Verdicts& verdicts, std::size_t layer);
/// Ledges are one-way beside real solid ground, and otherwise are the ground.
void settle_ledges(Verdicts& verdicts, const ImportedMap& map);
/// Leaves doubtful goals out, and makes a goal of the likeliest thing if there is none. Returns that thing.
const Verdict* settle_goal(Verdicts& verdicts, const ImportedMap& map, bool goal_is_given);

} // namespace hangtime
