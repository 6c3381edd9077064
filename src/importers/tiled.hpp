#pragma once

#include "importers/imported_map.hpp"

namespace hangtime {

/// An orthogonal Tiled map, as JSON or TMX. Throws `FileError`.
void read_tiled(const Node& map, ImportedMap& imported);

} // namespace hangtime
