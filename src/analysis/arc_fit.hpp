// From where a running, held jump should go to the keys that take it there. Places are measured from the take-off,
// rightwards, and each value is found by running the jump.
#pragma once

#include "hangtime/geometry.hpp"
#include "hangtime/physics.hpp"

namespace hangtime {

/// Changes `jump.height` and `jump.time_to_apex`.
Tuning with_apex_at(Tuning tuning, Vec2 apex);
/// Changes `fall.gravity_scale`.
Tuning with_landing_at(Tuning tuning, double x);

} // namespace hangtime
