// The game's own sheets.
#pragma once

#include "formats/art.hpp"
#include "render/backdrop.hpp"
#include "render/font.hpp"
#include "render/own_hero.hpp"

#include <optional>
#include <utility>

namespace hangtime {

/// Pixels of the art along one side of a tile.
inline constexpr int art_tile = 16;

/// The rows of things.png. A cell is one tile wide and two high.
enum class Thing {
  gem,
  flag,
  lantern,
  spring,
  beetle,
  sign,
  belt,
  plank,
  platform,
  water_surface,
  water,
  ice,
  puff,
  spark,
  bubble,
  thistle,
  pickup,
  thin_ice,
  toadstool
};

struct ThemeArt {
  SpriteSheet ground;
  SpriteSheet props;
  /// What shows through deep ground. It repeats both ways.
  SpriteSheet depths;
};

class Sprites {
public:
  explicit Sprites(const std::filesystem::path& folder)
      : font(folder / "font.png"), hero(folder / "hero.png", {24, 24}, {25, 4}),
        things(folder / "things.png", {art_tile, 2 * art_tile}, {16, 19}),
        tiles(folder / "tiles.png", {art_tile, art_tile}, {128, 1}), discs(folder / "discs.png", {64, 64}, {4, 1}),
        dials(folder / "dials.png", {48, 48}, {37, 5}), moon(folder / "moon.png", {192, 192}, {1, 1}),
        moonscape(folder / "moonscape.png", {640, 110}, {1, 1}), heights(folder / "heights.png", {136, 60}, {1, 5}),
        islands(folder / "islands.png", {80, 128}, {13, 2}), folder_(folder) {}

  /// Loaded when first asked for.
  const ThemeArt& theme_art(Theme theme) {
    std::optional<ThemeArt>& loaded = theme_arts_[static_cast<std::size_t>(theme)];
    if (!loaded) {
      const std::string stem{theme_names[static_cast<std::size_t>(theme)]};
      loaded.emplace(ThemeArt{{folder_ / (stem + "-ground.png"), {art_tile, art_tile}, {47, 4}},
                              {folder_ / (stem + "-props.png"), {48, 64}, {4, 1}},
                              {folder_ / (stem + "-depths.png"), {384, 192}, {1, 1}}});
    }
    return *loaded;
  }

  /// Only the last one is kept, since each is large.
  const Backdrop& backdrop(Theme theme, Sky sky) {
    if (!backdrop_ || backdrop_of_ != std::pair{theme, sky}) {
      // Space is the same in every theme.
      const std::string name = sky == Sky::space ? "" : std::string{theme_names[static_cast<std::size_t>(theme)]} + "-";
      backdrop_ = Backdrop{folder_ / (name + std::string{sky_names[static_cast<std::size_t>(sky)]} + ".png")};
      backdrop_of_ = {theme, sky};
    }
    return *backdrop_;
  }

  Font font;
  SpriteSheet hero;
  SpriteSheet things;
  /// Column n is the tile whose character is n, and is blank for one that is drawn some other way.
  SpriteSheet tiles;
  /// Of the game that is open, if it has one.
  std::optional<SpriteSheet> logo;
  /// White, from small to large.
  SpriteSheet discs;
  SpriteSheet dials;
  SpriteSheet moon;
  SpriteSheet moonscape;
  SpriteSheet heights;
  SpriteSheet islands;
  /// Drawn in place of `hero`.
  std::optional<OwnHero> own_hero;
  /// The size of its pixels in the level. Without this, it is fitted to the box.
  std::optional<double> own_hero_pixel_size;

private:
  std::filesystem::path folder_;
  std::array<std::optional<ThemeArt>, theme_names.size()> theme_arts_;
  std::optional<Backdrop> backdrop_;
  std::pair<Theme, Sky> backdrop_of_{};
};

} // namespace hangtime
