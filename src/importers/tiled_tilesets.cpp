#include "importers/tiled_tilesets.hpp"

#include "formats/text.hpp"
#include "importers/tiled_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangtime {
namespace {

/// The top four bits are flips, and a turn that only hexagonal maps use.
constexpr std::uint32_t id_bits = 0x0FFFFFFF;

std::uint32_t id_of(const Node& tile) {
  // Before version 1.2, JSON had a dictionary by id.
  std::string_view key = tile.json() ? tile.name() : "";
  const double keyed = take_number(key).value_or(-1);
  return keyed >= 0 && keyed <= id_bits ? static_cast<std::uint32_t>(keyed) : tile.whole("id", 0, id_bits);
}

} // namespace

Tileset::Tileset(std::optional<Node> node, ImportedMap& imported)
    : node_(node), imported_(imported), tile_size_(imported.tile_size) {
  if (!node_) return;
  is_sheet_ = node_->child("image").has_value();
  tile_size_ = {static_cast<double>(node_->whole("tilewidth", is_sheet_ ? 1 : 0, 65'536)),
                static_cast<double>(node_->whole("tileheight", is_sheet_ ? 1 : 0, 65'536))};
  for (const Node& tile : node_->children("tiles", "tile")) tiles_.emplace(id_of(tile), tile);
}

Vec2 Tileset::anchor() const {
  const std::string alignment = node_ ? node_->text("objectalignment") : "";
  if (alignment.empty() || alignment == "unspecified") return {0, 1};
  const auto share = [](bool at_start, bool at_end) { return 0.5 - (at_start ? 0.5 : 0) + (at_end ? 0.5 : 0); };
  return {share(alignment.ends_with("left"), alignment.ends_with("right")),
          share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

Box Tileset::fitted(Vec2 size, const Box& room) const {
  if (!node_ || node_->text("fillmode") != "preserve-aspect-fit" || size.x * size.y == 0) return room;
  const Vec2 shown = size * std::min(room.width() / size.x, room.height() / size.y);
  return room.grown((shown.x - room.width()) / 2, (shown.y - room.height()) / 2);
}

/// Nothing if there is no such tile; no frames if its image is missing.
std::optional<std::vector<Frame>> Tileset::picture_of(std::uint32_t id) {
  if (!is_sheet_) {
    const auto tile = tiles_.find(id);
    if (tile == tiles_.end()) return std::nullopt;
    const Node& node = tile->second;
    const Box part =
        Box{0, 0, node.number("width", 1e9), node.number("height", 1e9)}.moved({node.number("x"), node.number("y")});
    return imported_.frames_of(load_tiled_image(node, imported_), part);
  }
  if (!std::exchange(sheet_was_tried_, true)) sheet_ = load_tiled_image(*node_, imported_);
  if (!sheet_) return std::vector<Frame>{};
  // From the image, as Tiled does: "columns" and "tilecount" may be missing or out of date.
  const auto margin = static_cast<double>(node_->whole("margin", 0, 65'536, 0));
  const auto spacing = static_cast<double>(node_->whole("spacing", 0, 65'536, 0));
  const double columns = std::max(
      std::floor((imported_.map_art.images[*sheet_].width - margin + spacing) / (tile_size_.x + spacing)), 1.0);
  const Vec2 corner{margin + std::fmod(id, columns) * (tile_size_.x + spacing),
                    margin + std::floor(id / columns) * (tile_size_.y + spacing)};
  std::vector<Frame> frames = imported_.frames_of(sheet_, Box{0, 0, tile_size_.x, tile_size_.y}.moved(corner));
  return frames.empty() ? std::nullopt : std::optional{frames};
}

TileInfo Tileset::kind_of(std::uint32_t id) const {
  TileInfo kind;
  kind.label.id = fmt::format("{} #{}", node_->find("name").value_or("tile"), id);
  if (const auto old_style = node_->child("tileproperties"))
    read_properties(old_style->children(std::to_string(id).c_str()), kind.label);
  const auto tile = tiles_.find(id);
  if (tile == tiles_.end()) return kind;
  read_label(tile->second, kind.label);
  if (const auto group = tile->second.child("objectgroup")) {
    for (const Node& object : group->children("objects", "object")) kind.shapes.push_back(TiledObject{object}.shape());
  }
  return kind;
}

std::optional<std::uint32_t> Tileset::motif_of(std::uint32_t id) {
  if (const auto made = motifs_.find(id); made != motifs_.end()) return made->second;
  if (!node_) return motifs_[id] = imported_.add_sprite({.size = tile_size_}, {});
  const std::optional<std::vector<Frame>> still = picture_of(id);
  if (!still) return std::nullopt;

  Sprite sprite{.size = still->empty() || is_sheet_ ? tile_size_
                                                    : Vec2{1.0 * still->front().width, 1.0 * still->front().height}};
  const auto tile = tiles_.find(id);
  const std::optional<Node> animation = tile == tiles_.end() ? std::nullopt : tile->second.child("animation");
  for (const Node& step : !animation ? std::vector<Node>{}
                                     : (animation->json() ? tile->second : *animation).children("animation", "frame")) {
    for (Frame frame : picture_of(step.whole("tileid", 0, id_bits)).value_or(std::vector<Frame>{})) {
      frame.milliseconds = static_cast<int>(step.whole("duration", 0, 1'000'000'000, 0));
      sprite.frames.push_back(frame);
    }
  }
  if (sprite.frames.empty()) sprite.frames = *still;
  if (const auto offset = node_->child("tileoffset")) sprite.offset = {offset->number("x"), offset->number("y")};
  if (node_->text("tilerendersize") == "grid") {
    const Box box = fitted(sprite.size, {0, -imported_.tile_size.y, imported_.tile_size.x, 0});
    sprite.size = {box.width(), box.height()};
    sprite.offset = sprite.offset + Vec2{box.left, box.bottom};
  }
  return motifs_[id] = imported_.add_sprite(std::move(sprite), kind_of(id));
}

std::optional<Node> TiledFiles::root_of(const Node& asker, const std::string& named, std::string_view what) {
  const auto [entry, is_new] = documents_.try_emplace(asker.path_to(named));
  if (is_new) {
    if (std::optional<Source> source = imported_.open(asker, entry->first, what))
      entry->second = std::make_unique<Document>(std::move(*source));
  }
  return entry->second ? std::optional{entry->second->root()} : std::nullopt;
}

Tileset& TiledFiles::tileset(const Node& entry) {
  const std::optional<std::string> named = entry.find("source");
  if (!named) return tilesets_.emplace_back(entry, imported_);
  Tileset*& known = external_[entry.path_to(*named)];
  if (known != nullptr) return *known;
  const std::optional<Node> root = root_of(entry, *named, "tileset");
  if (root && (root->find("source") || root->child("tilesets") || root->name() == "map")) {
    entry.fail(in_quotes(*named) + " is not a tileset but refers to one, which could go round in a cycle");
  }
  return *(known = &tilesets_.emplace_back(root, imported_));
}

Numbering::Numbering(const std::vector<Node>& entries, TiledFiles& files) : imported_(files.imported()) {
  for (const Node& entry : entries) tilesets_[entry.whole("firstgid", 1, id_bits)] = &files.tileset(entry);
}

SpriteRef Numbering::use_of(std::uint32_t gid, const Node& where) const {
  const std::uint32_t id = gid & id_bits;
  if (id == 0) return {};
  const auto owner = tilesets_.lower_bound(id);
  const std::optional<std::uint32_t> sprite =
      owner == tilesets_.end() ? std::nullopt : owner->second->motif_of(id - owner->first);
  if (!sprite) {
    if (left_over_.insert(id).second)
      imported_.warn(where, fmt::format("tile {} is out of range: no tileset has it, so it is left out", id));
    return {};
  }
  return {.sprite = *sprite,
          .swap_axes = gid >> 29U & 1U,
          .mirror_x = gid >> 31U,
          .mirror_y = gid >> 30U & 1U,
          .replaced = 0};
}

const Tileset& Numbering::owner_of(std::uint32_t gid) const { return *tilesets_.lower_bound(gid & id_bits)->second; }

} // namespace hangtime
