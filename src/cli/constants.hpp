// A physics as constants to paste into another program.
#pragma once

#include "hangtime/physics.hpp"

#include <array>
#include <string>
#include <vector>

namespace hangtime {

inline constexpr auto language_names = std::to_array<std::string_view>({"cpp", "csharp", "gdscript", "js", "lua"});

/// In the pixels of a game whose tiles are `their_tile` across.
std::string constants_text(const Physics& physics, std::string_view language, double their_tile);
/// The keys that change how this physics moves, and that have no constant.
std::vector<const Tunable*> keys_not_ported(const Tuning& tuning);

} // namespace hangtime
