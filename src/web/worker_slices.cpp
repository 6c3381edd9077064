// A page gets threads only from a server that sends special headers. So here a job runs on a stack of its own,
// between frames, and pauses when it asks whether to stop.
#include "analysis/worker.hpp"
#include "web/slices.hpp"

#include <emscripten.h>
#include <emscripten/fiber.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace hangtime {
namespace {

/// Where the local variables of a paused stack are kept.
using PausedLocals = std::array<char, 64 * 1024>;

emscripten_fiber_t page_fiber;
PausedLocals page_locals;
double slice_ends_at = 0;
std::vector<std::shared_ptr<Worker::Runner>> runners;

} // namespace

struct Worker::Runner {
  Runner() {
    emscripten_fiber_init(
        &fiber, [](void* self) { static_cast<Runner*>(self)->work(); }, this, stack.data(), stack.size(), locals.data(),
        locals.size());
  }

  [[noreturn]] void work() {
    for (;; pause()) {
      const ShouldStop should_stop = [this] {
        if (emscripten_get_now() > slice_ends_at) pause();
        return outdated;
      };
      while (const Job job = std::exchange(next, nullptr)) {
        outdated = false;
        run_guarded(job, should_stop);
      }
      is_busy = false;
    }
  }

  void pause() { emscripten_fiber_swap(&fiber, &page_fiber); }

  Job next;
  bool outdated = false;
  bool is_busy = false;
  emscripten_fiber_t fiber{};
  alignas(16) std::array<char, 1024 * 1024> stack;
  PausedLocals locals;
};

Worker::Worker() : runner_(runners.emplace_back(std::make_shared<Runner>())) {}

Worker::~Worker() { start(nullptr); }

void Worker::start(Job job) {
  runner_->next = std::move(job);
  runner_->outdated = runner_->is_busy = true;
}

bool web::any_worker_is_busy() {
  return std::any_of(runners.begin(), runners.end(), [](const auto& runner) { return runner->is_busy; });
}

void web::run_workers(double milliseconds) {
  emscripten_fiber_init_from_current_context(&page_fiber, page_locals.data(), page_locals.size());
  slice_ends_at = emscripten_get_now() + milliseconds;
  // Each has the first turn in turn, and the others get what it leaves.
  if (!runners.empty()) std::rotate(runners.begin(), runners.begin() + 1, runners.end());
  for (const auto& runner : runners) {
    if (runner->is_busy && emscripten_get_now() < slice_ends_at) emscripten_fiber_swap(&page_fiber, &runner->fiber);
  }
  std::erase_if(runners, [](const auto& runner) { return !runner->is_busy && runner.use_count() == 1; });
}

} // namespace hangtime
