// The one table of tiles. Collision, the level reader and the drawing all come from it.
#pragma once

#include "hangtime/level.hpp"

#include <array>
#include <string_view>

namespace hangtime {

/// Of what holds the player up. Slopes that stand in a row make one gentle slope, and only a ladder's top holds.
enum class TileShape : std::uint8_t { none, block, one_way, slope_up, slope_down, ladder };

struct TileKind {
  Tile tile;
  std::string_view name;
  TileShape shape = TileShape::none;
  Surface surface = Surface::plain;
  /// What it does to a player inside it, measured from its top left corner.
  std::optional<Zone> zone{};

  [[nodiscard]] constexpr bool is(Zone::Kind kind) const { return zone && zone->kind == kind; }
  [[nodiscard]] constexpr bool is_slope() const {
    return shape == TileShape::slope_up || shape == TileShape::slope_down;
  }
};

/// In the order of `Surface`.
inline constexpr auto surface_names =
    std::to_array<std::string_view>({"plain", "ice", "bounce_pad", "conveyor_left", "conveyor_right", "thin_ice"});

inline constexpr auto tile_kinds = [] {
  using enum TileShape;
  using Kind = Zone::Kind;
  constexpr Box whole = tile_box(0, 0);
  // clang-format off
  return std::to_array<TileKind>({
    {Tile::empty,          "empty"},
    {Tile::solid,          "ground",         block},
    {Tile::one_way,        "plank",          one_way},
    {Tile::slope_up,       "slope up",       slope_up},
    {Tile::slope_down,     "slope down",     slope_down},
    // Spikes are drawn a tile wide and half a tile high. They hurt in less, so a graze is forgiven.
    {Tile::spikes,         "spikes",         none,   {}, Zone{{5, 22, 27, 32}, Kind::hazard}},
    {Tile::hanging_spikes, "hanging spikes", none,   {}, Zone{{5, 0, 27, 10}, Kind::hazard}},
    {Tile::water,          "water",          none,   {}, Zone{whole, Kind::water}},
    {Tile::ice,            "ice",            block,  Surface::ice},
    {Tile::bounce_pad,     "bounce pad",     block,  Surface::bounce_pad},
    {Tile::conveyor_left,  "conveyor left",  block,  Surface::conveyor_left},
    {Tile::conveyor_right, "conveyor right", block,  Surface::conveyor_right},
    {Tile::ladder,         "ladder",         ladder, {}, Zone{whole, Kind::ladder}},
    {Tile::start,          "start"},
    {Tile::goal,           "goal",           none,   {}, Zone{whole, Kind::goal}},
    {Tile::gem,            "gem",            none,   {}, Zone{whole, Kind::gem}},
    {Tile::checkpoint,     "checkpoint",     none,   {}, Zone{whole, Kind::checkpoint}},
    {Tile::thin_ice,       "thin ice",       one_way, Surface::thin_ice},
  });
  // clang-format on
}();

/// Its row of the table; that of `empty` for a value that is no tile.
inline const TileKind& tile_kind(Tile tile) {
  static constexpr auto rows = [] {
    std::array<std::uint8_t, 256> by_character{};
    for (std::size_t row = 0; row < tile_kinds.size(); ++row)
      by_character[static_cast<unsigned char>(tile_kinds[row].tile)] = static_cast<std::uint8_t>(row);
    return by_character;
  }();
  return tile_kinds[rows[static_cast<unsigned char>(tile)]];
}

} // namespace hangtime
