// Searches that are too slow for every run of the tests.
#pragma once

#include <cstdlib>

namespace hangtime::test {

/// True under scripts/searches.
inline bool wants_full_searches() { return std::getenv("HANGTIME_FULL_SEARCH") != nullptr; }

} // namespace hangtime::test
