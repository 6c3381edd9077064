// Tiled's tilesets, and the numbering that leads from a map's gids to their tiles.
#pragma once

#include "importers/imported_map.hpp"

#include <deque>
#include <set>
#include <unordered_map>

namespace hangtime {

class Tileset {
public:
  /// `node` is nothing for a tileset whose file is missing; then every tile is there, and blank.
  Tileset(std::optional<Node> node, ImportedMap& imported);

  /// Made when first asked for. Nothing if there is no such tile.
  std::optional<std::uint32_t> motif_of(std::uint32_t id);
  /// The point of a tile object that its x and y give, from 0,0 at the top left to 1,1.
  [[nodiscard]] Vec2 anchor() const;
  /// The part of `room` that a picture of this size fills: all, unless the tileset keeps shapes.
  [[nodiscard]] Box fitted(Vec2 size, const Box& room) const;

private:
  [[nodiscard]] std::optional<std::vector<Frame>> picture_of(std::uint32_t id);
  [[nodiscard]] TileInfo kind_of(std::uint32_t id) const;

  std::optional<Node> node_;
  ImportedMap& imported_;
  bool is_sheet_ = false;
  bool sheet_was_tried_ = false;
  std::optional<std::size_t> sheet_;
  Vec2 tile_size_;
  std::map<std::uint32_t, Node> tiles_;
  std::unordered_map<std::uint32_t, std::uint32_t> motifs_;
};

/// Keeps each file that a map names open, and reads it once.
class TiledFiles {
public:
  explicit TiledFiles(ImportedMap& imported) : imported_(imported) {}

  /// Nothing if it is missing.
  std::optional<Node> root_of(const Node& asker, const std::string& named, std::string_view what);
  /// A tileset in place, or a reference to one in a file.
  Tileset& tileset(const Node& entry);
  [[nodiscard]] ImportedMap& imported() const { return imported_; }

private:
  ImportedMap& imported_;
  std::map<std::filesystem::path, std::unique_ptr<Document>> documents_;
  std::deque<Tileset> tilesets_;
  std::map<std::filesystem::path, Tileset*> external_;
};

/// The tilesets of a map or a template, by their first gid.
class Numbering {
public:
  Numbering(const std::vector<Node>& entries, TiledFiles& files);

  /// Nothing, with a warning at `where`, for a gid that no tileset has.
  SpriteRef use_of(std::uint32_t gid, const Node& where) const;
  /// Of a gid that `use_of` took.
  [[nodiscard]] const Tileset& owner_of(std::uint32_t gid) const;

private:
  ImportedMap& imported_;
  mutable std::set<std::uint32_t> left_over_;
  std::map<std::uint32_t, Tileset*, std::greater<>> tilesets_;
};

} // namespace hangtime
