#include "platform/interrupt.hpp"

#include <csignal>

namespace hangtime {
namespace {

std::atomic<bool> was_interrupted{false};

} // namespace

void catch_interrupts() {
  const auto note = [](int) { was_interrupted = true; };
  std::signal(SIGINT, note);
  std::signal(SIGTERM, note);
#ifdef SIGHUP
  // Under nohup it stays ignored.
  if (std::signal(SIGHUP, note) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
#endif
}

const std::atomic<bool>& interrupted() { return was_interrupted; }

} // namespace hangtime
