#include "editor/level_text.hpp"

#include "formats/json_edits.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hangtime {
namespace {

std::vector<Json> items_of(const std::optional<Json>& list) {
  std::vector<Json> items;
  if (!list) return items;
  for (const Json item : *list) items.push_back(item);
  return items;
}

int width_of(const std::vector<std::string>& rows) {
  std::size_t width = 0;
  for (const std::string& row : rows) width = std::max(width, row.size());
  return static_cast<int>(width);
}

/// Some people write empty tiles as spaces.
char blank_of(const std::vector<std::string>& rows) {
  const auto any_has = [&](char letter) {
    return std::any_of(rows.begin(), rows.end(),
                       [&](const std::string& row) { return row.find(letter) != std::string::npos; });
  };
  return any_has(' ') && !any_has('.') ? ' ' : '.';
}

Vec2 read_usual_size(const ObjectType& type) {
  if (!type.has("size")) return {tile_size, tile_size};
  JsonDocument usual{{"size", std::string{type.keys.front().usual}}};
  return read_tile_point(usual.root());
}

} // namespace

template <class Change> void LevelText::edit(Change change) {
  JsonDocument document{as_source("the level", text_)};
  change(document.root());
}

std::vector<std::string> LevelText::rows() const {
  JsonDocument document{as_source("the level", text_)};
  std::vector<std::string> rows;
  for (const Json row : document.root()["tiles"]) rows.emplace_back(row.string());
  return rows;
}

/// From the last, so that no change moves the place of the next.
void LevelText::set_rows(const std::vector<std::string>& rows) {
  edit([&](const Json& root) {
    const std::vector<Json> written = items_of(root["tiles"]);
    for (std::size_t row = rows.size(); row-- > 0;) replace_value(text_, written[row], json_string(rows[row]));
  });
}

std::vector<WrittenObject> LevelText::objects() const {
  JsonDocument document{as_source("the level", text_)};
  std::vector<WrittenObject> objects;
  for (const Json& item : items_of(document.root().find("objects"))) {
    const ObjectType& type = *find_object_type(item["type"].string());
    const auto size = type.has("size") ? item.find("size") : std::nullopt;
    WrittenObject object{
        &type, read_tile_point(item["at"]), size ? read_tile_point(*size) : read_usual_size(type), {}, {}};
    if (type.has("to")) object.to = read_tile_point(item.find("to").value_or(item["at"]));
    for (const ObjectKey& key : type.keys) {
      const auto given = item.find(key.name);
      object.values[key.name] = given ? given->spelling() : key.name == "to" ? item["at"].spelling() : key.usual;
    }
    objects.push_back(std::move(object));
  }
  return objects;
}

void LevelText::paint(std::span<const CellRange> areas, Tile tile) {
  std::vector<std::string> grid = rows();
  const int width = width_of(grid);
  const char blank = blank_of(grid);
  const char letter = tile == Tile::empty ? blank : static_cast<char>(tile);
  bool start_is_a_key = false;
  edit([&](const Json& root) { start_is_a_key = root.find("start").has_value(); });
  std::optional<std::pair<int, int>> last;
  const auto put = [&](int column, int row) {
    std::string& line = grid[row];
    if (column >= std::ssize(line) && tile != Tile::empty) line.resize(column + 1, blank);
    if (column < std::ssize(line) && (line[column] != 'P' || start_is_a_key) && tile_from(line[column]) != tile)
      line[column] = letter;
  };
  for (const CellRange& area : areas) {
    CellRange{std::max(area.left, 0), std::max(area.top, 0), std::min(area.right, width - 1),
              std::min(area.bottom, static_cast<int>(grid.size()) - 1)}
        .for_each([&](int column, int row) {
          if (tile != Tile::start) put(column, row);
          last = {column, row};
        });
  }
  if (tile == Tile::start && last) {
    if (start_is_a_key) return set("start", fmt::format("[{}, {}]", last->first, last->second));
    for (std::string& line : grid) std::replace(line.begin(), line.end(), 'P', blank);
    put(last->first, last->second);
  }
  set_rows(grid);
}

