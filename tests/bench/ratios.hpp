// Times are only worth comparing within one run, so what the benchmarks print is ratios.
#pragma once

#include <functional>
#include <string>

namespace hangtime::bench {

/// The least processor time that one call of each took, in seconds, with the two taking turns so
/// that a busy machine slows both alike.
std::pair<double, double> time_both(const std::function<void()>& one, const std::function<void()>& other);
double time_of(const std::function<void()>& work);

void report_at_most(const std::string& what, double ratio, double target, const std::string& detail = "");
void report_at_least(const std::string& what, double ratio, double target, const std::string& detail = "");

void tick_benchmarks();
void frame_benchmarks();
void loading_benchmarks();
void solver_benchmarks();
void memory_benchmarks();

} // namespace hangtime::bench
