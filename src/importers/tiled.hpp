#pragma once

#include "importers/draft.hpp"

namespace hangtime {

/// An orthogonal Tiled map, as JSON or TMX. Throws `FileError`.
void read_tiled(const Node& map, Draft& draft);

} // namespace hangtime
