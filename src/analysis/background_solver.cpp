#include "analysis/background_solver.hpp"

#include <mutex>
#include <new>
#include <utility>

namespace hangtime {

/// The jobs of one request, and what is known of them so far. The game reads it while the worker fills it in.
class BackgroundSolver::Request {
public:
  Request(std::vector<Job> jobs, std::size_t most_urgent, bool explores)
      : jobs_(std::move(jobs)), most_urgent_(most_urgent), explores_(explores), answers_(jobs_.size()) {}

  void keep_answers_of(const Request& old) {
    const Answers known = old.answers();
    for (std::size_t job = 0; job < jobs_.size(); ++job) {
      for (std::size_t other = 0; other < known.size(); ++other) {
        if (same_job(jobs_[job], old.jobs_[other])) answers_[job] = known[other];
      }
    }
    if (const auto reach = old.reach(); reach && most_urgent_ < jobs_.size())
      reach_ = same_job(jobs_[most_urgent_], old.jobs_[old.most_urgent_]) ? reach : nullptr;
  }

  [[nodiscard]] Answers answers() const {
    const std::scoped_lock lock{mutex_};
    return answers_;
  }

  [[nodiscard]] std::optional<Slack> slack() const {
    const std::scoped_lock lock{mutex_};
    return slack_;
  }

  [[nodiscard]] std::shared_ptr<const Solution> reach() const {
    const std::scoped_lock lock{mutex_};
    return reach_;
  }

  /// In rounds of growing effort, so that one hopeless level does not hold up the easy ones, and each has an answer
  /// soon.
  void serve(std::size_t most_states, std::map<std::string, Route>& last_routes, const ShouldStop& outdated) {
    enum class Round { replay, impatient, thorough };
    for (const Round round : {Round::replay, Round::impatient, Round::thorough}) {
      // The level in play should not wait for these behind the hopeless ones.
      if (round == Round::thorough) look_closer(most_states, outdated);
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
        publish(index, std::move(*solution));
        if (round == Round::thorough && index == most_urgent_) look_closer(most_states, outdated);
      }
    }
    look_closer(most_states, outdated);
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

  void publish(std::size_t index, Solution solution) {
    const std::scoped_lock lock{mutex_};
    answers_[index] = std::make_shared<const Solution>(std::move(solution));
  }

  static bool same_job(const Job& a, const Job& b) {
    return &a.level.plan() == &b.level.plan() && a.physics.tuning() == b.physics.tuning();
  }

  void look_closer(std::size_t most_states, const ShouldStop& outdated) {
    if (outdated() || most_urgent_ >= jobs_.size()) return;
    const Job& job = jobs_[most_urgent_];
    const std::shared_ptr<const Solution> answer = answers_[most_urgent_];
    if (answer->found() && !slack_) {
      const auto slack = slack_of(job.level, job.physics, answer->route, outdated);
      const std::scoped_lock lock{mutex_};
      slack_ = slack;
    }
    if (!explores_ || reach_ || answer->outcome == Outcome::stalled) return;
    // A search that found no route has been everywhere that it could. A sweep's states take twice the memory.
    const auto reach =
        answer->obstacle ? answer
                         : std::make_shared<const Solution>(explore(job.level, job.physics, most_states / 2, outdated));
    const std::scoped_lock lock{mutex_};
    if (reach->outcome != Outcome::stopped) reach_ = reach;
  }

  const std::vector<Job> jobs_;
  const std::size_t most_urgent_;
  const bool explores_;
  /// Only the worker writes, so it reads without the lock.
  mutable std::mutex mutex_;
  Answers answers_;
  std::optional<Slack> slack_;
  std::shared_ptr<const Solution> reach_;
};

BackgroundSolver::BackgroundSolver(std::size_t most_states_a_level)
    : most_states_(most_states_a_level), last_routes_(std::make_shared<std::map<std::string, Route>>()),
      request_(std::make_shared<Request>(std::vector<Job>{}, 0, false)) {}

void BackgroundSolver::request(std::vector<Job> jobs, std::size_t most_urgent, bool explores) {
  const auto request = std::make_shared<Request>(std::move(jobs), most_urgent, explores);
  request->keep_answers_of(*std::exchange(request_, request));
  worker_.start([request, most_states = most_states_, last_routes = last_routes_](const ShouldStop& outdated) {
    request->serve(most_states, *last_routes, outdated);
  });
}

BackgroundSolver::Answers BackgroundSolver::answers() const { return request_->answers(); }

std::optional<Slack> BackgroundSolver::slack() const { return request_->slack(); }

std::shared_ptr<const Solution> BackgroundSolver::reach() const { return request_->reach(); }

} // namespace hangtime
