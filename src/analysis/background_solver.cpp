#include "analysis/background_solver.hpp"

#include <utility>

namespace hangtime {
namespace {

bool same_job(const BackgroundSolver::Job& a, const BackgroundSolver::Job& b) {
  return &a.level.plan() == &b.level.plan() && a.physics.tuning() == b.physics.tuning();
}

} // namespace

BackgroundSolver::BackgroundSolver(std::size_t most_states_a_level)
    : most_states_(most_states_a_level), worker_([this] { work(); }) {}

BackgroundSolver::~BackgroundSolver() {
  {
    const std::scoped_lock lock{mutex_};
    closing_ = true;
    ++request_;
  }
  wake_.notify_one();
  worker_.join();
}

void BackgroundSolver::request(std::vector<Job> jobs, std::size_t most_urgent) {
  const std::scoped_lock lock{mutex_};
  Answers kept(jobs.size());
  for (std::size_t job = 0; job < jobs.size(); ++job) {
    for (std::size_t old = 0; old < jobs_.size(); ++old) {
      if (same_job(jobs[job], jobs_[old])) kept[job] = answers_[old];
    }
  }
  jobs_ = std::move(jobs);
  answers_ = std::move(kept);
  slack_.reset();
  most_urgent_ = most_urgent;
  ++request_;
  wake_.notify_one();
}

BackgroundSolver::Answers BackgroundSolver::answers() const {
  const std::scoped_lock lock{mutex_};
  return answers_;
}

std::optional<Slack> BackgroundSolver::slack() const {
  const std::scoped_lock lock{mutex_};
  return slack_;
}

void BackgroundSolver::work() {
  for (std::uint64_t served = 0;;) {
    std::unique_lock lock{mutex_};
    wake_.wait(lock, [&] { return request_ != served; });
    if (closing_) return;
    served = request_;
    const std::vector<Job> jobs = jobs_;
    Answers answers = answers_;
    const std::size_t most_urgent = most_urgent_;
    lock.unlock();
    serve(jobs, std::move(answers), most_urgent, served);
  }
}

/// In rounds of growing effort, so that one hopeless level does not hold up the easy ones, and each has an answer soon.
void BackgroundSolver::serve(const std::vector<Job>& jobs, Answers answers, std::size_t most_urgent,
                             std::uint64_t request) {
  const ShouldStop outdated = [&] { return request_ != request; };
  enum class Round { replay, impatient, thorough };
  for (const Round round : {Round::replay, Round::impatient, Round::thorough}) {
    // It is quick, and the level in play should not wait for it behind the hopeless ones.
    if (round == Round::thorough) measure_slack(jobs, answers, most_urgent, outdated);
    for (std::size_t turn = 0; turn < jobs.size() && !outdated(); ++turn) {
      const std::size_t index = (most_urgent + turn) % jobs.size();
      if (answers[index] && (answers[index]->outcome != Outcome::stalled || round != Round::thorough)) continue;
      const Job& job = jobs[index];
      Route& last_route = last_routes_[job.name];
      const SolveOptions options{.most_states = most_states_,
                                 .should_stop = outdated,
                                 .last_route = last_route,
                                 .patience = round == Round::impatient ? most_states_ / 4 : 0};
      std::optional<Solution> solution =
          round == Round::replay ? confirm(job.level, job.physics, last_route) : solve(job.level, job.physics, options);
      for (const Route& hint : job.hints) {
        if (!solution) solution = confirm(job.level, job.physics, hint);
      }
      if (!solution) continue;
      if (solution->found()) last_route = solution->route;
      answers[index] = std::make_shared<const Solution>(std::move(*solution));
      const std::scoped_lock lock{mutex_};
      if (!outdated()) answers_[index] = answers[index];
    }
  }
  measure_slack(jobs, answers, most_urgent, outdated);
}

void BackgroundSolver::measure_slack(const std::vector<Job>& jobs, const Answers& answers, std::size_t most_urgent,
                                     const ShouldStop& outdated) {
  if (outdated() || most_urgent >= jobs.size() || !answers[most_urgent]->found() || slack()) return;
  const auto slack =
      slack_of(jobs[most_urgent].level, jobs[most_urgent].physics, answers[most_urgent]->route, outdated);
  const std::scoped_lock lock{mutex_};
  if (!outdated()) slack_ = slack;
}

} // namespace hangtime
