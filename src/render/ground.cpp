#include "render/ground.hpp"

#include "hangtime/tiles.hpp"
#include "hangtime/world.hpp"

namespace hangtime {
namespace {

constexpr int ground_variants = 3;
constexpr int plant_row = 3;
constexpr double art_pixel = tile_size / art_tile;

// A mask has one bit for each neighbour that is ground too, clockwise from the one above.
constexpr std::array<SDL_Point, 8> neighbours{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
constexpr unsigned all_round = 0xFF;
constexpr int whole_top_column = 6;

/// A corner matters only between two joined sides. The sheet has the 47 masks that leaves, in order.
constexpr std::array<int, 256> column_of_mask = [] {
  const auto plain = [](unsigned mask) { return mask & (0x55U | ((mask << 1U) & (mask >> 1U | mask << 7U))); };
  std::array<int, 256> columns{};
  int count = 0;
  for (unsigned mask = 0; mask < 256; ++mask) columns[mask] = plain(mask) == mask ? count++ : columns[plain(mask)];
  return columns;
}();

/// Ground runs on past the level's edges, so they do not look like cliffs.
Tile tile_near(const Level& level, int column, int row) {
  const LevelPlan& plan = level.plan();
  return plan.tiles[std::clamp(row, 0, plan.rows - 1) * plan.columns + std::clamp(column, 0, plan.columns - 1)];
}

bool joins(Tile tile, SDL_Point towards) {
  const TileKind& kind = tile_kind(tile);
  if (!kind.is_slope()) return kind.shape == TileShape::block;
  // A slope is whole along its bottom and its high side.
  return towards.y != 0 || (towards.x < 0) == (kind.shape == TileShape::slope_up);
}

unsigned mask_at(const Level& level, int column, int row) {
  unsigned mask = 0;
  for (std::size_t bit = 0; bit < neighbours.size(); ++bit) {
    const SDL_Point towards = neighbours[bit];
    if (joins(tile_near(level, column + towards.x, row + towards.y), towards)) mask |= 1U << bit;
  }
  return mask;
}

SDL_Color deep_colour(const ThemeArt& theme_art) {
  const SDL_Rect cell = theme_art.ground.cell(whole_top_column, plant_row);
  return theme_art.ground.pixel(cell.x + art_tile / 2, cell.y + art_tile - 1);
}

/// The box lies within one row of tiles.
void draw_depths(const DrawContext& context, const ThemeArt& theme_art, const Box& box) {
  const SDL_Rect whole = theme_art.depths.cell(0, 0);
  const auto in_art = [](double position) { return static_cast<int>(position / art_pixel); };
  for (int x = in_art(box.left), width = 0; x < in_art(box.right); x += width) {
    width = std::min(in_art(box.right) - x, whole.w - x % whole.w);
    context.part(theme_art.depths, {x % whole.w, in_art(box.top) % whole.h, width, in_art(box.height())},
                 {x * art_pixel, box.top}, {.opaque = true});
  }
}

/// Slices of the top of the ground, each lowered to where the surface is. Any tilt looks right so.
void draw_surface(const DrawContext& context, const ThemeArt& theme_art, const Solid& solid, double from, double to,
                  double lowest) {
  const int slices = static_cast<int>(std::ceil((to - from) / art_pixel));
  const SDL_Rect cell = theme_art.ground.cell(whole_top_column, plant_row);
  for (int slice = 0; slice < slices; ++slice) {
    const double x = from + slice * art_pixel;
    const double top =
        solid.box.top + std::floor((top_at(solid, x + art_pixel / 2) - solid.box.top) / art_pixel) * art_pixel;
    const int depth = static_cast<int>(std::min((lowest - top) / art_pixel, 1.0 * art_tile));
    if (top + depth * art_pixel < solid.box.bottom) {
      context.fill({x, top + depth * art_pixel, x + art_pixel, solid.box.bottom}, deep_colour(theme_art));
    }
    context.part(theme_art.ground,
                 {cell.x + static_cast<int>(std::fmod(std::abs(x) / art_pixel, art_tile)), cell.y, 1, depth}, {x, top});
  }
}

/// Where it lies on ground, it is a crust of even thickness.
void draw_ice(const DrawContext& context, const Level& level, const Solid& solid, double from, double to) {
  const SDL_Rect top = context.sprites.things.used(0b1110, static_cast<int>(Thing::ice));
  for (int slice = 0; from + slice * art_pixel < to; ++slice) {
    const double x = from + slice * art_pixel;
    const double y = std::floor(top_at(solid, x + art_pixel / 2) / art_pixel) * art_pixel;
    const int depth = static_cast<int>(std::min((solid.box.bottom - y) / art_pixel, 1.0 * art_tile));
    const CellRange under = tiles_touching(point_box({x, y + 1.5 * tile_size}));
    const bool is_crust = level.tile(under.left, under.top) == Tile::solid;
    const double bottom = is_crust ? std::min(y + 1.5 * tile_size, solid.box.bottom) : solid.box.bottom;
    context.fill({x, y, x + art_pixel, bottom}, colours::blue);
    context.fill({x, y, x + art_pixel, bottom - 2 * art_pixel}, colours::sky);
    context.part(context.sprites.things,
                 {top.x + static_cast<int>(std::fmod(std::abs(x) / art_pixel, art_tile)), top.y, 1, depth}, {x, y});
  }
}

void draw_plants(const DrawContext& context, const ThemeArt& theme_art, const Level& level, int column, int row) {
  const unsigned luck = scatter(column, row, 1);
  if (row > 0 && level.tile(column, row - 1) == Tile::empty && luck % 5 < 2) {
    context.canvas.draw(theme_art.ground, static_cast<int>(luck / 5 % 4), plant_row,
                        context.view.to_screen(tile_box(column, row - 1)));
  }
  if (tile_near(level, column, row + 1) == Tile::empty && luck % 4 == 3) {
    context.canvas.draw(theme_art.ground, static_cast<int>(4 + luck / 4 % 2), plant_row,
                        context.view.to_screen(tile_box(column, row + 1)));
  }
}

CellRange tiles_in(const Box& area, const Level& level) {
  const CellRange range = tiles_touching(area);
  return {std::max(range.left, 0), std::max(range.top, 0), std::min(range.right, level.plan().columns - 1),
          std::min(range.bottom, level.plan().rows - 1)};
}

} // namespace

void draw_props(const DrawContext& context, const ThemeArt& theme_art, const Level& level) {
  tiles_in(context.view.visible().grown(2 * tile_size, 4 * tile_size), level).for_each([&](int column, int row) {
    const unsigned luck = scatter(column / 3, row, 2);
    if (level.tile(column, row) != Tile::solid || column % 3 != 1 || luck % 5 > 1 || row == 0) return;
    const int prop = static_cast<int>(luck / 5 % 4);
    const int tiles_high = prop < 2 ? 4 : 2;
    bool has_room = level.tile(column - 1, row) == Tile::solid && level.tile(column + 1, row) == Tile::solid;
    CellRange{column - 1, row - tiles_high, column + 1, row - 1}.for_each(
        [&](int x, int y) { has_room = has_room && level.tile(x, y) == Tile::empty; });
    const Box box = around(tile_box(column - 1, row - 4), tile_box(column + 1, row - 1));
    World{level}.for_each_zone(box, [&](const Zone&, Part) { has_room = false; });
    World{level}.for_each<Spring>(box, [&](const Spring&, std::size_t) { has_room = false; });
    if (has_room) context.canvas.draw(theme_art.props, prop, 0, context.view.to_screen(box));
  });
}

void draw_ground(const DrawContext& context, const ThemeArt& theme_art, const Level& level) {
  const CellRange range = tiles_in(context.view.visible().grown(0, tile_size), level);
  // Most tiles are deep inside, and a stretch of them is one copy.
  const auto draw_unless_plain = [&](int column, int row) {
    if (tile_near(level, column, row) != Tile::solid) return false;
    const unsigned mask = mask_at(level, column, row);
    const unsigned luck = scatter(column, row);
    if (mask == all_round) return true;
    // Clear of the open sides, whose corners are rounded.
    const auto inset = [&](unsigned side) { return (mask >> side & 1U) != 0 ? 0 : art_pixel; };
    const Box box = tile_box(column, row);
    draw_depths(context, theme_art,
                {box.left + inset(6), box.top + inset(0), box.right - inset(2), box.bottom - inset(4)});
    context.canvas.draw(theme_art.ground, column_of_mask[mask], static_cast<int>(luck / 11 % ground_variants),
                        context.view.to_screen(tile_box(column, row)));
    draw_plants(context, theme_art, level, column, row);
    return false;
  };
  for_each_stretch(range, draw_unless_plain, [&](const Box& stretch) { draw_depths(context, theme_art, stretch); });

  // After the rest, because a slope's turf laps over the tile below it.
  World{level}.for_each_solid(context.view.visible().grown(0, tile_size), [&](const Solid& solid, Part part) {
    if (part.kind != Part::Kind::tile || !is_slope(solid)) return;
    const Box box = tile_box(part.column, part.row);
    const double lowest = box.bottom + (tile_near(level, part.column, part.row + 1) == Tile::solid ? tile_size : 0);
    draw_surface(context, theme_art, solid, box.left, box.right, lowest);
  });
}

void draw_solid(const DrawContext& context, const ThemeArt& theme_art, const Level& level, const Solid& solid) {
  const Box seen = context.view.visible();
  const double from = solid.box.left + std::floor(std::max(seen.left - solid.box.left, 0.0) / art_pixel) * art_pixel;
  const double to = std::min(solid.box.right, seen.right);
  if (solid.surface == Surface::ice || solid.surface == Surface::thin_ice)
    return draw_ice(context, level, solid, from, to);
  if (to > from) draw_surface(context, theme_art, solid, from, to, solid.box.bottom);
}

} // namespace hangtime
