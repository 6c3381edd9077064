// Small maps written on the spot, with a tileset whose pixels tell where they came from.
#pragma once

#include "hangtime/step.hpp"
#include "importers/import.hpp"
#include "render/map_renderer.hpp"
#include "support/project.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace hangtime::test {

using testing::Contains;
using testing::HasSubstr;

inline constexpr Argb red = 0xFFFF0000;
inline constexpr Argb green = 0xFF00FF00;
inline constexpr Argb blue = 0xFF0000FF;

struct Maps : testing::Test {
  /// Three tiles of 8 px: red with a green top right corner; blue; a blue slope that rises to the right.
  void SetUp() override {
    OffscreenCanvas sheet{24, 8, 1};
    sheet.canvas().fill({0, 0, 8, 8}, {255, 0, 0, 255});
    sheet.canvas().fill({7, 0, 1, 1}, {0, 255, 0, 255});
    sheet.canvas().fill({8, 0, 8, 8}, {0, 0, 255, 255});
    for (int x = 0; x < 8; ++x) sheet.canvas().fill({16 + x, 7 - x, 1, 8}, {0, 0, 255, 255});
    sheet.save_png(folder / "sheet.png");
  }

  static std::string tileset(const std::string& inside = "", const std::string& attributes = R"(firstgid="1")") {
    return fmt::format(R"(<tileset {} tilewidth="8" tileheight="8"><image source="sheet.png"/>{}</tileset>)",
                       attributes, inside);
  }
  /// Four by three tiles.
  static std::string layer(const std::string& name, const std::string& gids = "0,0,0,0, 0,0,0,0, 1,1,1,1",
                           const std::string& attributes = "") {
    return fmt::format(R"(<layer name="{}" width="4" height="3" {}><data encoding="csv">{}</data></layer>)", name,
                       attributes, gids);
  }
  static std::string objects(const std::string& inside, const std::string& name = "things") {
    return fmt::format(R"(<objectgroup name="{}">{}</objectgroup>)", name, inside);
  }
  static std::string tmx(const std::string& inside, const std::string& attributes = "") {
    return fmt::format(R"(<map width="4" height="3" tilewidth="8" tileheight="8" {}>)"
                       "\n{}</map>",
                       attributes, inside);
  }

  [[nodiscard]] LevelFile read(const std::string& text, const std::string& level = "") const {
    return read_any_level(Source::read(folder.write("map.tmx", text)), {decode_image, level});
  }
  [[nodiscard]] std::string refusal(const std::string& text, const std::string& level = "") const {
    try {
      return "read as " + read(text, level).name;
    } catch (const FileError& error) {
      return error.what();
    }
  }

  static std::string rows_of(const LevelFile& file) {
    std::string rows;
    for (const Tile tile : file.level.plan().tiles) rows += static_cast<char>(tile);
    for (int row = file.level.plan().rows - 1; row > 0; --row)
      rows.insert(static_cast<std::size_t>(row) * file.level.plan().columns, " ");
    return rows;
  }
  static std::string remarks_of(const LevelFile& file) {
    std::string text;
    for (const Problem& remark : file.warnings) text += remark.text() + "\n";
    return text;
  }
  static std::vector<std::string> findings_of(const LevelFile& file) {
    std::vector<std::string> lines;
    for (const Finding& finding : file.map.value().findings) lines.push_back(finding.text());
    return lines;
  }
  /// The terrain that the game draws itself.
  static std::string undrawn_of(const LevelFile& file) {
    const std::optional<Level>& undrawn = file.art.map_art.value().undrawn;
    return undrawn ? fmt::format("{} and {}", rows_of({*undrawn}), undrawn->plan().objects.size()) : "nothing";
  }
  static Argb pixel_of(const LevelFile& file, int x, int y) {
    const MapArt& map_art = file.art.map_art.value();
    OffscreenCanvas picture{static_cast<int>(map_art.area.width()), static_cast<int>(map_art.area.height()), 1};
    MapRenderer{map_art}.draw_as_edited(picture.canvas());
    return static_cast<const Argb*>(picture.pixels().pixels)[y * picture.pixels().w + x];
  }

  Scratch folder;
};

} // namespace hangtime::test
