// The physics that the game comes with, for levels that must play the same whatever the user has tuned.
#pragma once

#include "formats/layers.hpp"

namespace hangtime {

/// Every key but the camera's, as config/physics.json has it before anyone edits it.
const Settings& standard_physics();

} // namespace hangtime
