#include "render/pose.hpp"

#include <cmath>

namespace hangtime {

static Pose pose_on_ground(const State& state) {
  const Player& player = state.player;
  const double speed = std::abs(player.velocity.x);
  const bool steering = state.held.has(Button::left) != state.held.has(Button::right);
  if (player.crouching) return speed > 160 ? Pose::slide : speed > 5 ? Pose::crawl : Pose::crouch;
  if (player.velocity.x * player.facing < -30 || (!steering && speed > 150)) return Pose::skid;
  if (steering || speed > 20) return player.sprinting || speed > 480 ? Pose::sprint : Pose::run;
  return Pose::idle;
}

Pose pose_of(const State& state) {
  const Player& player = state.player;
  if (state.finished) return Pose::apex;
  if (player.is_stunned() && !player.crouching) return Pose::hurt;
  if (player.dashing) return player.crouching ? Pose::slide : Pose::dash;
  if (player.climbing) return Pose::climb;
  if (player.hanging) return player.pulling_up ? Pose::pull_up : Pose::hang;
  if (player.grounded) return pose_on_ground(state);
  if (player.crouching) return Pose::crouch;
  if (player.wall_sliding) return Pose::wall_slide;
  if (player.swimming) return Pose::swim;
  if (std::abs(player.velocity.y) < 140) return Pose::apex;
  return player.velocity.y < 0 ? Pose::rise : Pose::fall;
}

} // namespace hangtime
