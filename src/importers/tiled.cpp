#include "importers/tiled.hpp"

#include "formats/text.hpp"
#include "hangtime/level.hpp"
#include "hangtime/math.hpp"
#include "importers/tiled_data.hpp"
#include "importers/tiled_parts.hpp"

#include <span>

namespace hangtime {
namespace {

constexpr std::int64_t farthest_tile = max_tiles;

struct BlendMode {
  std::string_view name;
  Blend drawn_as;
  bool is_exact = false;
};
constexpr auto blend_modes = std::to_array<BlendMode>({{"normal", Blend::normal, true},
                                                       {"add", Blend::add, true},
                                                       {"multiply", Blend::multiply, true},
                                                       {"screen", Blend::screen, true},
                                                       {"hard-light", Blend::hard_light, true},
                                                       {"darken", Blend::multiply},
                                                       {"color-burn", Blend::multiply},
                                                       {"lighten", Blend::screen},
                                                       {"color-dodge", Blend::screen},
                                                       {"difference", Blend::screen},
                                                       {"exclusion", Blend::screen},
                                                       {"overlay", Blend::hard_light},
                                                       {"soft-light", Blend::hard_light}});

/// In tiles.
Box extent_of(const Node& chunk) {
  const auto get = [&](const char* key, std::int64_t least) {
    return static_cast<double>(chunk.whole(key, least, farthest_tile, 0));
  };
  return Box{0, 0, get("width", 0), get("height", 0)}.moved({get("x", -farthest_tile), get("y", -farthest_tile)});
}

class TiledReader {
public:
  TiledReader(const Node& map, TiledFiles& files)
      : map_(map), imported_(files.imported()), files_(files), numbering_(map.children("tilesets", "tileset"), files_) {
  }

  void read(Vec2 place) {
    const std::size_t first_layer = imported_.layers.size();
    ImportedLayer all;
    // Tiled's manual has the other sign, but this is what the editor shows.
    all.art.parallax_origin = {-map_.number("parallaxoriginx"), -map_.number("parallaxoriginy")};
    read_layers(map_, all);
    for (ImportedLayer& layer : std::span{imported_.layers}.subspan(first_layer)) {
      for (Item& item : layer.items) follow_references(item);
    }
    const Box tiles = chunks_.value_or(extent_of(map_));
    if (tiles.width() * tiles.height() == 0) map_.fail("the map has no tiles");
    check_size(map_, tiles.width(), tiles.height());
    imported_.add_room({in_pixels(tiles), parse_colour(map_.text("backgroundcolor"))}, first_layer, place);
  }

private:
  [[nodiscard]] Box in_pixels(const Box& tiles) const {
    const Vec2 size = imported_.tile_size;
    return {tiles.left * size.x, tiles.top * size.y, tiles.right * size.x, tiles.bottom * size.y};
  }

  /// A line is a track, to be followed from end to end. Anything else is a place to go to.
  [[nodiscard]] std::optional<Vec2> way_to(const std::string& id, const Item& item) const {
    const auto target = targets_.find(id);
    if (target == targets_.end()) return std::nullopt;
    const Shape& shape = target->second;
    const Vec2 feet = foot_of(item.shape.bounds());
    if (shape.kind != Shape::Kind::line) return foot_of(shape.bounds()) - feet;
    const auto distance = [&](Vec2 end) { return std::abs(end.x - feet.x) + std::abs(end.y - feet.y); };
    const Vec2 way = shape.points.back() - shape.points.front();
    return distance(shape.points.front()) <= distance(shape.points.back()) ? way : way * -1;
  }

  void follow_references(Item& item) const {
    if (const auto target = item.shape.label.property("to")) item.travel = way_to(*target, item);
    for (const std::string& id : item.shape.label.references) {
      if (!item.points_at) item.points_at = way_to(id, item);
    }
  }

  void read_blend(const Node& node, ArtLayer& art) {
    const std::string mode = node.find("mode").value_or("normal");
    const auto known =
        std::find_if(blend_modes.begin(), blend_modes.end(), [&](const BlendMode& one) { return one.name == mode; });
    if (known == blend_modes.end())
      return imported_.warn(node, "the blend mode " + in_quotes(mode) + " is unknown, and is drawn as normal");
    art.blend = known->drawn_as;
    if (!known->is_exact)
      imported_.remark("the blend mode " + in_quotes(mode) + " is drawn only roughly as Tiled does");
  }

