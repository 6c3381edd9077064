// Follows the player: looks ahead, ignores ordinary jumps, and stays inside the level or its room.
#pragma once

#include "hangtime/physics.hpp"
#include "hangtime/state.hpp"

#include <optional>

namespace hangtime {

class Camera {
public:
  /// The next `follow` goes straight to the player.
  void cut() { aim_.reset(); }
  /// Call once a frame, with the player as drawn. `size` is how much of the level fits on screen, and
  /// `look` moves the aim.
  void follow(const Player& player, const Tuning& tuning, const Box& level, Vec2 size, double seconds, Vec2 look = {});
  /// The top left of the view.
  [[nodiscard]] Vec2 origin() const { return origin_ + slide_; }

  /// The height that the player is thought of as being at.
  [[nodiscard]] double ground_y() const { return ground_y_; }

private:
  Vec2 origin_;
  std::optional<Vec2> aim_;
  Vec2 look_;
  Box room_;
  /// What is left of the way from the last room to this one.
  Vec2 slide_;
  double lead_ = 0;
  double ground_y_ = 0;
};

} // namespace hangtime
