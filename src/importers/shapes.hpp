// From any outline to the simulation's one solid: a box whose top may tilt.
#pragma once

#include "hangtime/level.hpp"
#include "importers/imported_map.hpp"

namespace hangtime {

struct Pieces {
  std::vector<Solid> solids;
  /// Something was too steep, or sloped underneath, and became steps.
  bool approximate = false;
};

/// `shape` is in the level's pixels.
Pieces cut_into_solids(const Shape& shape);

/// The outline of a tile that has no collision shapes, in a square from 0 to 1: a slope or a part
/// of the tile if its picture plainly is one, and otherwise the whole.
Shape outline_of_picture(const Image& image, const Frame& frame);

} // namespace hangtime