  /// Offsets add up through groups; opacity, tint and parallax multiply.
  static ImportedLayer inherit(const Node& node, ImportedLayer layer) {
    layer.label = {};
    read_label(node, layer.label);
    layer.label.type = node.text("class");
    layer.visible = layer.visible && node.flag("visible", true);
    ArtLayer& art = layer.art;
    art.corner = art.corner + Vec2{node.number("offsetx"), node.number("offsety")};
    art.parallax = {art.parallax.x * node.number("parallaxx", 1), art.parallax.y * node.number("parallaxy", 1)};
    art.parallax = {std::clamp(art.parallax.x, -100.0, 100.0), std::clamp(art.parallax.y, -100.0, 100.0)};
    const Argb tint = parse_colour(node.text("tintcolor")).value_or(0xFFFFFFFF);
    constexpr std::array<unsigned, 4> shifts{16, 8, 0, 24};
    for (std::size_t channel = 0; channel < 4; ++channel)
      art.tint[channel] *= (tint >> shifts[channel] & 0xFFU) / 255.0;
    art.tint[3] *= std::clamp(node.number("opacity", 1), 0.0, 1.0);
    return layer;
  }

  void read_layers(const Node& parent, const ImportedLayer& group) {
    for (const Node& node : parent.children("layers")) {
      const std::string kind = node.json() ? node.text("type") : std::string(node.name());
      if (kind != "group" && kind != "layer" && kind != "tilelayer" && kind != "objectgroup" && kind != "imagelayer") {
        // In XML, layers stand among the map's other elements.
        if (node.json()) imported_.warn(node, "a layer of the unknown type " + in_quotes(kind) + " is left out");
        continue;
      }
      constexpr std::size_t most_layers = 4096;
      if (imported_.layers.size() == most_layers) node.fail("the map has more layers than the limit of 4,096");
      ImportedLayer layer = inherit(node, group);
      if (kind == "group") {
        layer.groups.insert(layer.groups.begin(), layer.label);
        read_layers(node, layer);
        continue;
      }
      read_blend(node, layer.art); // Unlike its opacity, a group's blend mode does not reach its layers.
      if (kind == "objectgroup") read_objects(node, layer);
      if (kind == "imagelayer") read_image_layer(node, layer);
      if (kind == "layer" || kind == "tilelayer") read_tiles(node, layer.art);
      imported_.layers.push_back(std::move(layer));
    }
  }

  void read_tiles(const Node& node, ArtLayer& art) {
    const Node format = node.json() ? node : node.child("data").value_or(node);
    const std::vector<Node> chunks = format.children("chunks", "chunk");
    if (chunks.empty() && map_.flag("infinite")) return;
    Box extent = extent_of(chunks.empty() ? node : chunks.front());
    double cells_in_chunks = 0;
    for (const Node& chunk : chunks) {
      extent = around(extent, extent_of(chunk));
      cells_in_chunks += extent_of(chunk).width() * extent_of(chunk).height();
    }

    if (cells_in_chunks > extent.width() * extent.height()) node.fail("the chunks of this layer overlap");
    imported_.make_room(node, extent.width(), extent.height());

    art.corner = art.corner + Vec2{in_pixels(extent).left, in_pixels(extent).top};
    art.cell_size = imported_.tile_size;
    art.columns = static_cast<int>(extent.width());
    art.cells.resize(static_cast<std::size_t>(extent.width() * extent.height()));
    art.right_to_left = map_.text("renderorder").starts_with("left");
    art.bottom_to_top = map_.text("renderorder").ends_with("up");
    if (chunks.empty()) read_chunk(format, format, {0, 0, extent.width(), extent.height()}, art);
    for (const Node& chunk : chunks)
      read_chunk(format, chunk, extent_of(chunk).moved({-extent.left, -extent.top}), art);
    if (!chunks.empty()) grow_to_hold(art, {extent.left, extent.top});
  }

  /// Whatever chunks the file has, Tiled measures a map in the blocks of 16 tiles that are painted in.
  void grow_to_hold(const ArtLayer& art, Vec2 first_tile) {
    constexpr double side = 16;
    for (int index = 0; index < std::ssize(art.cells); ++index) {
      if (art.cells[index].sprite == 0) continue;
      const int row = index / art.columns;
      const Vec2 corner =
          Vec2{std::floor((first_tile.x + index % art.columns) / side), std::floor((first_tile.y + row) / side)} * side;
      const Box block = Box{0, 0, side, side}.moved(corner);
      chunks_ = around(chunks_.value_or(block), block);
    }
  }

  void read_chunk(const Node& format, const Node& holder, const Box& place, ArtLayer& art) const {
    const auto width = static_cast<std::size_t>(place.width());
    const auto first = static_cast<std::size_t>(place.top * art.columns + place.left);
    const std::vector<std::uint32_t> gids = read_gids(format, holder, width * static_cast<std::size_t>(place.height()));
    for (std::size_t index = 0; index < gids.size(); ++index) {
      art.cells[first + index / width * art.columns + index % width] = numbering_.use_of(gids[index], holder);
    }
  }

  void read_image_layer(const Node& node, ImportedLayer& layer) {
    layer.only_paint = true;
    const std::vector<Frame> frames = imported_.frames_of(load_tiled_image(node, imported_), {0, 0, 1e9, 1e9});
    if (frames.empty()) return;
    // Before there were offsets, x and y placed an image. Some files have both, and mean one.
    const Vec2 old_offset =
        node.find("offsetx") || node.find("offsety") ? Vec2{} : Vec2{node.number("x"), node.number("y")};
    const Box box = Box{0, 0, 1.0 * frames[0].width, 1.0 * frames[0].height}.moved(layer.art.corner + old_offset);
    layer.art.placed_sprites.push_back({{imported_.add_sprite({frames}, {}), 0, 0, 0, 0}, box});
    layer.art.repeat_x = node.flag("repeatx");
    layer.art.repeat_y = node.flag("repeaty");
  }

