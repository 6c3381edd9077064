// A number's slider, and the band on it that shows where the levels still work.
#pragma once

#include "tuner/key_row.hpp"
#include "tuner/range_watch.hpp"

namespace hangtime {

/// With no text on it. Returns whether the value changed.
bool slider(const KeyRow& row, double& value);
/// Along the foot of the last slider: green has routes, red has none, and between them is not known yet.
void draw_band(const KeyRow& row, const SafeRange& range);
/// The same in one line of words. A value that fails gets a button for the nearest that works.
void lay_out_range(const KeyRow& row, const RangeWatch::Answer& answer);

} // namespace hangtime
