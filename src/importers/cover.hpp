// Whether a map has pictures where its collision is, or the game must draw it.
#pragma once

#include "importers/survey.hpp"

namespace hangtime {

class Cover {
public:
  Cover(const ImportedMap& map, const Corrections& corrections, const Verdicts& verdicts);

  /// Whether the thing's own picture shows.
  [[nodiscard]] bool has_picture(const Verdict& verdict) const;
  /// Whether pictures that could be of such a thing lie over most of the box, which is in the map's pixels.
  [[nodiscard]] bool covers(Meaning meaning, const Box& box) const;

private:
  /// Ground may be painted into anything but a backdrop. What hurts or bounces is not part of the scenery.
  enum class Paint : std::uint8_t { none, ground, anything };

  void find_backdrops(const Verdicts& verdicts);
  [[nodiscard]] bool is_only_backdrop(const CellRange& range) const;
  [[nodiscard]] std::size_t index_of(int column, int row) const {
    return static_cast<std::size_t>(row) * columns_ + column;
  }
  void add(const ImportedLayer& layer, bool is_scenery);
  [[nodiscard]] bool shows(const ImportedLayer& layer, std::uint32_t sprite) const;
  [[nodiscard]] CellRange cells_of(const Box& box) const;

  const ImportedMap& map_;
  int columns_;
  int rows_;
  std::vector<Paint> cells_;
  /// For each cell, the sprite that is in front.
  std::vector<std::uint32_t> front_;
  /// For each sprite, whether it is mostly seen where there is no terrain, and so is no picture of terrain.
  std::vector<bool> is_backdrop_;
};

} // namespace hangtime
