#include "importers/ldtk.hpp"

#include "formats/paths.hpp"
#include "formats/text.hpp"
#include "hangtime/level.hpp"
#include "hangtime/math.hpp"
#include "importers/sidecar.hpp"

#include <fmt/format.h>

#include <span>
#include <tuple>

namespace hangtime {
namespace {

/// Two of a list of numbers, from the `first`.
Vec2 pair_of(const Node& node, const char* key, std::size_t first = 0) {
  const std::vector<Node> numbers = node.children(key);
  if (numbers.size() < first + 2) node.fail(fmt::format("\"{}\" is missing or too short", key));
  const Vec2 pair{numbers[first].json()->number(), numbers[first + 1].json()->number()};
  if (std::abs(pair.x) + std::abs(pair.y) > 1e9) node.fail(fmt::format("\"{}\" is too large", key));
  return pair;
}

Box box_at(Vec2 corner, Vec2 size) { return Box{0, 0, size.x, size.y}.moved(corner); }

class LdtkReader {
public:
  LdtkReader(const Node& project, ImportedMap& imported) : project_(project), imported_(imported) {
    const Node definitions{(*project.json())["defs"]};
    for (const char* list : {"tilesets", "layers", "entities"}) {
      for (const Node& definition : definitions.children(list))
        definitions_.emplace(std::pair{list, definition.text("uid")}, definition);
    }
  }

