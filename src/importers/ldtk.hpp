#pragma once

#include "importers/imported_map.hpp"

namespace hangtime {

/// One level of an LDtk project, its first if `level_name` is empty, or the world that it is in. Throws `FileError`.
void read_ldtk(const Node& project, const std::string& level_name, bool whole_world, ImportedMap& imported);
std::vector<std::string> ldtk_level_names(const Node& project);

} // namespace hangtime
