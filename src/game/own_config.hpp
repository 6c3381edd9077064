// An installed game's files are not the user's to edit, so they get a copy.
#pragma once

#include <filesystem>

namespace hangtime {

/// Copies each file of `shipped` that `own` lacks, and touches no other. Returns whether any was
/// copied. Throws `FileError`.
bool copy_missing_files(const std::filesystem::path& shipped, const std::filesystem::path& own);

} // namespace hangtime