  void read_objects(const Node& node, ImportedLayer& layer) {
    std::vector<Node> objects = node.children("objects", "object");
    objects_ += objects.size();
    if (objects_ > max_objects) node.fail("the map has more objects than the limit of 65,536");
    if (node.text("draworder") != "index") {
      std::stable_sort(objects.begin(), objects.end(),
                       [](const Node& a, const Node& b) { return a.number("y") < b.number("y"); });
    }
    for (const Node& own : objects) {
      const std::optional<Node> file =
          own.find("template") ? files_.root_of(own, own.text("template"), "template") : std::nullopt;
      const TiledObject object{own, file ? file->child("object") : std::nullopt};
      if (file && (!object.model || object.model->find("template")))
        own.fail(in_quotes(own.text("template")) +
                 " is not a template, or refers to another, which could go round in a cycle");
      Item item{object.shape()};
      if (object.giver_of("gid").find("gid"))
        add_tile(object, own.find("gid") ? numbering_ : numbering_of(*file), item, layer.art);
      const std::optional<Node> text = object.giver_of("text").child("text");
      item.is_text = text.has_value();
      if (text) item.shape.label.set("text", text->find("text").value_or(std::string(text->content())));
      if (own.find("id")) item.shape.label.id = layer.label.name + " #" + own.text("id");
      for (Vec2& point : item.shape.points) point = point + layer.art.corner;
      targets_[own.text("id")] = {item.shape.kind, item.shape.points};
      layer.items.push_back(std::move(item));
    }
  }

  /// A template's gid counts from its own tileset.
  Numbering numbering_of(const Node& file) {
    const std::optional<Node> tileset = file.child("tileset");
    return {tileset ? std::vector{*tileset} : std::vector<Node>{}, files_};
  }

  void add_tile(const TiledObject& object, const Numbering& numbering, Item& item, ArtLayer& art) const {
    const auto gid = static_cast<std::uint32_t>(object.giver_of("gid").whole("gid", 0, 0xFFFFFFFF));
    const SpriteRef use = numbering.use_of(gid, object.own);
    if (use.sprite == 0) return;
    const Sprite& sprite = imported_.map_art.sprites[use.sprite];
    Vec2 size{object.number("width"), object.number("height")};
    if (size.x <= 0 || size.y <= 0) size = sprite.size;
    const Tileset& tileset = numbering.owner_of(gid);
    const Vec2 anchor = tileset.anchor();
    const Vec2 offset{sprite.offset.x * size.x / std::max(sprite.size.x, 1.0),
                      sprite.offset.y * size.y / std::max(sprite.size.y, 1.0)};
    const Box box =
        Box{0, 0, size.x, size.y}.moved(object.place() + offset - Vec2{size.x * anchor.x, size.y * anchor.y});
    item.shape.label.inherit(imported_.kinds[use.sprite].label);
    item.shape.kind = Shape::Kind::polygon;
    item.shape.points = Shape::of(box).points;
    for (Vec2& point : item.shape.points) point = rotated(point, object.place(), object.number("rotation"));
    item.placement = art.placed_sprites.size();
    const double opacity = object.giver_of("visible").flag("visible", true)
                               ? std::clamp(object.giver_of("opacity").number("opacity", 1), 0.0, 1.0)
                               : 0;
    art.placed_sprites.push_back({use, tileset.fitted(sprite.size, box).moved(art.corner), object.number("rotation"),
                                  object.place() + art.corner, opacity});
  }

  const Node& map_;
  ImportedMap& imported_;
  TiledFiles& files_;
  Numbering numbering_;
  std::optional<Box> chunks_;
  std::size_t objects_ = 0;
  /// The shape of each object, by its id.
  std::map<std::string, Shape> targets_;
};

} // namespace

void read_tiled(const Node& map, TiledFiles& files, Vec2 place) {
  ImportedMap& imported = files.imported();
  if (map.child("layerInstances"))
    map.fail("this is one level of an LDtk project; open the .ldtk file, and pick the level with --level");
  if (map.json() ? !map.child("layers") : map.name() != "map")
    map.fail("this is not a map; if it is a tileset or a template, open the map that uses it");
  if (const std::string orientation = map.find("orientation").value_or("orthogonal"); orientation != "orthogonal") {
    map.fail("the map is " + in_quotes(orientation) + "; only orthogonal maps can be played");
  }
  imported.tile_size = {static_cast<double>(map.whole("tilewidth", 1, 65'536)),
                        static_cast<double>(map.whole("tileheight", 1, 65'536))};
  TiledReader{map, files}.read(place);
}

} // namespace hangtime
