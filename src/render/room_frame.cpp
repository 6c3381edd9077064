#include "render/room_frame.hpp"

#include "render/ground.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangtime {
namespace {

constexpr SDL_Point largest_framed_room{48, 27};
/// A multiple of the size at which deep ground repeats, so that there is no seam.
constexpr int frame_margin = 48;

} // namespace

std::optional<RoomFrame> RoomFrame::around(const Level& room) {
  const LevelPlan& plan = room.plan();
  if (plan.columns > largest_framed_room.x || plan.rows > largest_framed_room.y) return std::nullopt;
  // A roof that comes out of a wall goes on upwards. Between two such, the sky stays open.
  int first_open = 0;
  int last_open = plan.columns - 1;
  while (room.tile(first_open, 0) == Tile::solid) ++first_open;
  while (room.tile(last_open, 0) == Tile::solid) --last_open;
  LevelPlan rock{.columns = plan.columns + 2 * frame_margin, .rows = plan.rows + frame_margin, .start = Vec2{}};
  for (int row = -frame_margin; row < plan.rows; ++row) {
    for (int column = -frame_margin; column < plan.columns + frame_margin; ++column) {
      const bool is_inside = row >= 0 && column >= 0 && column < plan.columns;
      const bool is_rock =
          is_inside ? room.tile(column, row) == Tile::solid : column < first_open || column > last_open;
      rock.tiles.push_back(is_rock ? Tile::solid : Tile::empty);
    }
  }
  return RoomFrame{room.bounds(), Level{std::move(rock)}};
}

double RoomFrame::scale_to_fit(const SDL_Rect& area, int zoom) const {
  const double tile = std::floor(std::min(area.w / room_.width(), area.h / room_.height()) * tile_size);
  const double crisp = std::min(std::floor(tile / art_tile), std::floor(zoom * 1.5)) * art_tile;
  return (crisp >= zoom * art_tile ? crisp : std::max(tile, 1.0)) / tile_size;
}

void RoomFrame::draw(const DrawContext& context, Theme theme) const {
  DrawContext shifted = context;
  shifted.view.origin = context.view.origin + Vec2{frame_margin * tile_size, frame_margin * tile_size};
  const Box seen = context.view.visible().grown(2, 2);
  for (const Box& outside :
       {Box{seen.left, seen.top, room_.left, seen.bottom}, Box{room_.right, seen.top, seen.right, seen.bottom},
        Box{room_.left, seen.top, room_.right, room_.top}}) {
    const SDL_Rect whole = context.view.to_screen(outside);
    SDL_Rect shown{};
    if (SDL_IntersectRect(&whole, &context.view.area, &shown) == SDL_FALSE) continue;
    context.canvas.clip(&shown);
    draw_ground(shifted, context.sprites.theme_art(theme), rock_);
  }
  context.canvas.clip(&context.view.area);
}

} // namespace hangtime
