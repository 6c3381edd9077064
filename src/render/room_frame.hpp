// Shows a small level whole, as large as it fits, with rock for the walls that hold it in.
#pragma once

#include "hangtime/level.hpp"
#include "render/draw_context.hpp"

#include <optional>
#include <utility>

namespace hangtime {

class RoomFrame {
public:
  /// Nothing for a level that is too large for one screen.
  static std::optional<RoomFrame> around(const Level& room);

  /// As in `View`. Where it can, it keeps each pixel of the art whole.
  [[nodiscard]] double scale_to_fit(const SDL_Rect& area, int zoom) const;
  /// Over whatever has been drawn outside the room.
  void draw(const DrawContext& context, Theme theme) const;

private:
  RoomFrame(const Box& room, Level rock) : room_(room), rock_(std::move(rock)) {}

  Box room_;
  /// The room with a margin of tiles on its left, its right and its top.
  Level rock_;
};

} // namespace hangtime
