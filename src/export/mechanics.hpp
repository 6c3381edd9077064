// The mechanics that an exported controller may have, and which of them a physics needs.
#pragma once

#include "export/template.hpp"
#include "hangtime/physics.hpp"

#include <set>

namespace hangtime {

/// By the names that the templates know them by, such as "coyote" or "air_jumps".
using Mechanics = std::set<std::string_view>;

/// Those that every physics needs, such as "jump".
Mechanics basic_mechanics();
Mechanics mechanics_for(const Tuning& tuning, bool slopes, bool platforms);
/// All that the guide has explained by the end of one of `guide_part_names`, whatever the physics.
Mechanics mechanics_of_part(std::string_view name);
/// As a message names it: "coyote time".
std::string_view mechanic_title(std::string_view name);
/// Gives the templates a flag for each mechanic, and for each group of them that share some code.
void add_mechanic_flags(const Mechanics& mechanics, TemplateValues& values);

} // namespace hangtime
