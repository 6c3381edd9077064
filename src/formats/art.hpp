// How a level looks, apart from how it plays.
#pragma once

#include "hangtime/files.hpp"
#include "hangtime/level.hpp"
#include "hangtime/math.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hangtime {

enum class Theme { meadow, grotto, peaks, works };
inline constexpr auto theme_names = std::to_array<std::string_view>({"meadow", "grotto", "peaks", "works"});

enum class Sky { dawn, day, dusk, night, space };
inline constexpr auto sky_names = std::to_array<std::string_view>({"dawn", "day", "dusk", "night", "space"});
constexpr Sky usual_sky(Theme theme) { return theme == Theme::meadow || theme == Theme::grotto ? Sky::day : Sky::dusk; }

/// While the player's feet are in the box, the camera aims `look` further.
struct CameraHint {
  Box box;
  Vec2 look;
  friend bool operator==(const CameraHint&, const CameraHint&) = default;
};

/// 0xAARRGGBB.
using Argb = std::uint32_t;

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Argb> pixels{};
};

/// A part of an image. It lies inside the image.
struct Frame {
  std::size_t image;
  int x, y, width, height;
  int milliseconds = 0;
};

/// Something that can be drawn: one frame, an animation, or nothing.
struct Sprite {
  std::vector<Frame> frames{};
  /// Its size in a grid, where it stands on its cell's bottom left corner, moved by `offset`.
  Vec2 size{};
  Vec2 offset{};
};

/// One use of a sprite. The axes are swapped first, then it is mirrored.
struct SpriteRef {
  /// Sprite 0 is nothing.
  std::uint32_t sprite : 28;
  std::uint32_t swap_axes : 1;
  std::uint32_t mirror_x : 1;
  std::uint32_t mirror_y : 1;
  /// In play, one of the game's own objects stands in its place.
  std::uint32_t replaced : 1;
};

struct PlacedSprite {
  SpriteRef use;
  Box box;
  /// Clockwise degrees about `pivot`.
  double rotation = 0;
  Vec2 pivot{};
  double opacity = 1;
};

enum class Blend { normal, add, multiply, screen, hard_light };

struct ArtLayer {
  /// Which of the map's rooms it belongs to.
  std::size_t room = 0;
  /// A grid of cells, row by row; then the placed sprites, in order.
  Vec2 corner{};
  Vec2 cell_size{};
  int columns = 0;
  std::vector<SpriteRef> cells{};
  bool right_to_left = false;
  bool bottom_to_top = false;
  std::vector<PlacedSprite> placed_sprites{};

  /// Multiplies red, green, blue and opacity.
  std::array<double, 4> tint{1, 1, 1, 1};
  /// 1 moves with the level, and 0 stays with the view.
  Vec2 parallax{1, 1};
  /// Where the view's middle is when parallax moves nothing. In play the layer is scaled about that point.
  Vec2 parallax_origin{};
  double parallax_scale = 1;
  Blend blend = Blend::normal;
  /// The placed sprites repeat without end.
  bool repeat_x = false;
  bool repeat_y = false;

  [[nodiscard]] int rows() const { return columns == 0 ? 0 : static_cast<int>(cells.size()) / columns; }
};

inline Box box_of_cell(const ArtLayer& layer, const Sprite& sprite, SpriteRef use, int column, int row) {
  const Vec2 size = use.swap_axes != 0 ? Vec2{sprite.size.y, sprite.size.x} : sprite.size;
  return Box{0, -size.y, size.x, 0}.moved(layer.corner + sprite.offset +
                                          Vec2{column * layer.cell_size.x, (row + 1) * layer.cell_size.y});
}

struct Room {
  Box area;
  std::optional<Argb> background{};
};

/// Pictures that a level brings with it, back to front, in their own pixels.
struct MapArt {
  std::vector<Image> images{};
  std::vector<Sprite> sprites{Sprite{}};
  std::vector<ArtLayer> layers{};
  /// The part that the level covers.
  Box area{};
  /// Pixels of the level to one of these.
  double scale = 1;
  /// One, unless the map is a world.
  std::vector<Room> rooms{};
  /// The ground, hazards, ladders and water that these pictures do not show, for the game to draw.
  std::optional<Level> undrawn{};

  [[nodiscard]] Vec2 in_level(Vec2 point) const { return (point - Vec2{area.left, area.top}) * scale; }
  [[nodiscard]] Box in_level(const Box& box) const {
    return around(point_box(in_level(Vec2{box.left, box.top})), point_box(in_level(Vec2{box.right, box.bottom})));
  }
};

struct Art {
  Theme theme = Theme::meadow;
  std::vector<Sign> signs{};
  std::optional<MapArt> map_art{};
  Sky sky = Sky::day;
  std::vector<CameraHint> camera_hints{};
  /// It hangs in the sky all through the level, and fills this box once the view gets there.
  std::optional<Box> moon{};
};

} // namespace hangtime
