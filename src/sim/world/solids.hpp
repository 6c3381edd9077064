// Everything solid at one moment: the level's, and the caller's own.
#pragma once

#include "hangtime/world.hpp"
#include "sim/world/terrain.hpp"

namespace hangtime {

/// A distance from the caller, made safe to go: on the grain, a million pixels at most, and 0 if it is not a number.
inline Vec2 made_finite(Vec2 distance) {
  const auto along = [](double value) { return std::isnan(value) ? 0 : to_grain(std::clamp(value, -1e6, 1e6)); };
  return {along(distance.x), along(distance.y)};
}

/// A platform or one of the caller's solids, before and after a tick.
struct Mover {
  Solid was;
  Solid now;
  /// How far `was` may be off: the caller's arithmetic is not as exact as ours.
  double slack;

  [[nodiscard]] Vec2 moved() const { return foot_of(now.box) - foot_of(was.box); }
};

class Solids {
public:
  /// With no `state`, all thin ice is whole.
  Solids(const Level& level, double time, MovingSolids given = {}, const State* state = nullptr)
      : terrain_(&Terrain::of(level)), state_(state), time_(time), given_(given) {}
  explicit Solids(const World& world);

  [[nodiscard]] const Terrain& terrain() const { return *terrain_; }
  [[nodiscard]] bool may_have_slopes() const { return terrain_->has_slopes() || !given_.empty(); }
  [[nodiscard]] bool may_have_movers() const { return terrain_->has_platforms() || !given_.empty(); }
  [[nodiscard]] bool may_be_at(const Box& area) const { return terrain_->may_be_solid(area) || !given_.empty(); }
  [[nodiscard]] Part part_of(PartId id) const;

  [[nodiscard]] Solids at(double time) const {
    Solids then = *this;
    then.time_ = time;
    return then;
  }
  /// The same, but blind to one mover.
  [[nodiscard]] Solids ignoring(PartId mover) const {
    Solids blind = *this;
    blind.ignored_ = mover;
    return blind;
  }

  /// Calls `visit(solid, id)` for at least every solid at `area`.
  template <class Visit> void for_each(const Box& area, Visit visit) const {
    terrain_->for_each_solid(area, time_, [&](const Solid& solid, PartId id) {
      const bool is_broken =
          solid.surface == Surface::thin_ice && state_ != nullptr && state_->is_ice_broken(terrain_->gone_bit(id));
      if (!is_broken && (id < 0 || id != ignored_)) visit(solid, id);
    });
    for (std::size_t index = next_given(area, 0); index < given_.size(); index = next_given(area, index + 1))
      visit(made_legal(given_[index].solid), id_of_moving_solid(index));
  }

  /// Calls `visit(mover, id)` for each that may have come to `area` since `start_time`.
  template <class Visit> void for_each_mover(const Box& area, double start_time, Visit visit) const {
    terrain_->for_each<Platform>(area, [&](const Platform& platform, int index) {
      visit(mover_of(platform, start_time), id_of_platform(index));
    });
    for (std::size_t index = 0; index < given_.size(); ++index) {
      const MovingSolid& given = given_[index];
      const Vec2 moved = made_finite(given.moved);
      const Box nearby = area.grown(std::abs(moved.x) + tile_size, std::abs(moved.y) + tile_size);
      if (is_at(given.solid, nearby)) visit(mover_of(given), id_of_moving_solid(index));
    }
  }

  /// Nothing if there is none such, as after an edit.
  [[nodiscard]] std::optional<Mover> mover(PartId id, double start_time) const;

private:
  static bool is_at(const Solid& solid, const Box& area) {
    return overlap(solid.box, area.grown(grain, grain)) && solid.box.width() >= grain && solid.box.height() >= grain;
  }
  [[nodiscard]] std::size_t next_given(const Box& area, std::size_t index) const {
    while (index < given_.size() && (!is_at(given_[index].solid, area) || id_of_moving_solid(index) == ignored_))
      ++index;
    return index;
  }
  static Solid made_legal(Solid solid);
  static Mover mover_of(const MovingSolid& given);
  [[nodiscard]] Mover mover_of(const Platform& platform, double start_time) const {
    return {{.box = platform.patrol.at(start_time), .one_way = platform.one_way},
            {.box = platform.patrol.at(time_), .one_way = platform.one_way},
            0};
  }

  const Terrain* terrain_;
  const State* state_;
  double time_;
  MovingSolids given_;
  PartId ignored_ = no_object;
};

} // namespace hangtime
