// What a fit has to say for itself, in the log's units.
#pragma once

#include "fit/fit.hpp"

namespace hangtime {

std::string fit_summary(const Fit& fit);
std::string fit_report(const Fit& fit);
/// One object, on one line.
std::string fit_json(const Fit& fit);

} // namespace hangtime
