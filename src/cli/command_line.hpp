#pragma once

#include <functional>
#include <string>
#include <vector>

namespace hangtime {

/// Takes the words after the program's name, and gives the exit status. A failure is printed, and also given to
/// `show_failure`.
int run_command_line(std::vector<std::string> words, const std::function<void(const std::string&)>& show_failure = {});

} // namespace hangtime
