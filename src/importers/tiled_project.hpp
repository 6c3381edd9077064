// Tiled's files above the map: worlds, and the project with its classes.
#pragma once

#include "importers/tiled_tilesets.hpp"

namespace hangtime {

bool looks_like_tiled_world(const Json& root);
bool looks_like_tiled_project(const Json& root);

/// Each of its maps as a room. Throws `FileError`.
void read_tiled_world(const Node& world, TiledFiles& files);
/// Gives all that has a class the defaults of that class, from the nearest project in or above the map's folder.
void add_class_defaults(ImportedMap& imported);

} // namespace hangtime
