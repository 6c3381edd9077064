// What the player's box would meet if it moved. The steps act on the answers.
#pragma once

#include "hangtime/physics.hpp"
#include "sim/world/terrain.hpp"

namespace hangtime {

/// No longer than the smallest player, so nothing fits between the boxes at a stride's two ends.
inline constexpr double longest_stride = 8;

struct Wall {
  double distance;
  /// The height of the face's upper end.
  double top;
  /// The level's sides are endless walls that give no hold.
  bool is_level_edge;
};

struct Floor {
  double y;
  Surface surface;
  int platform;
};

struct Ceiling {
  double distance;
  /// From the left end to the right end of what is in the way.
  double left;
  double right;
};

class Collider {
public:
  /// Platforms are where they are at `time`.
  Collider(const Terrain& terrain, const Tuning& tuning, double time)
      : terrain_(&terrain), shape_(shape_of(tuning)), time_(time) {}

  static Box shape_of(const Tuning& tuning) {
    const double half_width = to_grain(tuning.player_width / 2);
    return {-half_width, -to_grain(tuning.player_height), half_width, 0};
  }

  /// The same, but blind to one platform: the one that is doing the pushing.
  [[nodiscard]] Collider ignoring(int platform) const {
    Collider blind = *this;
    blind.ignored_ = platform;
    return blind;
  }

  [[nodiscard]] Box body(Vec2 feet) const { return shape_.moved(feet); }

  /// The box around everything solid that the body is inside of.
  [[nodiscard]] std::optional<Box> obstruction(Vec2 feet) const;
  [[nodiscard]] bool fits(Vec2 feet) const { return !obstruction(feet); }

  /// Each gives the nearest of its kind that is at most `reach` away.
  [[nodiscard]] std::optional<Wall> wall_ahead(Vec2 feet, int direction, double reach) const;
  [[nodiscard]] std::optional<Floor> floor_below(Vec2 feet, double reach) const;
  [[nodiscard]] std::optional<Ceiling> ceiling_above(Vec2 feet, double reach) const;

  /// Each moves `feet` as far as there is room, and says whether that was all the way. Going sideways
  /// climbs slopes and steps of at most `ledge_nudge`, and also follows slopes down if `hug_ground`.
  bool go_sideways(Vec2& feet, double dx, bool hug_ground, double ledge_nudge = 0) const;
  bool go_vertically(Vec2& feet, double dy) const;

  /// `feet` if the body fits there, else the nearest place where it does, upwards first.
  [[nodiscard]] Vec2 nearest_free_place(Vec2 feet) const;

private:
  template <class Visit> void for_each_solid(const Box& area, Visit visit) const {
    terrain_->for_each_solid(area, time_, [&](const Solid& solid, int platform) {
      if (platform == no_object || platform != ignored_) visit(solid, platform);
    });
  }

  [[nodiscard]] double height_after_stride(Vec2 feet, double dx) const;
  bool step_onto(Vec2& feet, const Wall& wall, double& allowance) const;
  bool follow_ground(Vec2& feet, double stride) const;

  const Terrain* terrain_;
  Box shape_;
  double time_;
  int ignored_ = no_object;
};

} // namespace hangtime
