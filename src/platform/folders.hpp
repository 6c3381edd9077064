// Where the program's own files are, whatever the working directory.
#pragma once

#include <filesystem>

namespace hangtime {

/// The folder that holds assets/ and config/. Throws `std::runtime_error` if there is none.
std::filesystem::path data_folder();

} // namespace hangtime
