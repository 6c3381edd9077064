// Builds a level from a map and the verdicts on its tiles and objects.
#pragma once

#include "importers/builder.hpp"
#include "importers/survey.hpp"

namespace hangtime {

struct Assembly {
  Builder level;
  /// The terrain that the map has no picture of; nothing if there is none.
  std::optional<Builder> undrawn{};
};

/// Marks, in the map, the pictures that the game's own replace, and gives it warnings about properties.
/// Throws `std::invalid_argument` past a limit.
Assembly assemble(ImportedMap& map, const Verdicts& verdicts, const Corrections& corrections);
/// An empty plan of the map's size.
Builder builder_for(const ImportedMap& map);

} // namespace hangtime
