// Where the program's own files are, whatever the working directory.
#pragma once

#include <filesystem>

namespace hangtime {

/// The folder that holds assets/ and config/. Throws `std::runtime_error` if there is none.
std::filesystem::path data_folder();

/// Where progress and settings are kept; empty if the system gives no such place.
std::filesystem::path user_folder();

} // namespace hangtime