void LevelText::grow(Side side, int count) {
  std::vector<std::string> grid = rows();
  const int width = width_of(grid);
  const char blank = blank_of(grid);
  const auto beyond = [&](char edge) { return edge == '#' && side != Side::top ? edge : blank; };
  if (side == Side::left || side == Side::right) {
    count = std::max(count, 1 - width);
    for (std::string& line : grid) {
      line.resize(width, blank);
      if (side == Side::right) line.resize(width + count, beyond(line.back()));
      if (side == Side::left)
        line = std::string(std::max(count, 0), beyond(line.front())) + line.substr(std::max(-count, 0));
    }
    set_rows(grid);
  } else {
    count = std::max(count, 1 - static_cast<int>(grid.size()));
    std::string line = grid.back();
    line.resize(width, blank);
    std::transform(line.begin(), line.end(), line.begin(), beyond);
    for (int done = 0; done < std::abs(count); ++done) {
      edit([&](const Json& root) {
        const std::vector<Json> written = items_of(root["tiles"]);
        if (count > 0)
          return side == Side::top ? prepend_item(text_, root["tiles"], json_string(line))
                                   : append_item(text_, root["tiles"], json_string(line));
        if (side == Side::top) return remove_item(text_, written.front(), std::nullopt);
        remove_item(text_, written.back(), written[written.size() - 2]);
      });
    }
  }
  move_objects({side == Side::left ? count * tile_size : 0, side == Side::top ? count * tile_size : 0});
}

void LevelText::move_objects(Vec2 by) {
  if (by == Vec2{}) return;
  moved_ = moved_ + by;
  edit([&](const Json& root) {
    std::vector<Json> places;
    if (const auto start = root.find("start")) places.push_back(*start);
    for (const Json& object : items_of(root.find("objects"))) {
      places.push_back(object["at"]);
      if (object.find("to") && find_object_type(object["type"].string())->has("to")) places.push_back(object["to"]);
    }
    std::sort(places.begin(), places.end(), [](const Json& a, const Json& b) { return a.offset() > b.offset(); });
    for (const Json& place : places) {
      const Vec2 moved = (read_tile_point(place) + by) * (1 / tile_size);
      // Or the grain would turn 0.1 into 0.0999999.
      const double number = std::round((by.x != 0 ? moved.x : moved.y) * 1e5) / 1e5;
      replace_value(text_, items_of(place)[by.x != 0 ? 0 : 1], number_text(number));
    }
  });
}

void LevelText::add_object(const ObjectType& type, Vec2 at) {
  std::string json = fmt::format(R"({{"type": "{}", "at": {})", type.name, tile_point_text(at));
  for (const ObjectKey& key : type.keys) {
    if (key.name == "to") json += R"(, "to": )" + tile_point_text(at + Vec2{4 * tile_size, 0});
    if (key.is_required) json += fmt::format(R"(, "{}": {})", key.name, key.usual);
  }
  edit([&](const Json& root) {
    const auto list = root.find("objects");
    if (!list || list->spelling() == "[]") set_member(text_, root, "objects", open_list(text_, root["tiles"]));
  });
  edit([&](const Json& root) { append_item(text_, root["objects"], json + "}"); });
}

void LevelText::remove_object(std::size_t index) {
  edit([&](const Json& root) {
    const std::vector<Json> items = items_of(root["objects"]);
    remove_item(text_, items.at(index), index > 0 ? std::optional{items[index - 1]} : std::nullopt);
  });
}

void LevelText::set(std::size_t object, std::string_view key, std::string_view json) {
  edit([&](const Json& root) { set_member(text_, items_of(root["objects"]).at(object), key, json); });
}

void LevelText::set(std::string_view key, std::string_view json) {
  edit([&](const Json& root) { set_member(text_, root, key, json); });
}

} // namespace hangtime
