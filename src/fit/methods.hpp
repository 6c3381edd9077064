// The ways of fitting a log. Each adds to a fit: its keys, their evidence, and the rows that it used or left out.
#pragma once

#include "fit/fit.hpp"

namespace hangtime {

/// Presses the log's buttons, at `fit.tuning.tick_rate`. Throws `FileError` if they explain too little of it.
void fit_with_buttons(Fit& fit, const std::vector<Axis>& axes, const Tuning& under);
/// These two need only positions.
void fit_highest_jumps(Fit& fit, const Tuning& under);
void fit_top_speed(Fit& fit);

} // namespace hangtime
