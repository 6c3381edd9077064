// What each tile and object of a map means, going by what is written on it and on its layer.
#pragma once

#include "importers/words.hpp"

namespace hangtime {

/// On one object, or on every use of one tile in a layer.
struct Verdict {
  std::size_t layer;
  /// Null for a tile.
  const Item* item;
  /// Its picture, if it has one.
  std::uint32_t sprite;
  /// Nothing if it was not understood.
  std::optional<Reading> reading{};
  int uses = 0;
  /// In the map's pixels; of a tile's last use.
  Box box{};

  [[nodiscard]] Meaning meaning() const { return reading ? reading->meaning : Meaning::scenery; }
};
/// In the order of their layers.
using Verdicts = std::vector<Verdict>;

/// The verdicts point into `map`, which gets a warning for each `hangtime` property that names no meaning.
Verdicts survey(ImportedMap& map, const Corrections& corrections);
std::optional<Reading> reading_of(const ImportedLayer& layer, const Corrections& corrections);
const Label& label_of(const Verdict& verdict, const ImportedMap& map);
/// Its name, or else its type.
std::string name_of(const Label& label);
/// Whether an object of that meaning has somewhere to go.
bool moves(const Item& item, Meaning meaning);
bool says_only_solid(const std::optional<Reading>& reading);

} // namespace hangtime
