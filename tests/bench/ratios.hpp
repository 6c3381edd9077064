// Times are only worth comparing within one run, so what the benchmarks print is ratios.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace hangtime::bench {

/// The processor time of one call of each, in seconds. The two take turns, so that a busy machine slows both alike.
/// The first is its median, and the second stands to it in the median of the turns' ratios.
std::pair<double, double> time_both(const std::function<void()>& one, const std::function<void()>& other);
/// The median.
double time_of(const std::function<void()>& work, int rounds = 5);
double median(std::vector<double> values);

void report_at_most(const std::string& what, double ratio, double target, const std::string& detail = "");
void report_at_least(const std::string& what, double ratio, double target, const std::string& detail = "");

void box2d_benchmarks();
void tick_benchmarks();
void frame_benchmarks();
void loading_benchmarks();
void solver_benchmarks();
void fit_benchmarks();
void memory_benchmarks();

} // namespace hangtime::bench
