// Finds the rows of a log in which the character met something that a flat floor does not have.
#pragma once

#include "fit/fit.hpp"

namespace hangtime {

/// Where a physics is at each row of a log, after the log's buttons on an endless flat floor.
using FlatRun = std::vector<Vec2>;

/// Movement is compared over this many rows at a time, so that one wall does not put all that follows out of step.
inline std::size_t window_of(const MovementLog& log) { return std::min(log.rows_in(0.1), log.rows.size() / 4); }

/// Those that need no physics to be seen.
std::vector<Fit::LeftOut> walls_in(const MovementLog& log);
std::vector<Fit::LeftOut> ceilings_in(const MovementLog& log);
/// Holds the log against a physics that fits most of it.
std::vector<Fit::LeftOut> obstacles_in(const MovementLog& log, const FlatRun& run, Axis axis);
/// In order, and with those that overlap as one.
std::vector<Fit::LeftOut> joined(std::vector<Fit::LeftOut> all);
/// The rest of the log, in stretches that are long enough to use.
std::vector<Stretch> usable_stretches(const MovementLog& log, const std::vector<Fit::LeftOut>& left_out);

} // namespace hangtime
