#pragma once

#include <cstddef>

namespace hangtime::test {

/// How often this thread has called operator new.
std::size_t allocations();

} // namespace hangtime::test
