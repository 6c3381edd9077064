#include "render/heights.hpp"

namespace hangtime {
namespace {

constexpr int fade_height = 28;

/// Fills from the row `top` to the row `bottom`, and fades in over the rows above.
void draw_band(const Painter& painter, int top, int bottom, SDL_Color colour) {
  const SpriteSheet& heights = painter.sprites.heights;
  const SDL_Rect seen = painter.visible();
  const int width = heights.cell(0, 0).w;
  for (int left = seen.x; left < seen.x + seen.w; left += width)
    painter.stand(heights, 0, static_cast<int>(Aloft::fade), {left + width / 2, top}, {colour});
  painter.fill({seen.x, top, seen.w, bottom - top}, colour);
}

/// `luck` chooses its size, and which way it faces.
void draw_cloud(const Painter& painter, SDL_Point foot, unsigned luck, SDL_Color tint) {
  painter.stand(painter.sprites.heights, 0, static_cast<int>(luck % 3), foot, {tint, luck / 3 % 2 == 1});
}

/// The underside of a cloud with this tint.
SDL_Color shaded(SDL_Color tint) {
  const auto times = [](int a, int b) { return static_cast<Uint8>(a * b / 255); };
  return {times(tint.r, colours::silver.r), times(tint.g, colours::silver.g), times(tint.b, colours::silver.b), 255};
}

/// Clouds that stand on the row `foot`, about `apart` from each other, and `uneven` up or down.
void draw_cloud_row(const Painter& painter, int seed, SDL_Point foot, int apart, int uneven, SDL_Color tint) {
  const SDL_Rect seen = painter.visible();
  for (int nth = foot.x / apart - 2; nth * apart - foot.x < seen.w + apart; ++nth) {
    const unsigned luck = scatter(nth, seed, 7);
    const int x = seen.x + nth * apart - foot.x + static_cast<int>(luck >> 4U) % (apart / 2);
    draw_cloud(painter, {x, foot.y + static_cast<int>(luck >> 12U) % uneven}, luck, tint);
  }
}

} // namespace

void draw_stars(const Painter& painter, int lowest) {
  if (lowest <= 0) return;
  constexpr int cell = 20;
  constexpr std::array shades{colours::white, colours::frost, colours::silver, colours::blue, colours::mauve};
  const SDL_Rect seen = painter.visible();
  const CellRange cells{seen.x / cell, seen.y / cell - 1, (seen.x + seen.w) / cell, (seen.y + seen.h) / cell};
  cells.for_each([&](int column, int row) {
    const unsigned luck = scatter(column, row, 8);
    const SDL_Point at{column * cell + static_cast<int>(luck % cell), row * cell + static_cast<int>(luck / 20 % cell)};
    if (static_cast<int>(luck >> 10U) % 100 * lowest > 70 * (lowest - std::max(at.y, lowest / 2))) return;
    if (luck % 11 > 0) return painter.fill({at.x, at.y, 1, 1}, shades[luck / 7 % shades.size()]);
    const bool flares = std::fmod(painter.time + luck % 97 / 8.0, 3) < 0.4;
    painter.thing(Thing::spark, flares ? 2 : 3, at, {colours::frost});
  });
}

void draw_map_sky(const Painter& painter, int bottom) {
  const SDL_Rect seen = painter.visible();
  constexpr std::array shades{colours::night, colours::deep, colours::blue, colours::sky, colours::frost};
  const auto top_of = [&](int band) { return bottom * (22 + 14 * band) / 100; };
  painter.fill({seen.x, seen.y, seen.w, top_of(0) - seen.y}, colours::ink);
  for (int band = 0; band < std::ssize(shades); ++band)
    draw_band(painter, top_of(band), band + 1 < std::ssize(shades) ? top_of(band + 1) : bottom, shades[band]);
  draw_stars(painter, top_of(2));

  // Each is a little paler than the sky behind it.
  constexpr int apart = 62;
  for (int row = std::max(top_of(1), seen.y - apart) / apart + 1; row * apart < seen.y + seen.h + apart; ++row) {
    const int y = row * apart;
    const SDL_Color tint = y < top_of(2) ? colours::blue : y < top_of(3) ? colours::frost : colours::white;
    if (y < bottom - 70) draw_cloud_row(painter, row, {row * 97, y}, 230, 24, colours::faded(tint, 0.6));
  }

  const SDL_Rect land = painter.to_screen({seen.x, bottom - 360, seen.w, 360 + fade_height});
  const View view{{}, 1, land};
  painter.sprites.backdrop(Theme::meadow, Sky::day).draw_land(painter.canvas, view, {0, 170, 62, 36});
  painter.canvas.clip(nullptr);
}

void draw_clouds(const Painter& painter, double height, int slid) {
  const SDL_Rect seen = painter.visible();
  // The row of something that is at eye level at that height. Above the clouds, the view rises faster and faster.
  const double risen = height + 3 * std::pow(std::max(height - 0.7, 0.0), 2);
  const auto row_at = [&](double level_with, int pace) {
    return seen.y + seen.h / 2 + static_cast<int>((risen - level_with) * pace);
  };
  // A deck of three banks, from the far and moonlit one to the near one.
  constexpr std::array tints{colours::blue, SDL_Color{0x2c, 0x6f, 0x9a, 255}, colours::deep};
  const auto top_of = [&](int bank) { return row_at(0.68, 600 + 40 * bank) + 24 * bank; };
  const int underside = row_at(0.4, 900);
  for (int bank = 0; bank < std::ssize(tints); ++bank) {
    draw_cloud_row(painter, bank, {slid * (bank + 2) / 20, top_of(bank) - 4}, 48, 10, tints[bank]);
    // Its lit top fades into its shaded depths.
    painter.fill({seen.x, top_of(bank) - 6, seen.w, fade_height + 12}, tints[bank]);
    const int shade = top_of(bank) + fade_height + 6;
    draw_band(painter, shade, bank + 1 < std::ssize(tints) ? top_of(bank + 1) : underside, shaded(tints[bank]));
  }
  draw_cloud_row(painter, 3, {slid / 5, underside + 1}, 40, 16, colours::deep);
  for (int wisp = 0; wisp < 9; ++wisp)
    draw_cloud_row(painter, 4 + wisp, {slid / 4 + 61 * wisp, row_at(0.56 - 0.045 * wisp, 1100)}, 210, 40,
                   colours::deep);
}

} // namespace hangtime
