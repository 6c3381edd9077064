// Finds the levels among a folder's files.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace hangtime {

/// Its levels, maps and worlds in natural order, where 2 comes before 10. The rooms of its worlds are left out, and so
/// are the files whose `identity_of` is in `known`.
std::vector<std::filesystem::path> levels_in(const std::filesystem::path& folder,
                                             const std::vector<std::filesystem::path>& known = {});

/// Those of a file named *.ldtk. Nothing for any other file, or for one that cannot be read.
std::vector<std::string> level_names_in(const std::filesystem::path& file);

} // namespace hangtime