  void read(const Node& level, Vec2 place) {
    const std::size_t first_layer = imported_.layers.size();
    area_ = {0, 0, static_cast<double>(level.whole("pxWid", 1, 1'000'000'000)),
             static_cast<double>(level.whole("pxHei", 1, 1'000'000'000))};
    read_background(level);
    const std::vector<Node> layers = level.children("layerInstances");
    // The grid that collision is drawn on sets the scale.
    double grid = static_cast<double>(project_.whole("defaultGridSize", 1, 65'536, 16));
    for (const char* kind : {"AutoLayer", "Tiles", "IntGrid"}) {
      for (const Node& layer : layers) grid = layer.text("__type") == kind ? grid_of(layer) : grid;
    }
    if (imported_.map_art.rooms.empty()) imported_.tile_size = {grid, grid};
    // LDtk lists the top layer first.
    feet_.clear();
    std::for_each(layers.rbegin(), layers.rend(), [&](const Node& layer) { read_layer(layer); });
    for (ImportedLayer& layer : std::span{imported_.layers}.subspan(first_layer)) {
      for (Item& item : layer.items) {
        for (const std::string& id : item.shape.label.references) {
          if (feet_.contains(id)) item.points_at = feet_.at(id) - foot_of(item.shape.bounds());
        }
      }
    }
    imported_.add_room({area_, parse_colour(level.text("__bgColor"))}, first_layer, place);
  }

private:
  static double grid_of(const Node& layer) { return static_cast<double>(layer.whole("__gridSize", 1, 65'536)); }

  [[nodiscard]] std::optional<Node> definition(const char* list, const std::string& uid) const {
    const auto found = definitions_.find({list, uid});
    return found == definitions_.end() ? std::nullopt : std::optional{found->second};
  }

  void read_background(const Node& level) {
    const std::optional<Node> position = level.child("__bgPos");
    if (!position) return;
    // An external level's image, too, is named from the project.
    const Box crop = box_at(pair_of(*position, "cropRect"), pair_of(*position, "cropRect", 2));
    const std::vector<Frame> frames =
        imported_.frames_of(imported_.load_image(project_, level.text("bgRelPath")), crop);
    const Vec2 scale = pair_of(*position, "scale");
    ImportedLayer layer{.label = {"background image"}, .only_paint = true};
    layer.art.placed_sprites.push_back(
        {{imported_.add_sprite({frames}, {}), 0, 0, 0, 0},
         box_at(pair_of(*position, "topLeftPx"), {crop.width() * scale.x, crop.height() * scale.y})});
    layer.art.repeat_x = layer.art.repeat_y = level.text("bgPos") == "Repeat";
    imported_.layers.push_back(std::move(layer));
  }

  /// A layer that is scaled lines up at the level's corner, and one that is not at its middle.
  void read_parallax(const Node& settings, ArtLayer& art) const {
    art.parallax = {1 - std::clamp(settings.number("parallaxFactorX"), -1.0, 1.0),
                    1 - std::clamp(settings.number("parallaxFactorY"), -1.0, 1.0)};
    const bool is_scaled = settings.flag("parallaxScaling", true);
    art.parallax_origin = is_scaled ? Vec2{} : area_.middle();
    art.parallax_scale = is_scaled ? std::max(art.parallax.x, 0.01) : 1;
  }

  void read_layer(const Node& node) {
    ImportedLayer layer{.label = {node.text("__identifier")}, .visible = node.flag("visible", true)};
    layer.art.corner = {node.number("__pxTotalOffsetX"), node.number("__pxTotalOffsetY")};
    layer.art.tint[3] = std::clamp(node.number("__opacity", 1), 0.0, 1.0);
    const std::optional<Node> settings = definition("layers", node.text("layerDefUid"));
    if (settings) read_parallax(*settings, layer.art);

    const std::string kind = node.text("__type");
    if (kind == "IntGrid") read_values(node, settings, layer);
    layer.only_paint = kind == "IntGrid" || kind == "AutoLayer";
    const Vec2 pivot = settings ? Vec2{settings->number("tilePivotX"), settings->number("tilePivotY")} : Vec2{};
    for (const char* list : {"autoLayerTiles", "gridTiles"}) {
      for (const Node& tile : node.children(list)) read_tile(node, tile, pivot, layer.art);
    }
    for (const Node& entity : node.children("entityInstances")) read_entity(entity, grid_of(node), layer);
    imported_.layers.push_back(std::move(layer));
  }

  void read_values(const Node& node, const std::optional<Node>& settings, ImportedLayer layer) {
    const std::int64_t columns = node.whole("__cWid", 1, max_tiles);
    const std::int64_t count = columns * node.whole("__cHei", 1, max_tiles);
    imported_.make_room(node, static_cast<double>(columns), node.number("__cHei"));
    layer.is_data = true;
    layer.art.cell_size = {grid_of(node), grid_of(node)};
    layer.art.columns = static_cast<int>(columns);

    std::map<std::int64_t, std::uint32_t> sprites{{0, 0}};
    const auto use_of = [&](std::int64_t value) -> SpriteRef {
      const auto [entry, is_new] = sprites.try_emplace(value);
      if (is_new) entry->second = add_value(node, settings, value);
      return {entry->second, 0, 0, 0, 0};
    };
    if (const std::optional<Json> values = node.json()->find("intGridCsv")) {
      if (std::ssize(*values) != count)
        node.fail(fmt::format("the layer has {} values; its size needs {}", values->size(), count));
      for (const Json value : *values) layer.art.cells.push_back(use_of(value.whole(0, 1'000'000)));
    } else {
      // Before 0.8 the cells were listed one by one, and values counted from 0.
      layer.art.cells.resize(count);
      for (const Node& cell : node.children("intGrid"))
        layer.art.cells[cell.whole("coordId", 0, count - 1)] = use_of(cell.whole("v", -1, 1'000'000) + 1);
    }
    imported_.layers.push_back(std::move(layer));
  }

  /// The editor shows a value's colour, unless rules draw the layer.
  std::uint32_t add_value(const Node& layer, const std::optional<Node>& settings, std::int64_t value) {
    Label label{.name = std::to_string(value), .id = fmt::format("{} #{}", layer.text("__identifier"), value)};
    Sprite sprite{.size = {grid_of(layer), grid_of(layer)}};
    std::int64_t position = 0;
    for (const Node& named : settings ? settings->children("intGridValues") : std::vector<Node>{}) {
      if (named.whole("value", 0, 1'000'000, ++position) != value) continue;
      label.name = named.find("identifier").value_or(label.name);
      for (const Node& group : settings->children("intGridValuesGroups")) {
        if (group.text("uid") == named.text("groupUid")) label.type = group.text("identifier");
      }
      const std::optional<Argb> colour = parse_colour(named.text("color"));
      if (!colour || !layer.children("autoLayerTiles").empty()) continue;
      sprite.frames = {{imported_.map_art.images.size(), 0, 0, 1, 1}};
      imported_.map_art.images.push_back({1, 1, {*colour}});
    }
    return imported_.add_sprite(std::move(sprite), {label});
  }

  std::uint32_t motif_of(const Node& tileset, const Box& part, const std::string& tile_id) {
    const auto [entry, is_new] =
        motifs_.try_emplace({tileset.text("uid"), part.left, part.top, part.right, part.bottom});
    if (!is_new) return entry->second;
    TileInfo kind;
    if (tile_id != "none" && !tile_id.empty()) kind.label.id = tileset.text("identifier") + " #" + tile_id;
    for (const Node& tag : tileset.children("enumTags")) {
      for (const Node& id : tag.children("tileIds")) {
        if (id.content() == tile_id) kind.label.set(tag.text("enumValueId"), "true");
      }
    }
    for (const Node& custom : tileset.children("customData")) {
      if (custom.text("tileId") == tile_id) kind.label.type = custom.text("data");
    }
    const std::optional<std::size_t> image = imported_.load_image(tileset, tileset.text("relPath"));
    const std::vector<Frame> frames = imported_.frames_of(image, part);
    if (image && frames.empty())
      imported_.warn(tileset,
                     fmt::format("a tile at {},{} is out of range of this tileset's image", part.left, part.top));
    return entry->second = imported_.add_sprite({frames, {part.width(), part.height()}}, std::move(kind));
  }

  void read_tile(const Node& layer, const Node& tile, Vec2 pivot, ArtLayer& art) {
    const std::optional<Node> tileset = definition("tilesets", layer.text("__tilesetDefUid"));
    if (!tileset) return imported_.warn(layer, "the layer has tiles, but its tileset is not in the project");
    const auto side = static_cast<double>(tileset->whole("tileGridSize", 1, 65'536));
    const auto flips = static_cast<std::uint32_t>(tile.whole("f", 0, 3, 0));
    const SpriteRef use{motif_of(*tileset, box_at(pair_of(tile, "src"), {side, side}), tile.text("t")), 0, flips & 1U,
                        flips >> 1U, 0};
    art.placed_sprites.push_back(
        {.use = use,
         .box = box_at(pair_of(tile, "px") + art.corner + pivot * (grid_of(layer) - side), {side, side}),
         .opacity = std::clamp(tile.number("a", 1), 0.0, 1.0)});
  }

  void read_entity(const Node& entity, double grid, ImportedLayer& layer) {
    if (++entities_ > max_objects) entity.fail("the level has more entities than the limit of 65,536");
    const Vec2 size{entity.number("width", grid), entity.number("height", grid)};
    const Vec2 pivot = entity.child("__pivot") ? pair_of(entity, "__pivot") : Vec2{};
    const Vec2 at = pair_of(entity, "px");
    const Box box = box_at(at + layer.art.corner - Vec2{pivot.x * size.x, pivot.y * size.y}, size);
    Item item{Shape::of(box)};
    Label& label = item.shape.label;
    label.name = entity.text("__identifier");
    for (const Node& tag : entity.children("__tags")) label.type += std::string(tag.content()) + " ";
    for (const Node& field : entity.children("fieldInstances")) {
      const std::vector<Node> list = field.children("__value");
      const std::optional<Node> value =
          field.text("__type").starts_with("Array") && !list.empty() ? list.back() : field.child("__value");
      if (value && value->find("cx"))
        item.travel = (Vec2{value->number("cx"), value->number("cy")} - pair_of(entity, "__grid")) * grid;
      if (value && value->find("entityIid")) label.references.push_back(value->text("entityIid"));
      if (field.find("__value")) label.set(field.text("__identifier"), field.text("__value"));
    }
    feet_[entity.text("iid")] = foot_of(box);
    add_entity_picture(entity, box, pivot, item, layer.art);
    layer.items.push_back(std::move(item));
  }

  void add_entity_picture(const Node& entity, Box box, Vec2 pivot, Item& item, ArtLayer& art) {
    const std::optional<Node> tile = entity.child("__tile");
    const std::optional<Node> tileset = tile ? definition("tilesets", tile->text("tilesetUid")) : std::nullopt;
    if (!tileset || !tile->find("w")) return;
    const Box part = box_at({tile->number("x"), tile->number("y")},
                            {std::max(tile->number("w"), 1.0), std::max(tile->number("h"), 1.0)});
    const std::optional<Node> settings = definition("entities", entity.text("defUid"));
    const std::string mode = settings ? settings->text("tileRenderMode") : "";
    if (mode == "FitInside" || mode.starts_with("FullSize")) {
      const double scale = mode == "FitInside" ? std::min(box.width() / part.width(), box.height() / part.height()) : 1;
      const Vec2 size = Vec2{part.width(), part.height()} * scale;
      box = box_at({box.left + (box.width() - size.x) * pivot.x, box.top + (box.height() - size.y) * pivot.y}, size);
    }
    item.placement = art.placed_sprites.size();
    art.placed_sprites.push_back({{motif_of(*tileset, part, "none"), 0, 0, 0, 0}, box});
  }

  const Node& project_;
  ImportedMap& imported_;
  std::map<std::pair<std::string, std::string>, Node> definitions_;
  std::map<std::tuple<std::string, double, double, double, double>, std::uint32_t> motifs_;
  std::size_t entities_ = 0;
  /// Of the level being read: its size, and where each entity stands, by its id.
  Box area_;
  std::map<std::string, Vec2> feet_;
};

struct LdtkLevel {
  /// Where two worlds share a name, the later is written World/Level.
  std::string name;
  Node node;
  std::size_t world;
  Vec2 place;
};

/// Levels in a row or a column have no place written down.
std::vector<LdtkLevel> levels_of(const std::vector<Node>& worlds) {
  std::map<std::string, int> uses;
  std::vector<LdtkLevel> levels;
  for (std::size_t index = 0; index < worlds.size(); ++index) {
    const std::string layout = worlds[index].text("worldLayout");
    Vec2 next;
    for (const Node& level : worlds[index].children("levels")) {
      const std::string name = level.text("identifier");
      levels.push_back({uses[name]++ == 0 ? name : worlds[index].text("identifier") + "/" + name, level, index,
                        layout.starts_with("Linear") ? next : Vec2{level.number("worldX"), level.number("worldY")}});
      next = next + (layout == "LinearVertical" ? Vec2{0, level.number("pxHei")} : Vec2{level.number("pxWid"), 0});
    }
  }
  return levels;
}

std::vector<Node> worlds_of(const Node& project) {
  std::vector<Node> worlds = project.children("worlds");
  worlds.insert(worlds.begin(), project);
  return worlds;
}

const LdtkLevel& level_named(const std::string& name, const std::vector<LdtkLevel>& levels,
                             const ImportedMap& imported) {
  std::vector<std::string_view> names;
  for (const LdtkLevel& level : levels) {
    if (name.empty() || level.name == name) return level;
    if (names.size() < 40) names.push_back(level.name);
  }
  throw FileError(utf8_of(imported.file), "there is no level " + in_quotes(name) + "; expected " + one_of(names));
}

void read_level(LdtkReader& reader, const Node& level, Vec2 place, ImportedMap& imported) {
  if (level.child("layerInstances") || !level.find("externalRelPath")) return reader.read(level, place);
  const std::filesystem::path path = level.path_to(level.text("externalRelPath"));
  std::optional<Source> source = imported.open(level, path, "level file");
  if (!source) level.fail(fmt::format("the level file {} is missing", utf8_of(path)));
  Document external{std::move(*source)};
  if (!external.root().json() || !external.root().child("layerInstances"))
    level.fail(in_quotes(level.text("externalRelPath")) + " has no layers; it is not an LDtk level");
  reader.read(external.root(), place);
}

/// Those of one world at one depth, from left to right, since their order in the file means nothing.
std::vector<const LdtkLevel*> rooms_around(const LdtkLevel& chosen, const std::vector<LdtkLevel>& levels,
                                           bool was_named) {
  const auto depth = [](const LdtkLevel& level) { return level.node.number("worldDepth"); };
  double wanted = depth(chosen);
  for (const LdtkLevel& level : levels)
    wanted = !was_named && level.world == chosen.world && depth(level) == 0 ? 0 : wanted;
  std::vector<const LdtkLevel*> rooms;
  for (const LdtkLevel& level : levels) {
    if (level.world == chosen.world && depth(level) == wanted) rooms.push_back(&level);
  }
  std::stable_sort(rooms.begin(), rooms.end(), [](const LdtkLevel* a, const LdtkLevel* b) {
    return std::tie(a->place.x, a->place.y) < std::tie(b->place.x, b->place.y);
  });
  return rooms;
}

} // namespace

std::vector<std::string> ldtk_level_names(const Node& project) {
  std::vector<std::string> names;
  for (const LdtkLevel& level : levels_of(worlds_of(project))) names.push_back(level.name);
  return names;
}

void read_ldtk(const Node& project, const std::string& level_name, bool whole_world, ImportedMap& imported) {
  if (project.child("layerInstances"))
    project.fail("this is one level of an LDtk project; open the .ldtk file, and pick the level with --level");
  const std::vector<Node> worlds = worlds_of(project);
  const std::vector<LdtkLevel> levels = levels_of(worlds);
  if (levels.empty()) project.fail("the project has no levels");
  const LdtkLevel& chosen = level_named(level_name, levels, imported);
  const std::vector<const LdtkLevel*> rooms = rooms_around(chosen, levels, !level_name.empty());
  LdtkReader reader{project, imported};
  if (!whole_world) {
    imported.name = chosen.name;
    if (levels.size() > 1) {
      imported.part_name = chosen.name;
      imported.next_level = levels[(&chosen - levels.data() + 1) % levels.size()].name;
    }
    const bool is_laid_out =
        worlds[chosen.world].text("worldLayout") == "Free" || worlds[chosen.world].text("worldLayout") == "GridVania";
    if (level_name.empty() && is_laid_out && rooms.size() > 1)
      imported.remark(fmt::format("this is one of {} rooms; --world plays them joined up", rooms.size()));
    return read_level(reader, chosen.node, {}, imported);
  }
  if (rooms.size() > most_rooms) project.fail("the world has more levels than the limit of 1,024");
  imported.part_name =
      (chosen.world == 0 ? "" : worlds[chosen.world].text("identifier") + "/") + std::string{whole_world_part};
  for (const LdtkLevel* room : rooms) {
    if (!level_name.empty() && room == &chosen) imported.first_room = imported.map_art.rooms.size();
    read_level(reader, room->node, room->place, imported);
  }
}

} // namespace hangtime
