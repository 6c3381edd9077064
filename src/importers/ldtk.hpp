#pragma once

#include "importers/draft.hpp"

namespace hangtime {

/// One level of an LDtk project; its first if `level_name` is empty. Throws `FileError`.
void read_ldtk(const Node& project, const std::string& level_name, Draft& draft);

} // namespace hangtime
