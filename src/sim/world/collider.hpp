// What a box would meet if it moved. The steps act on the answers.
#pragma once

#include "hangtime/physics.hpp"
#include "sim/world/solids.hpp"

namespace hangtime {

/// No longer than the smallest player, so nothing fits between the boxes at a stride's two ends.
inline constexpr double longest_stride = 8;

struct Wall {
  double distance;
  /// The height of the face's upper end.
  double top;
  PartId id;
};

struct Floor {
  double y;
  Surface surface;
  PartId id;
  /// How far it goes down for each pixel to the right, where the box rests on it.
  double slope;
};

struct Ceiling {
  double distance;
  /// From the left end to the right end of what is in the way.
  double left;
  double right;
  PartId id;
};

/// A one-way top has no inside.
inline bool is_inside(const Box& box, const Solid& solid) {
  return !solid.one_way && overlap({solid.box.left, top_under(solid, box), solid.box.right, solid.box.bottom}, box);
}

class Collider {
public:
  /// `shape` is the box of feet at 0, 0.
  Collider(const Solids& solids, const Box& shape) : solids_(solids), shape_(shape) {}

  static Box shape_of(const Tuning& tuning, bool crouching = false) {
    const double half_width = to_grain(tuning.player_width / 2);
    const double height = crouching ? std::min(tuning.crouch_height, tuning.player_height) : tuning.player_height;
    return {-half_width, -to_grain(height), half_width, 0};
  }

  [[nodiscard]] const Solids& solids() const { return solids_; }
  /// The same, but blind to one mover: the one that is doing the pushing.
  [[nodiscard]] Collider ignoring(PartId mover) const { return {solids_.ignoring(mover), shape_}; }

  [[nodiscard]] Box body(Vec2 feet) const { return shape_.moved(feet); }

  /// The box around everything solid that the body is inside of.
  [[nodiscard, gnu::noinline]] std::optional<Box> obstruction(Vec2 feet) const;
  [[nodiscard]] bool fits(Vec2 feet) const { return !obstruction(feet); }

  /// Each gives the nearest of its kind that is at most `reach` away.
  [[nodiscard]] std::optional<Wall> wall_ahead(Vec2 feet, int direction, double reach) const {
    const Box box = body(feet);
    const Box& limits = solids_.terrain().limits;
    const Box ahead = direction > 0 ? Box{box.right, box.top, box.right + reach + grain, box.bottom - grain}
                                    : Box{box.left - reach - grain, box.top, box.left, box.bottom - grain};
    const bool is_clear = !solids_.may_be_at(ahead) && ahead.left > limits.left && ahead.right < limits.right;
    return is_clear ? std::nullopt : nearest_wall(box, ahead, direction, reach);
  }
  [[nodiscard]] std::optional<Floor> floor_below(Vec2 feet, double reach) const {
    const Box box = body(feet);
    const Box below{box.left, feet.y - grain, box.right, feet.y + reach};
    return solids_.may_be_at(below) ? highest_floor(feet, below) : std::nullopt;
  }
  [[nodiscard]] std::optional<Ceiling> ceiling_above(Vec2 feet, double reach) const {
    const Box box = body(feet);
    const Box above{box.left, box.top - reach - grain, box.right, box.top};
    return solids_.may_be_at(above) ? lowest_ceiling(feet, above, reach) : std::nullopt;
  }

  /// Each moves `feet` as far as there is room, and says whether that was all the way. Going sideways
  /// climbs slopes and steps of at most `ledge_nudge`, and also follows slopes down if `hug_ground`.
  bool go_sideways(Vec2& feet, double dx, bool hug_ground, double ledge_nudge = 0) const;
  bool go_vertically(Vec2& feet, double dy) const;

  /// `feet` if the body fits there, else the nearest place where it does, upwards first.
  [[nodiscard]] Vec2 nearest_free_place(Vec2 feet) const { return find_free_place(feet, true); }
  /// The same, but passing only through what the body is inside already. It is `feet` if there is no such way.
  [[nodiscard]] Vec2 nearest_way_out(Vec2 feet) const { return find_free_place(feet, false); }
  [[nodiscard]] bool is_inside_only_movers(Vec2 feet) const;

private:
  // The narrow phase. Inlined, it would slow the common case, in which nothing is near.
  [[nodiscard, gnu::noinline]] std::optional<Wall> nearest_wall(const Box& box, const Box& ahead, int direction,
                                                                double reach) const;
  [[nodiscard, gnu::noinline]] std::optional<Floor> highest_floor(Vec2 feet, const Box& below) const;
  [[nodiscard, gnu::noinline]] std::optional<Ceiling> lowest_ceiling(Vec2 feet, const Box& above, double reach) const;

  [[nodiscard, gnu::noinline]] double height_after_stride(Vec2 feet, double dx) const;
  bool take_stride(Vec2& feet, double dx, bool& hug_ground) const;
  void go_while_headroom(Vec2& feet, int direction, double too_far, bool hug_ground) const;
  bool step_onto(Vec2& feet, const Wall& wall, double& allowance) const;
  bool follow_ground(Vec2& feet, double stride) const;

  [[nodiscard]] Vec2 find_free_place(Vec2 feet, bool through_anything) const;
  [[nodiscard]] bool crosses_another_solid(Vec2 start, Vec2 from, Vec2 to) const;

  Solids solids_;
  Box shape_;
};

} // namespace hangtime
