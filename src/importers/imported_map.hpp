// A map as its editor has it, in its own pixels, before anything is made of what it means.
#pragma once

#include "formats/art.hpp"
#include "importers/document.hpp"

#include <functional>
#include <map>

namespace hangtime {

/// What an author has written on something.
struct Label {
  std::string name{};
  std::string type{};
  /// By lower-case key, each with the key as written.
  std::map<std::string, std::pair<std::string, std::string>> properties{};

  void set(const std::string& key, std::string value);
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
struct TileKind {
  Label label{};
  std::vector<Shape> shapes{};
};

struct Item {
  Shape shape;
  /// Its picture among the layer's placed sprites.
  std::optional<std::size_t> placement{};
  /// How far it moves, where the editor can point at a place.
  std::optional<Vec2> travel{};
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
  /// The part of `image` at this place, cut down to what is there.
  [[nodiscard]] std::vector<Frame> frames_of(std::optional<std::size_t> image, const Box& part) const;
  std::uint32_t add_sprite(Sprite sprite, TileKind kind);
  /// Counts a layer's cells against the limits before they are made.
  void make_room(const Node& layer, double columns, double rows);
  void warn(const Node& where, std::string message);

  std::filesystem::path file;
  std::string name;
  /// The level that the goal leads to, in the same file.
  std::string next_level;
  Vec2 tile_size;
  /// Its layers stay empty; they are here.
  MapArt map_art;
  std::vector<TileKind> kinds{TileKind{}};
  std::vector<ImportedLayer> layers;
  Problems remarks;
  std::vector<std::filesystem::path> files_used;
  bool art_is_missing = false;

private:
  std::function<Image(std::string_view)> decode_;
  std::map<std::pair<std::filesystem::path, std::optional<Argb>>, std::optional<std::size_t>> loaded_;
  double pixels_ = 0;
  double cells_ = 0;
};

/// #RRGGBB or #AARRGGBB, the # being optional.
std::optional<Argb> parse_colour(std::string_view text);
/// Clockwise degrees.
Vec2 rotated(Vec2 point, Vec2 pivot, double degrees);

} // namespace hangtime
