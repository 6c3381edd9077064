// No output of a command may replace a file that the command reads, or another of its outputs.
#pragma once

#include "cli/options.hpp"

namespace hangtime {

/// Each throws `UsageError`. This one holds the outputs against each other and what the command line names.
void check_outputs(const Options& options);
/// For the files that a command comes to use. A folder stands for every file in it.
void keep_from_outputs(const Options& options, const std::vector<std::filesystem::path>& used);
/// For a command that prints its result, which the shell may be sending to a file.
void keep_standard_output(const Options& options);

} // namespace hangtime
