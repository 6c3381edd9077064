#include "analysis/worker.hpp"

#include <gtest/gtest.h>

#include <future>
#include <thread>

namespace hangtime {
namespace {

TEST(Worker, ANewJobStopsTheOneInHandAndRunsAfterIt) {
  std::promise<void> began;
  std::promise<bool> second_saw_the_first_end;
  bool first_ended = false;
  Worker worker;
  worker.start([&](const ShouldStop& should_stop) {
    began.set_value();
    while (!should_stop()) std::this_thread::yield();
    first_ended = true;
  });
  began.get_future().wait();
  worker.start(
      [&](const ShouldStop& should_stop) { second_saw_the_first_end.set_value(first_ended && !should_stop()); });
  EXPECT_TRUE(second_saw_the_first_end.get_future().get());
}

TEST(Worker, OutlivesAJobThatThrows) {
  std::promise<void> began;
  std::promise<int> next_answer;
  Worker worker;
  worker.start([&](const ShouldStop&) {
    began.set_value();
    throw std::bad_alloc();
  });
  began.get_future().wait();
  worker.start([&](const ShouldStop&) { next_answer.set_value(7); });
  EXPECT_EQ(next_answer.get_future().get(), 7);
}

TEST(Worker, ItsEndStopsTheJob) {
  std::promise<void> began;
  bool was_stopped = false;
  {
    Worker worker;
    worker.start([&](const ShouldStop& should_stop) {
      began.set_value();
      while (!should_stop()) std::this_thread::yield();
      was_stopped = true;
    });
    began.get_future().wait();
  }
  EXPECT_TRUE(was_stopped);
}

} // namespace
} // namespace hangtime
