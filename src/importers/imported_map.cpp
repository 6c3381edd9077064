#include "importers/imported_map.hpp"

#include "formats/disk.hpp"
#include "formats/image_size.hpp"
#include "formats/text.hpp"
#include "hangtime/level.hpp"
#include "hangtime/math.hpp"

#include <fmt/format.h>

#include <charconv>
#include <numbers>
#include <span>
#include <system_error>

namespace hangtime {
namespace {

constexpr double most_pixels = 128e6;
constexpr double most_cells = 4.0 * max_tiles;
constexpr std::size_t most_remarks = 20;

} // namespace

void Label::set(const std::string& key, std::string value) { properties[lowercase(key)] = {key, std::move(value)}; }

void Label::inherit(const Label& model) {
  if (type.empty()) type = model.type;
  properties.insert(model.properties.begin(), model.properties.end());
}

std::optional<std::string> Label::property(const std::string& lower_key) const {
  const auto found = properties.find(lower_key);
  return found == properties.end() ? std::nullopt : std::optional{found->second.second};
}

Box Shape::bounds() const {
  Box box = point_box(points.front());
  for (const Vec2 point : points) box = around(box, point_box(point));
  return box;
}

Shape Shape::of(const Box& box) {
  return {Kind::polygon, {{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}}};
}

static bool is_news(const Problems& remarks, const std::string& message) {
  return remarks.size() < most_remarks &&
         std::none_of(remarks.begin(), remarks.end(), [&](const Problem& said) { return said.message == message; });
}

void ImportedMap::warn(const Node& where, std::string message, Problem::Severity severity) {
  if (is_news(remarks, message)) remarks.push_back(where.problem(std::move(message), severity));
}

void ImportedMap::remark(std::string message, Problem::Severity severity) {
  if (is_news(remarks, message))
    remarks.push_back({.file = utf8_of(file), .message = std::move(message), .severity = severity});
}

void ImportedMap::add_room(Room room, std::size_t first_layer, Vec2 place) {
  for (ImportedLayer& layer : std::span{layers}.subspan(first_layer)) {
    ArtLayer& art = layer.art;
    art.room = map_art.rooms.size();
    art.corner = art.corner + place;
    art.parallax_origin = art.parallax_origin + place;
    for (PlacedSprite& placement : art.placed_sprites) {
      placement.box = placement.box.moved(place);
      placement.pivot = placement.pivot + place;
    }
    for (Item& item : layer.items) {
      for (Vec2& point : item.shape.points) point = point + place;
    }
  }
  room.area = room.area.moved(place);
  map_art.area = map_art.rooms.empty() ? room.area : around(map_art.area, room.area);
  map_art.rooms.push_back(room);
}

std::optional<std::filesystem::path> ImportedMap::find(const Node& asker, const std::filesystem::path& path) {
  // Every place that is tried is watched, so that a file which is put there later is taken up.
  const std::filesystem::path beside_the_map = (file.parent_path() / path.filename()).lexically_normal();
  for (const std::filesystem::path& place : {path, asker.path_to(utf8_of(path.filename())), beside_the_map}) {
    if (place != path && place == files_used.back()) continue;
    files_used.push_back(place);
    std::error_code error;
    if (!std::filesystem::is_regular_file(place, error)) continue;
    if (place != path) {
      warn(asker,
           fmt::format("files that are missing from {} are taken from beside {}", utf8_of(path.parent_path()),
                       place == beside_the_map ? "the map" : "this file"),
           Problem::Severity::note);
    }
    return place;
  }
  return std::nullopt;
}

std::optional<Source> ImportedMap::open(const Node& asker, const std::filesystem::path& path, std::string_view what) {
  if (const auto found = find(asker, path)) return Source::read(*found);
  warn(asker, fmt::format("the {} {} is missing", what, utf8_of(path)));
  return std::nullopt;
}

std::optional<std::size_t> ImportedMap::load_image(const Node& asker, const std::string& named,
                                                   std::optional<Argb> transparent) {
  if (named.empty()) return std::nullopt;
  const std::filesystem::path path = asker.path_to(named);
  const auto [entry, is_new] = loaded_.try_emplace({path, transparent});
  if (!is_new) return entry->second;
  const std::optional<std::filesystem::path> found = find(asker, path);
  const auto give_up = [&](const std::string& why) {
    warn(asker, fmt::format("the image {} {}", utf8_of(path), why));
    return std::nullopt;
  };
  if (const std::string ending = lowercase(utf8_of(path.extension())); ending == ".aseprite" || ending == ".ase") {
    return give_up("is an Aseprite file, which cannot be read; export it as PNG and use that");
  }
  if (!found) return give_up("is missing");
  return entry->second = decode_image(asker, utf8_of(*found), read_bytes(*found), transparent);
}

std::optional<std::size_t> ImportedMap::decode_image(const Node& asker, const std::string& image_name,
                                                     std::string_view bytes, std::optional<Argb> transparent) {
  const auto give_up = [&](const std::string& why) {
    warn(asker, fmt::format("the image {} {}", image_name, why));
    return std::nullopt;
  };
  const std::optional<Vec2> size = image_size(bytes);
  if (!size) return give_up("is not a PNG, JPEG, GIF or BMP file");
  pixels_ += size->x * size->y;
  if (size->x * size->y > most_pixels / 2 || pixels_ > most_pixels) {
    asker.fail(fmt::format("the image {} is {} by {}; the limit is 64 million pixels, and 128 million in a map",
                           image_name, size->x, size->y));
  }
  try {
    map_art.images.push_back(decode_(bytes));
  } catch (const std::runtime_error& damage) {
    return give_up(std::string("is damaged: ") + damage.what());
  }
  for (Argb& pixel : map_art.images.back().pixels) {
    if (transparent && ((pixel ^ *transparent) & 0xFFFFFFU) == 0) pixel = 0;
  }
  return map_art.images.size() - 1;
}

std::vector<Frame> ImportedMap::frames_of(std::optional<std::size_t> image, const Box& part) const {
  if (!image || part.left < 0 || part.top < 0) return {};
  const Image& whole = map_art.images[*image];
  const double width = std::min<double>(part.right, whole.width) - part.left;
  const double height = std::min<double>(part.bottom, whole.height) - part.top;
  if (width < 1 || height < 1) return {};
  return {{*image, static_cast<int>(part.left), static_cast<int>(part.top), static_cast<int>(width),
           static_cast<int>(height)}};
}

std::uint32_t ImportedMap::add_sprite(Sprite sprite, TileInfo kind) {
  constexpr std::size_t most_sprites = 500'000;
  if (kinds.size() > most_sprites)
    throw FileError(utf8_of(file), "the map uses more different tiles than the limit of 500,000");
  map_art.sprites.push_back(std::move(sprite));
  kinds.push_back(std::move(kind));
  return static_cast<std::uint32_t>(kinds.size() - 1);
}

void check_size(const Node& grid, double columns, double rows) {
  if (columns * rows > max_tiles)
    grid.fail(fmt::format("this is {} by {} tiles, more than the limit of 16 million", columns, rows));
}

void ImportedMap::make_room(const Node& layer, double columns, double rows) {
  check_size(layer, columns, rows);
  cells_ += columns * rows;
  if (cells_ > most_cells) layer.fail("the layers together have more tiles than the limit of 64 million");
}

std::optional<Argb> parse_colour(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  Argb colour = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), colour, 16);
  if (error != std::errc{} || end != text.data() + text.size() || (text.size() != 6 && text.size() != 8))
    return std::nullopt;
  return text.size() == 6 ? colour | 0xFF000000U : colour;
}

Vec2 rotated(Vec2 point, Vec2 pivot, double degrees) {
  if (degrees == 0) return point;
  const double angle = degrees * std::numbers::pi / 180;
  const Vec2 arm = point - pivot;
  // Rounded, so that a quarter turn leaves edges exactly level.
  return to_grain(pivot + Vec2{arm.x * std::cos(angle) - arm.y * std::sin(angle),
                               arm.x * std::sin(angle) + arm.y * std::cos(angle)});
}

} // namespace hangtime
