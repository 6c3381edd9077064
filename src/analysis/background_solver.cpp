#include "analysis/background_solver.hpp"

#include <mutex>
#include <new>
#include <utility>

namespace hangtime {

/// The jobs of one request, and what is known of them so far. The game reads it while the worker fills it in.
class BackgroundSolver::Request {
public:
  Request(std::vector<Job> jobs, std::size_t most_urgent)
      : jobs_(std::move(jobs)), most_urgent_(most_urgent), answers_(jobs_.size()) {}

  void keep_answers_of(const Request& old) {
    const Answers known = old.answers();
    for (std::size_t job = 0; job < jobs_.size(); ++job) {
      for (std::size_t other = 0; other < known.size(); ++other) {
        if (same_job(jobs_[job], old.jobs_[other])) answers_[job] = known[other];
      }
    }
  }

  [[nodiscard]] Answers answers() const {
    const std::scoped_lock lock{mutex_};
    return answers_;
  }

  [[nodiscard]] std::optional<Slack> slack() const {
    const std::scoped_lock lock{mutex_};
    return slack_;
  }

  /// In rounds of growing effort, so that one hopeless level does not hold up the easy ones, and each has an answer
  /// soon.
  void serve(std::size_t most_states, std::map<std::string, Route>& last_routes, const ShouldStop& outdated) {
    enum class Round { replay, impatient, thorough };
    for (const Round round : {Round::replay, Round::impatient, Round::thorough}) {
      // It is quick, and the level in play should not wait for it behind the hopeless ones.
      if (round == Round::thorough) measure_slack(outdated);
      for (std::size_t turn = 0; turn < jobs_.size() && !outdated(); ++turn) {
        const std::size_t index = (most_urgent_ + turn) % jobs_.size();
        if (answers_[index] && (answers_[index]->outcome != Outcome::stalled || round != Round::thorough)) continue;
        const Job& job = jobs_[index];
        Route& last_route = last_routes[job.name];
        const SolveOptions options{.most_states = most_states,
                                   .should_stop = outdated,
                                   .last_route = last_route,
                                   .patience = round == Round::impatient ? most_states / 3 : 0};
        std::optional<Solution> solution =
            round == Round::replay ? confirm(job.level, job.physics, last_route) : solve_in_memory(job, options);
        for (const Route& hint : job.hints) {
          if (!solution) solution = confirm(job.level, job.physics, hint);
        }
        if (!solution || solution->outcome == Outcome::stopped) continue;
        if (solution->found()) last_route = solution->route;
        const std::scoped_lock lock{mutex_};
        answers_[index] = std::make_shared<const Solution>(std::move(*solution));
      }
    }
    measure_slack(outdated);
  }

private:
  /// One level that needs too much must not leave the others unanswered.
  static Solution solve_in_memory(const Job& job, const SolveOptions& options) {
    try {
      return solve(job.level, job.physics, options);
    } catch (const std::bad_alloc&) {
      return {.outcome = Outcome::out_of_states};
    }
  }

  static bool same_job(const Job& a, const Job& b) {
    return &a.level.plan() == &b.level.plan() && a.physics.tuning() == b.physics.tuning();
  }

  void measure_slack(const ShouldStop& outdated) {
    if (outdated() || most_urgent_ >= jobs_.size() || !answers_[most_urgent_]->found() || slack_) return;
    const Job& job = jobs_[most_urgent_];
    const auto slack = slack_of(job.level, job.physics, answers_[most_urgent_]->route, outdated);
    const std::scoped_lock lock{mutex_};
    slack_ = slack;
  }

  const std::vector<Job> jobs_;
  const std::size_t most_urgent_;
  /// Only the worker writes, so it reads without the lock.
  mutable std::mutex mutex_;
  Answers answers_;
  std::optional<Slack> slack_;
};

BackgroundSolver::BackgroundSolver(std::size_t most_states_a_level)
    : most_states_(most_states_a_level), last_routes_(std::make_shared<std::map<std::string, Route>>()),
      request_(std::make_shared<Request>(std::vector<Job>{}, 0)) {}

void BackgroundSolver::request(std::vector<Job> jobs, std::size_t most_urgent) {
  const auto request = std::make_shared<Request>(std::move(jobs), most_urgent);
  request->keep_answers_of(*std::exchange(request_, request));
  worker_.start([request, most_states = most_states_, last_routes = last_routes_](const ShouldStop& outdated) {
    request->serve(most_states, *last_routes, outdated);
  });
}

BackgroundSolver::Answers BackgroundSolver::answers() const { return request_->answers(); }

std::optional<Slack> BackgroundSolver::slack() const { return request_->slack(); }

} // namespace hangtime
