#include "render/scenes.hpp"

#include "render/ground.hpp"
#include "render/heights.hpp"
#include "render/hero.hpp"
#include "render/things.hpp"

namespace hangtime {
namespace {

constexpr int title_rows = 4;

/// A bank, a pool that begins at the column `pool`, and a step up at the right.
Level title_ground(int columns, int pool) {
  std::vector<std::string> rows(title_rows, std::string(columns, '.'));
  for (int column = 0; column < columns; ++column) {
    const bool is_pool = column >= pool && column < pool + 3;
    rows[3][column] = static_cast<char>(is_pool ? Tile::water : Tile::solid);
    if (column >= columns - 4) rows[2][column] = static_cast<char>(Tile::solid);
  }
  LevelPlan plan = LevelPlan::from_rows(rows);
  plan.start = Vec2{};
  return Level{std::move(plan)};
}

/// These are close-ups, where there is room for one.
int close_up_zoom(const Canvas& canvas) {
  const int zoom = canvas.zoom();
  return canvas.area().w >= 500 * zoom && canvas.area().h >= 300 * zoom ? 2 * zoom : zoom;
}

/// From 0 at both ends of a jump to 1 at its top.
double arc_height(double share) { return 4 * share * (1 - share); }

void draw_dust(const Painter& painter, SDL_Point at, double age) {
  for (int puff = -3; puff <= 3 && age >= 0 && age < 1; ++puff) {
    const int lift = static_cast<int>(arc_height(age) * (12 - 3 * std::abs(puff)));
    painter.thing(Thing::puff, static_cast<int>(age * 4), {at.x + static_cast<int>(puff * 9 * age), at.y + 7 - lift},
                  {colours::rose});
  }
}

} // namespace

void draw_title_scene(Canvas& canvas, Sprites& sprites, Theme theme, Sky sky) {
  const int zoom = close_up_zoom(canvas);
  const int columns = canvas.area().w / (zoom * art_tile) + 1;
  // The menu is in the middle, so the jump is beside it, or on a narrow screen under it.
  const bool is_wide = canvas.area().w > 400 * canvas.zoom();
  const int pool = is_wide ? columns / 5 - 1 : columns / 2 - 2;
  const Level level = title_ground(columns, pool);
  const Painter painter{canvas, sprites, 0, {0, canvas.area().h - title_rows * art_tile * zoom}, zoom};
  const double scale = zoom * art_tile / tile_size;
  const DrawContext world{canvas, sprites, {{0, -painter.origin.y / scale}, scale, canvas.area()}};
  const ThemeArt& art = sprites.theme_art(theme);

  sprites.backdrop(theme, sky).draw(canvas, world.view, level.bounds(), theme == Theme::grotto ? 0 : 160);
  const int bank = 3 * art_tile;
  if (sky != Sky::space) {
    painter.stand(art.props, 1, 0, {(pool - 2) * art_tile - 8, bank});
    painter.stand(art.props, 2, 0, {(columns - 5) * art_tile - 8, bank});
    painter.stand(art.props, 0, 0, {(columns - 2) * art_tile + 4, bank - art_tile});
  }
  draw_water(world, level);
  draw_ground(world, art, level);
  painter.thing(Thing::flag, 0, {(columns - 3) * art_tile - 4, bank - art_tile});

  const auto on_arc = [&](double share) {
    return SDL_Point{(pool - 1) * art_tile + static_cast<int>(share * 5 * art_tile),
                     bank - static_cast<int>(arc_height(share) * (is_wide ? 78 : 36))};
  };
  for (int dot = 0; dot < 9; ++dot) {
    const SDL_Point at = on_arc(dot / 20.0);
    painter.fill({at.x, at.y - 6, 2, 3}, colours::ink);
    painter.fill({at.x, at.y - 6, 2, 2}, colours::white);
  }
  draw_hero(painter, on_arc(0.5), Pose::apex, false);
  canvas.clip(nullptr);
}

void draw_moon_landing(Painter painter) {
  painter.zoom = close_up_zoom(painter.canvas);
  const SDL_Rect seen = painter.visible();
  const Sprites& sprites = painter.sprites;
  const double time = painter.time;
  const int ground = seen.h - 22;
  // On a phone the menu is in the middle.
  const bool is_close_up = painter.zoom > painter.canvas.zoom();
  const int middle = seen.w / (is_close_up ? 4 : seen.w > 400 ? 6 : 2);
  painter.fill(seen, colours::ink);
  draw_stars(painter, 2 * seen.h);
  const int risen = static_cast<int>(18 * (1 - std::exp(-time / 3)));
  painter.stand(sprites.heights, 0, static_cast<int>(Aloft::earth),
                {middle + (is_close_up ? 62 : 18), seen.h / 2 + 12 - risen});
  const SDL_Rect land = sprites.moonscape.cell(0, 0);
  for (int left = 0; left < seen.w; left += land.w)
    painter.stand(sprites.moonscape, 0, 0, {left + land.w / 2, ground - 48 + land.h});

  constexpr double touchdown = 2;
  constexpr double flag_up = 2.6;
  if (time > flag_up) {
    const int sunk = static_cast<int>(std::max(1 - (time - flag_up) / 0.25, 0.0) * 30);
    const SDL_Rect above_ground = painter.to_screen({0, 0, seen.w, ground - 2});
    painter.canvas.clip(&above_ground);
    painter.thing(Thing::flag, static_cast<int>(std::fmod(time * 3, 4)), {middle + 22, ground - 2 + sunk});
    painter.canvas.clip(nullptr);
  }

  // Then one slow leap after another, there and back.
  constexpr double leap_time = 3.2;
  constexpr double rest_time = 0.8;
  const double since = std::max(time - landing_time, 0.0);
  const double in_leap = std::fmod(since, leap_time + rest_time);
  const double share = std::min(in_leap / leap_time, 1.0);
  const bool goes_left = std::fmod(since / (leap_time + rest_time), 2) < 1;
  const double falling = std::max(1 - time / touchdown, 0.0);
  const int x = middle - static_cast<int>(44 * (goes_left ? share : 1 - share) + 30 * falling);
  const int height = static_cast<int>(ground * falling * (1.5 - 0.5 * falling) + seen.h * 0.3 * arc_height(share));
  const int shadow = std::max(6 - height / 16, 2);
  painter.fill({x - shadow, ground - 1, 2 * shadow, 2}, colours::rose);
  const Pose in_air = falling > 0 || share > 0.7 ? Pose::fall : share > 0.3 ? Pose::apex : Pose::rise;
  draw_dust(painter, {x, ground}, since > 0 ? (in_leap - leap_time) / rest_time : time - touchdown);
  draw_hero(painter, {x, ground - height}, height > 0 ? in_air : Pose::idle, since > 0 && goes_left);
  painter.fill(seen, colours::faded(colours::cream, 1 - time / 0.6));
}

} // namespace hangtime
