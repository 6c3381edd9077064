// Finding tunables by the words that people use.
#pragma once

#include "hangtime/physics.hpp"

#include <vector>

namespace hangtime {

/// Those whose key, help or search words have this phrase, in the order of the table. If none has, those that have
/// all of its words. The last word may be unfinished, and no words at all find every key.
std::vector<const Tunable*> keys_about(std::string_view phrase);

} // namespace hangtime
