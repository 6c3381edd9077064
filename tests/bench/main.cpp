#include "ratios.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace hangtime::bench {
namespace {

struct Times : benchmark::BenchmarkReporter {
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs)
      seconds[run.run_name.function_name].push_back(run.cpu_accumulated_time / static_cast<double>(run.iterations));
  }
  std::map<std::string, std::vector<double>> seconds;
};

std::map<std::string, std::vector<double>> times_of(const std::map<std::string, std::function<void()>>& works,
                                                    int rounds) {
  benchmark::ClearRegisteredBenchmarks();
  for (const auto& named : works) {
    benchmark::RegisterBenchmark(named.first.c_str(), [&](benchmark::State& state) {
      while (state.KeepRunning()) named.second();
    })->MinTime(0.05);
  }
  Times times;
  for (int round = 0; round < rounds; ++round) benchmark::RunSpecifiedBenchmarks(&times);
  return times.seconds;
}

void report(const std::string& what, double ratio, const std::string& target, bool holds, const std::string& detail) {
  fmt::print("{:<62} {:>8.3g}  {:<14} {:<6} {}\n", what, ratio, target, holds ? "holds" : "MISSES", detail);
  std::fflush(stdout);
}

} // namespace

std::pair<double, double> time_both(const std::function<void()>& one, const std::function<void()>& other) {
  auto times = times_of({{"one", one}, {"other", other}}, 15);
  std::vector<double> ratios;
  for (std::size_t round = 0; round < times["one"].size(); ++round)
    ratios.push_back(times["other"][round] / times["one"][round]);
  return {median(times["one"]), median(times["one"]) * median(ratios)};
}

double time_of(const std::function<void()>& work, int rounds) {
  return median(times_of({{"work", work}}, rounds)["work"]);
}

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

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
  const std::vector<std::pair<std::string, void (*)()>> groups{
      {"memory", memory_benchmarks}, {"loading", loading_benchmarks}, {"tick", tick_benchmarks},
      {"frame", frame_benchmarks},   {"solver", solver_benchmarks},   {"fit", fit_benchmarks}};
  for (const auto& [name, run] : groups) {
    if (wanted.empty() || std::find(wanted.begin(), wanted.end(), name) != wanted.end()) run();
  }
}
