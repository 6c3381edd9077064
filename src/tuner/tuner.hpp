#pragma once

#include "game/workbench.hpp"

namespace hangtime {

std::unique_ptr<Workbench> make_tuner(Context& context, Play& play);

} // namespace hangtime
