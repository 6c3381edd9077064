// A map as its editor has it, in its own pixels, before anything is made of what it means.
#pragma once

#include "formats/art.hpp"
#include "importers/document.hpp"

#include <algorithm>
#include <functional>
#include <map>

namespace hangtime {

inline constexpr std::size_t most_rooms = 1024;

/// What an author has written on something.
struct Label {
  std::string name{};
  std::string type{};
  /// By lower-case key, each with the key as written.
  std::map<std::string, std::pair<std::string, std::string>> properties{};
  /// Tells one tile or object from others that have no name, such as "terrain #12".
  std::string id{};
  /// The ids of the objects that its properties point at.
  std::vector<std::string> references{};

  void set(const std::string& key, std::string value);
  /// Takes whatever it lacks from `model`, but for the name.
  void inherit(const Label& model);
  [[nodiscard]] std::optional<std::string> property(const std::string& lower_key) const;
};

struct Shape {
  enum class Kind { point, polygon, rounded, line };
  Kind kind = Kind::point;
  std::vector<Vec2> points{};
  Label label{};

  [[nodiscard]] Box bounds() const;
  static Shape of(const Box& box);
};

/// What goes with each sprite. Shapes are in the pixels of its first frame.
struct TileInfo {
  Label label{};
  std::vector<Shape> shapes{};
};

struct Item {
  Shape shape;
  /// Its picture among the layer's placed sprites.
  std::optional<std::size_t> placement{};
  /// How far it moves, where the editor can point at a place.
  std::optional<Vec2> travel{};
  /// The way to an object that it points at, which need not mean that it goes there.
  std::optional<Vec2> points_at{};
  /// Words written on the map.
  bool is_text = false;
};

struct ImportedLayer {
  Label label{};
  /// The groups that it is in, innermost first.
  std::vector<Label> groups{};
  bool visible = true;
  /// Made by rules from another layer, or a mere picture: it never means anything.
  bool only_paint = false;
  /// Its cells are values, not pictures.
  bool is_data = false;
  ArtLayer art{};
  /// If there are items, the placed sprites are theirs; if not, the placed sprites are tiles.
  std::vector<Item> items{};
};

class ImportedMap {
public:
  ImportedMap(std::filesystem::path map_file, std::function<Image(std::string_view)> decode)
      : file(std::move(map_file)), decode_(std::move(decode)) {}

  /// A file that the map names. If it is missing, there is a warning that says who asked, and no source.
  std::optional<Source> open(const Node& asker, const std::filesystem::path& path, std::string_view what);
  /// Nothing, with a warning, if it cannot be read. Pixels of the colour `transparent` are cleared.
  std::optional<std::size_t> load_image(const Node& asker, const std::string& named,
                                        std::optional<Argb> transparent = {});
  /// The same for an image that a file holds, which messages call `image_name`.
  std::optional<std::size_t> decode_image(const Node& asker, const std::string& image_name, std::string_view bytes,
                                          std::optional<Argb> transparent);
  /// The part of `image` at this place, cut down to what is there.
  [[nodiscard]] std::vector<Frame> frames_of(std::optional<std::size_t> image, const Box& part) const;
  std::uint32_t add_sprite(Sprite sprite, TileInfo kind);
  /// Counts a layer's cells against the limits before they are made.
  void make_room(const Node& layer, double columns, double rows);
  /// Says each thing once.
  void warn(const Node& where, std::string message, Problem::Severity severity = Problem::Severity::warning);
  void remark(std::string message, Problem::Severity severity = Problem::Severity::note);
  /// Makes a room of the layers from `first_layer` on, and moves them and it by `place`.
  void add_room(Room room, std::size_t first_layer, Vec2 place);

  std::filesystem::path file;
  std::string name;
  /// The level that the goal leads to, in the same file.
  std::string next_level;
  /// In a file of several levels, which this is.
  std::string part_name;
  Vec2 tile_size;
  /// In a world: the room to start in, if one was asked for, and the rooms that are files of their own.
  std::optional<std::size_t> first_room;
  std::vector<std::filesystem::path> room_files;
  /// Its layers stay empty; they are here.
  MapArt map_art;
  std::vector<TileInfo> kinds{TileInfo{}};
  std::vector<ImportedLayer> layers;
  Problems remarks;
  std::vector<std::filesystem::path> files_used;

private:
  /// Where the path leads nowhere, a file of that name will do, beside the one that asks or beside the map.
  std::optional<std::filesystem::path> find(const Node& asker, const std::filesystem::path& path);

  std::function<Image(std::string_view)> decode_;
  std::map<std::pair<std::filesystem::path, std::optional<Argb>>, std::optional<std::size_t>> loaded_;
  double pixels_ = 0;
  double cells_ = 0;
};

/// Calls `visit(placement)` for each tile of a layer, and keeps a change to its use unless the layer is const.
template <class Layer, class Visit> void for_each_tile(Layer& layer, const MapArt& map_art, Visit visit) {
  auto& art = layer.art;
  for (int index = 0; index < std::ssize(art.cells); ++index) {
    auto& use = art.cells[index];
    if (use.sprite == 0) continue;
    PlacedSprite placement{
        use, box_of_cell(art, map_art.sprites[use.sprite], use, index % art.columns, index / art.columns)};
    visit(placement);
    if constexpr (!std::is_const_v<Layer>) use = placement.use;
  }
  if (layer.items.empty()) std::for_each(art.placed_sprites.begin(), art.placed_sprites.end(), visit);
}

/// #RRGGBB or #AARRGGBB, the # being optional.
std::optional<Argb> parse_colour(std::string_view text);
/// Clockwise degrees.
Vec2 rotated(Vec2 point, Vec2 pivot, double degrees);
/// Fails if a map or a layer has more tiles than a level may.
void check_size(const Node& grid, double columns, double rows);

} // namespace hangtime
