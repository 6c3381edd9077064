#include "platform/interrupt.hpp"

#include <csignal>

namespace hangtime {
namespace {

std::atomic<bool> was_interrupted{false};

} // namespace

void catch_interrupts() {
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { was_interrupted = true; });
}

const std::atomic<bool>& interrupted() { return was_interrupted; }

} // namespace hangtime
