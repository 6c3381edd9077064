// Runs long jobs beside the game, one at a time. With threads that is worker_threads.cpp; a browser has its own way.
#pragma once

#include "analysis/heuristic.hpp"

#include <cstdio>
#include <exception>
#include <functional>
#include <memory>

namespace hangtime {

class Worker {
public:
  /// It must ask often whether to stop, and must own all that it uses, since it may end after the worker does.
  using Job = std::function<void(const ShouldStop&)>;

  Worker();
  ~Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  /// Tells the job in hand to stop, and runs this one once it has. It does not wait.
  void start(Job job);

  /// An exception, such as for want of memory, ends the job and not the game. The job's answers stay as they were.
  static void run_guarded(const Job& job, const ShouldStop& should_stop) {
    try {
      job(should_stop);
    } catch (const std::exception& error) {
      std::fprintf(stderr, "hangtime: a search in the background failed: %s\n", error.what());
    }
  }

  struct Runner;

private:
  std::shared_ptr<Runner> runner_;
};

} // namespace hangtime
