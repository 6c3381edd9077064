// Keeps a list of levels solved on a thread of its own. No call waits for a search.
#pragma once

#include "analysis/slack.hpp"

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace hangtime {

class BackgroundSolver {
public:
  struct Job {
    /// Names the level from one request to the next, so that its last route can be tried first.
    std::string name;
    Level level;
    Physics physics;
    /// More routes to try before searching.
    std::vector<Route> hints{};
  };
  /// One for each job of the latest request; null until a search has ended. One that `stalled` is being
  /// searched further, and will be replaced.
  using Answers = std::vector<std::shared_ptr<const Solution>>;

  static constexpr std::size_t usual_states = 250'000;

  explicit BackgroundSolver(std::size_t most_states_a_level = usual_states);
  ~BackgroundSolver();
  BackgroundSolver(const BackgroundSolver&) = delete;
  BackgroundSolver& operator=(const BackgroundSolver&) = delete;

  /// Cancels the last request. Answers to jobs that are the same as in it are kept.
  void request(std::vector<Job> jobs, std::size_t most_urgent = 0);
  [[nodiscard]] Answers answers() const;
  /// Of the most urgent job's route.
  [[nodiscard]] std::optional<Slack> slack() const;

private:
  void work();
  void serve(const std::vector<Job>& jobs, Answers answers, std::size_t most_urgent, std::uint64_t request);
  void measure_slack(const std::vector<Job>& jobs, const Answers& answers, std::size_t most_urgent,
                     const ShouldStop& outdated);

  std::size_t most_states_;
  /// Only the worker uses these.
  std::map<std::string, Route> last_routes_;

  mutable std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<Job> jobs_;
  Answers answers_;
  std::optional<Slack> slack_;
  std::size_t most_urgent_ = 0;
  bool closing_ = false;
  /// Changed under the mutex; the search reads it without.
  std::atomic<std::uint64_t> request_{0};
  std::thread worker_;
};

} // namespace hangtime
