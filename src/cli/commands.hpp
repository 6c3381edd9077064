// Each command returns its exit status, or throws: `UsageError` exits with 2, anything else with 1.
#pragma once

#include "cli/options.hpp"

namespace hangtime {

int check_command(const Options& options);
int keys_command(const Options& options);
int measure_command(const Options& options);
int new_command(const Options& options);
int paths_command(const Options& options);
int play_command(const Options& options);
int range_command(const Options& options);
int render_command(const Options& options);
int replay_command(const Options& options);
int solve_command(const Options& options);
int simulate_command(const Options& options);

} // namespace hangtime
