#pragma once

#include "importers/tiled_tilesets.hpp"

namespace hangtime {

/// An orthogonal Tiled map, as JSON or TMX, as a room at `place`. Throws `FileError`.
void read_tiled(const Node& map, TiledFiles& files, Vec2 place = {});

} // namespace hangtime
