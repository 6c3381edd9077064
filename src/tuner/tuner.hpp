#pragma once

#include "game/panel.hpp"

namespace hangtime {

std::unique_ptr<Panel> make_tuner(Context& context, Gameplay& gameplay);

} // namespace hangtime
