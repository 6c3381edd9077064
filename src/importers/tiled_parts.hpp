// What Tiled's maps, tilesets and templates have in common.
#pragma once

#include "importers/imported_map.hpp"

namespace hangtime {

/// Lays the node's name, class and properties over `label`.
void read_label(const Node& node, Label& label);
void read_properties(const std::vector<Node>& properties, Label& label);

/// An object and the template behind it, which gives whatever the object leaves out.
struct TiledObject {
  Node own;
  std::optional<Node> model{};

  [[nodiscard]] const Node& giver_of(const char* key) const {
    return model && !own.find(key) && !own.child(key) ? *model : own;
  }
  [[nodiscard]] double number(const char* key) const { return giver_of(key).number(key); }
  [[nodiscard]] Vec2 place() const { return {number("x"), number("y")}; }
  /// Turned and placed; as for a rectangle, if it has a tile.
  [[nodiscard]] Shape shape() const;
};

/// The picture of a tileset, a tile or an image layer.
std::optional<std::size_t> load_tiled_image(const Node& node, ImportedMap& imported);

} // namespace hangtime
