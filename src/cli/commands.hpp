// Each command is in the file of its name, and has a row in the table in command_line.cpp. It returns its exit status,
// or throws: `UsageError` exits with 2, anything else with 1.
#pragma once

#include "cli/arguments.hpp"

namespace hangtime {

int check_command(Arguments& arguments);
int export_command(Arguments& arguments);
int fit_command(Arguments& arguments);
int keys_command(Arguments& arguments);
int measure_command(Arguments& arguments);
int new_command(Arguments& arguments);
int pack_command(Arguments& arguments);
int paths_command(Arguments& arguments);
int play_command(Arguments& arguments);
int range_command(Arguments& arguments);
int render_command(Arguments& arguments);
int replay_command(Arguments& arguments);
int simulate_command(Arguments& arguments);
int solve_command(Arguments& arguments);

} // namespace hangtime
