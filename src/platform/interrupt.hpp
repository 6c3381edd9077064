// Ctrl-C, SIGTERM and the closing of the terminal, as a request to finish in good order.
#pragma once

#include <atomic>

namespace hangtime {

void catch_interrupts();
/// Any thread may read it.
const std::atomic<bool>& interrupted();

} // namespace hangtime
