// Keeps a list of levels solved in the background. No call waits for a search.
#pragma once

#include "analysis/slack.hpp"
#include "analysis/worker.hpp"

#include <map>
#include <string>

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

  /// Cancels the last request. Answers to jobs that are the same as in it are kept. If it `explores`, it also finds
  /// everywhere that the player can reach in the most urgent job.
  void request(std::vector<Job> jobs, std::size_t most_urgent = 0, bool explores = false);
  [[nodiscard]] Answers answers() const;
  /// Of the most urgent job's route.
  [[nodiscard]] std::optional<Slack> slack() const;
  /// Of that job, as `explore` gives it; null until it is known.
  [[nodiscard]] std::shared_ptr<const Solution> reach() const;

private:
  class Request;

  std::size_t most_states_;
  /// Only the worker uses these.
  std::shared_ptr<std::map<std::string, Route>> last_routes_;
  std::shared_ptr<Request> request_;
  Worker worker_;
};

} // namespace hangtime
