// The arc of a running jump from where the player stands, with a handle on its apex and one on its landing.
#pragma once

#include "game/gameplay.hpp"
#include "tuner/edits.hpp"

namespace hangtime {

class JumpHandles {
public:
  JumpHandles(Gameplay& gameplay, Edits& edits) : gameplay_(gameplay), edits_(edits) {}

  /// `area` is the part of the window that shows the level.
  void lay_out(bool is_frozen, const SDL_Rect& area, float zoom);
  /// `logged` is another game's jump, to draw behind ours.
  void draw(std::span<const Vec2> logged) const;

private:
  /// Where the pointer has it, from the take-off, while it is dragged.
  std::optional<Vec2> handle(const char* tip, Vec2 place, const SDL_Rect& area, float zoom);
  [[nodiscard]] Vec2 in_level(Vec2 place) const;

  Gameplay& gameplay_;
  Edits& edits_;
  /// Empty while it is not shown.
  std::vector<Vec2> arc_;
  const char* held_ = nullptr;
};

} // namespace hangtime
