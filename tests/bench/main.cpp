#include "ratios.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace hangtime::bench {
namespace {

constexpr int rounds = 5;

struct LeastTimes : benchmark::BenchmarkReporter {
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      const double each = run.cpu_accumulated_time / static_cast<double>(run.iterations);
      double& least = seconds.try_emplace(run.run_name.function_name, each).first->second;
      least = std::min(least, each);
    }
  }
  std::map<std::string, double> seconds;
};

std::map<std::string, double> least_times(const std::map<std::string, std::function<void()>>& works) {
  benchmark::ClearRegisteredBenchmarks();
  for (const auto& named : works) {
    benchmark::RegisterBenchmark(named.first.c_str(), [&](benchmark::State& state) {
      while (state.KeepRunning()) named.second();
    })->MinTime(0.05);
  }
  LeastTimes times;
  for (int round = 0; round < rounds; ++round) benchmark::RunSpecifiedBenchmarks(&times);
  return times.seconds;
}

void report(const std::string& what, double ratio, const std::string& target, bool holds, const std::string& detail) {
  fmt::print("{:<62} {:>8.3g}  {:<14} {:<6} {}\n", what, ratio, target, holds ? "holds" : "MISSES", detail);
  std::fflush(stdout);
}

} // namespace

std::pair<double, double> time_both(const std::function<void()>& one, const std::function<void()>& other) {
  auto times = least_times({{"one", one}, {"other", other}});
  return {times["one"], times["other"]};
}

double time_of(const std::function<void()>& work) { return least_times({{"work", work}})["work"]; }

void report_at_most(const std::string& what, double ratio, double target, const std::string& detail) {
  report(what, ratio, fmt::format("at most {}", target), ratio <= target, detail);
}

void report_at_least(const std::string& what, double ratio, double target, const std::string& detail) {
  report(what, ratio, fmt::format("at least {}", target), ratio >= target, detail);
}

} // namespace hangtime::bench

int main(int argc, char** argv) {
  using namespace hangtime::bench;
  const std::vector<std::string> wanted(argv + 1, argv + argc);
  // Memory goes first, while the process is still small.
  const std::vector<std::pair<std::string, void (*)()>> groups{{"memory", memory_benchmarks},
                                                               {"loading", loading_benchmarks},
                                                               {"tick", tick_benchmarks},
                                                               {"frame", frame_benchmarks},
                                                               {"solver", solver_benchmarks}};
  for (const auto& [name, run] : groups) {
    if (wanted.empty() || std::find(wanted.begin(), wanted.end(), name) != wanted.end()) run();
  }
}
