#include "render/camera.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangtime {
namespace {

/// Exact for an aim that moves steadily, so the result is the same however the frames fall.
double chase(double position, double old_aim, double aim, double lag, double seconds) {
  if (lag == 0) return aim;
  if (seconds == 0) return position;
  const double trailing = (aim - old_aim) / seconds * lag;
  return aim - trailing + (position - old_aim + trailing) * std::exp(-seconds / lag);
}

/// A level smaller than the view is centred, and stands on the bottom of the screen.
Vec2 inside(const Box& level, Vec2 origin, Vec2 size) {
  const double spare = level.width() - size.x;
  return {level.left + (spare < 0 ? spare / 2 : std::clamp(origin.x - level.left, 0.0, spare)),
          std::min(std::max(origin.y, level.top), level.bottom - size.y)};
}

} // namespace

void Camera::follow(const Player& player, const Tuning& tuning, const Box& level, Vec2 size, double seconds,
                    Vec2 look) {
  const Vec2 feet = player.position;
  if (!aim_) {
    lead_ = 0;
    slide_ = {};
    room_ = level;
  }
  const double pace = std::clamp(player.velocity.x / std::max(tuning.run_max_speed, 1.0), -1.0, 1.0);
  // The lead stays where it is when the player stops, so a pause does not swing the view back.
  constexpr double turning_time = 0.6;
  const double full_lead = std::copysign(std::min(tuning.camera_look_ahead, size.x / 4), pace);
  lead_ += (full_lead - lead_) * (1 - std::exp(-std::abs(pace) * seconds / turning_time));

  const bool settled = player.has_footing() || player.wall_sliding;
  ground_y_ = settled || !aim_ ? feet.y : std::clamp(ground_y_, feet.y, feet.y + tuning.camera_slack);

  constexpr double glancing_time = 0.15;
  look_ = aim_ ? look + (look_ - look) * std::exp(-seconds / glancing_time) : look;
  const Vec2 aim = inside(level, look_ + Vec2{feet.x + lead_ - size.x / 2, ground_y_ - size.y * 0.6}, size);
  if (!aim_) origin_ = *(aim_ = aim);
  const Vec2 shown = origin();
  const bool changes_room = std::exchange(room_, level) != level;
  if (changes_room) origin_ = *(aim_ = aim);
  origin_ = {chase(origin_.x, aim_->x, aim.x, tuning.camera_lag, seconds),
             chase(origin_.y, aim_->y, aim.y, tuning.camera_lag * 1.5, seconds)};
  aim_ = aim;

  // However fast the player goes, they stay on screen.
  origin_.x = std::clamp(origin_.x, feet.x - size.x * 0.9, feet.x - size.x * 0.1);
  origin_.y = std::clamp(origin_.y, feet.y - size.y * 0.8, feet.y - size.y * 0.15);
  origin_ = inside(level, origin_, size);
  constexpr double sliding_time = 0.09;
  slide_ = (changes_room ? shown - origin_ : slide_) * std::exp(-seconds / sliding_time);
}

} // namespace hangtime
