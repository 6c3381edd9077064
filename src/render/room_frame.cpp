#include "render/room_frame.hpp"

#include "render/ground.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangtime {
namespace {

constexpr SDL_Point largest_framed_room{48, 27};
constexpr int frame_margin = 64;

} // namespace

std::optional<RoomFrame> RoomFrame::around(const Level& room) {
  const LevelPlan& plan = room.plan();
  if (plan.columns > largest_framed_room.x || plan.rows > largest_framed_room.y) return std::nullopt;
  LevelPlan rock{.columns = plan.columns + 2 * frame_margin, .rows = plan.rows + frame_margin, .start = Vec2{}};
  for (int row = -frame_margin; row < plan.rows; ++row) {
    for (int column = -frame_margin; column < plan.columns + frame_margin; ++column) {
      // A roof goes on upwards, and the sky stays open.
      const bool is_rock = column < 0 || column >= plan.columns || room.tile(column, std::max(row, 0)) == Tile::solid;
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
