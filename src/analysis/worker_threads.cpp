#include "analysis/worker.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace hangtime {

struct Worker::Runner {
  void work() {
    const ShouldStop should_stop = [this] { return outdated.load(); };
    while (const Job job = wait_for_job()) run_guarded(job, should_stop);
  }

  Job wait_for_job() {
    std::unique_lock lock{mutex};
    wake.wait(lock, [&] { return outdated.load(); });
    outdated = false;
    return std::exchange(next, nullptr);
  }

  std::mutex mutex;
  std::condition_variable wake;
  /// An empty one ends the thread.
  Job next;
  /// Changed under the mutex; the job reads it without.
  std::atomic<bool> outdated{false};
  std::thread thread{[this] { work(); }};
};

Worker::Worker() : runner_(std::make_shared<Runner>()) {}

Worker::~Worker() {
  start(nullptr);
  runner_->thread.join();
}

void Worker::start(Job job) {
  const std::scoped_lock lock{runner_->mutex};
  runner_->next = std::move(job);
  runner_->outdated = true;
  runner_->wake.notify_one();
}

} // namespace hangtime
