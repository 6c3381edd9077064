// Your own things in the level: solids for the player to meet, and the player's collision for whatever else moves.
#pragma once

#include "hangtime/detail/function_ref.hpp"
#include "hangtime/shapes.hpp"
#include "hangtime/step.hpp"

#include <span>

namespace hangtime {

/// A solid that you own, such as a door, a lift or a piece of your own map. It acts as a `Platform` does.
struct MovingSolid {
  /// Where it is at the end of the tick. One with no width or height is left out.
  Solid solid;
  /// How far it came in this tick. Leave it 0 for one that stands still.
  Vec2 moved{};
};
using MovingSolids = std::span<const MovingSolid>;

/// Which part of the world something is. It is false if it is nothing.
struct Part {
  enum class Kind : std::uint8_t { nothing, tile, object, moving_solid, edge };
  Kind kind = Kind::nothing;
  /// Of an object in the plan's objects, or of a moving solid in your list. Otherwise -1.
  int index = -1;
  /// Of a tile.
  int column = 0;
  int row = 0;

  explicit operator bool() const { return kind != Kind::nothing; }
  [[nodiscard]] bool is_moving_solid(std::size_t which) const {
    return kind == Kind::moving_solid && static_cast<std::size_t>(index) == which;
  }
  friend bool operator==(const Part&, const Part&) = default;
};

/// What a box ran into or lies against. Of two floors or ceilings, it is the one nearer to its middle.
struct Contacts {
  Part floor{}, ceiling{}, left_wall{}, right_wall{};
  /// These four are only the player's. Each is what caused the tick's event: `crush`; `hurt`, `stomp` or a saw's `die`;
  /// `spring`; and `gem`, `checkpoint`, `goal` or a hazard's `die`.
  Part crusher{}, walker{}, spring{}, zone{};
};

/// As the functions of the same names in step.hpp, among your solids. Each of those is looked at a few times, so in
/// a large map pass only the near ones. The list may differ from one tick to the next.
Events step(const Level& level, const Physics& physics, State& state, Buttons buttons, MovingSolids solids,
            Contacts* contacts = nullptr);
void place(const Level& level, const Physics& physics, State& state, Vec2 feet, MovingSolids solids);
void settle(const Level& level, const Physics& physics, State& state, MovingSolids solids);

struct SweepOptions {
  /// Follow a slope down rather than leave it. Set it for something that is walking.
  bool stick_to_ground = false;
  /// Go up any step that is no higher than this.
  double step_up = 0;
};

struct Sweep {
  /// Where it got to.
  Box box;
  /// A wall or ceiling only if it stopped the box; the floor also if the box ends up resting on it.
  Contacts contacts{};
  /// It went less far sideways than asked: there was a wall, or a slope led under a ceiling.
  bool blocked_x = false;
  /// It met a floor or a ceiling.
  bool blocked_y = false;
};

struct RayHit {
  Vec2 point;
  /// Of length 1, out of the face that was hit; 0 if the ray began inside a solid.
  Vec2 normal;
  Part part;
};

/// What is at one point.
struct Spot {
  /// One-way solids are left out.
  Part solid{};
  Surface surface = Surface::plain;
  Flags<Zone::Kind> zones{};
  Vec2 wind{};
  /// A walker or a spring.
  Part object{};
};

/// A level and your solids at one moment, to ask questions of. It only refers to them, so make one whenever you need
/// it. No question allocates. Gems and walkers are found whether or not some player has taken them.
class World {
public:
  /// `time` is a `State::time`, and says where the level's platforms and walkers are.
  explicit World(const Level& level, double time = 0, MovingSolids solids = {})
      : level_(&level), time_(time), solids_(solids) {}

  /// The same, less one of your solids: a crate must not collide with itself.
  [[nodiscard]] World without(std::size_t moving_solid) const;

  /// Whether it is between the level's walls and overlaps no solid. One-way tops and mere touching do not count.
  [[nodiscard]] bool fits(const Box& box) const;
  /// Moves a box as the player is moved: sideways and up slopes, then up or down, a million pixels at most.
  [[nodiscard]] Sweep sweep(const Box& box, Vec2 by, SweepOptions options = {}) const;
  /// The first solid on the straight way from `from` to `to`. A one-way top stops only a ray from above.
  [[nodiscard]] std::optional<RayHit> cast_ray(Vec2 from, Vec2 to) const;
  [[nodiscard]] Spot at(Vec2 point) const;

  // For drawing, and for questions of your own. Each visits at least what touches `area`.
  /// Platforms come where they are now, and a ladder as its one-way top. Each tile of a gentle slope gives all of it.
  void for_each_solid(const Box& area, detail::FunctionRef<const Solid&, Part> visit) const;
  /// Water tiles are left out: `Level::is_wet` has those.
  void for_each_zone(const Box& area, detail::FunctionRef<const Zone&, Part> visit) const;
  /// Calls `visit(object, index)` for each of the plan's objects of one kind, such as `Walker`, that is ever there.
  template <class Kind, class Visit> void for_each(const Box& area, const Visit& visit) const {
    for_each_object(Object(Kind{}).index(), area,
                    [&](std::size_t index) { visit(std::get<Kind>(level_->plan().objects[index]), index); });
  }

private:
  friend class Solids;
  void for_each_object(std::size_t kind, const Box& area, detail::FunctionRef<std::size_t> visit) const;

  const Level* level_;
  double time_;
  MovingSolids solids_;
  std::optional<std::size_t> left_out_;
};

} // namespace hangtime
