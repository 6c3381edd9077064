#pragma once

#include <string>
#include <vector>

namespace hangtime {

/// Takes the words after the program's name, and gives the exit status.
int run_command_line(std::vector<std::string> words);

} // namespace hangtime
