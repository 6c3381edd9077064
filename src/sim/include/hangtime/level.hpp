// The world that the player moves through.
#pragma once

#include "hangtime/geometry.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace hangtime {

inline constexpr std::size_t max_tiles = 16'000'000;
inline constexpr std::size_t max_objects = 65'536;
/// Each piece of thin ice counts too.
inline constexpr std::size_t max_gems_and_walkers = 1'024;
/// The fastest that a platform or a walker may go.
inline constexpr double max_patrol_speed = 5'000;
inline constexpr double max_wind_acceleration = 50'000;
inline constexpr double max_spring_height = 10'000;
inline constexpr double least_gravity_scale = 0.01;
inline constexpr double max_gravity_scale = 10;

/// Each is the character that stands for it in a level's rows. tiles.hpp says what each is.
enum class Tile : char {
  empty = '.',
  solid = '#',
  one_way = '=',
  slope_up = '/',
  slope_down = '`',
  spikes = '^',
  hanging_spikes = 'v',
  water = '~',
  ice = 'I',
  bounce_pad = 'B',
  conveyor_left = '<',
  conveyor_right = '>',
  ladder = 'H',
  start = 'P',
  goal = 'G',
  gem = '*',
  checkpoint = 'C',
  thin_ice = '%',
};

/// Also takes a space for `empty` and a backslash for `slope_down`.
std::optional<Tile> tile_from(char character);

enum class Surface : std::uint8_t { plain, ice, bounce_pad, conveyor_left, conveyor_right, thin_ice };

/// Ground of any size: a box whose top may tilt, by 1:1 at most.
struct Solid {
  Box box;
  /// How far the top's left and right ends lie below `box.top`. One of the two is 0.
  double left_drop = 0;
  double right_drop = 0;
  bool one_way = false;
  Surface surface = Surface::plain;
  friend bool operator==(const Solid&, const Solid&) = default;
};

/// An area of any size that acts as the tile of the same name does.
struct Zone {
  /// A `room` has no tile. After a death the player comes back where they first stood in it, or at a later checkpoint.
  enum class Kind : std::uint8_t { hazard, water, ladder, goal, checkpoint, gem, room };
  Box box;
  Kind kind = Kind::hazard;
  friend bool operator==(const Zone&, const Zone&) = default;
};

/// Acts while the middle of the player's box is inside.
struct Wind {
  Box box;
  Vec2 acceleration;
  friend bool operator==(const Wind&, const Wind&) = default;
};

/// A box that goes back and forth between where it is and `travel` from there.
struct Patrol {
  Box box;
  Vec2 travel{};
  double speed = 0;

  /// Where it is at a `State::time`.
  [[nodiscard]] Box at(double time) const;
  /// Of the way out.
  [[nodiscard]] double length() const;
  /// How many times it has gone out and back by then, with the fraction.
  [[nodiscard]] double round_trips(double time) const;
  friend bool operator==(const Patrol&, const Patrol&) = default;
};

struct Platform {
  Patrol patrol;
  bool one_way = false;
  friend bool operator==(const Platform&, const Platform&) = default;
};

struct Walker {
  Patrol patrol;
  /// A thistle: it cannot be stomped, but a dash bursts it.
  bool spiky = false;
  /// A saw: any touch kills, as spikes do, and nothing removes it.
  bool deadly = false;
  friend bool operator==(const Walker&, const Walker&) = default;
};

/// Sends the player's feet to `height` above its own bottom edge.
struct Spring {
  Box box;
  double height = 0;
  friend bool operator==(const Spring&, const Spring&) = default;
};

enum class Ability : std::uint8_t { dash, wall };

/// In a level that has one, the player lacks its ability until they touch it.
struct Pickup {
  Box box;
  Ability gives = Ability::dash;
  friend bool operator==(const Pickup&, const Pickup&) = default;
};

enum class Direction : std::uint8_t { right, left, up, down };

/// A flood, an avalanche or the like. It fills its box from one side, and kills.
struct Chaser {
  Box box;
  Direction towards = Direction::right;
  double speed = 0;
  /// It sets off once the player is this far into the box, and never falls further behind.
  double lead = 0;

  /// How far a point is from the side that it comes from.
  [[nodiscard]] double progress_of(Vec2 point) const;
  [[nodiscard]] double length() const;
  /// The part of the box that it fills when it has come that far.
  [[nodiscard]] Box filled(double progress) const;
  friend bool operator==(const Chaser&, const Chaser&) = default;
};

/// Scales gravity while the feet are inside: by `top` at its top edge, by `bottom` at the other, and evenly between.
struct GravityField {
  Box box;
  double top = 1;
  double bottom = 1;
  friend bool operator==(const GravityField&, const GravityField&) = default;
};

using Object = std::variant<Solid, Zone, Wind, Platform, Walker, Spring, Pickup, Chaser, GravityField>;

/// The boxes of the standard walker and spring, standing at `feet`.
constexpr Box walker_box(Vec2 feet) { return Box{-12, -20, 12, 0}.moved(feet); }
constexpr Box spring_box(Vec2 feet) { return Box{-14, -12, 14, 0}.moved(feet); }

/// A level as it is written down, before it is checked.
struct LevelPlan {
  int columns = 0;
  int rows = 0;
  /// Row by row, from the top.
  std::vector<Tile> tiles{};
  /// Where the feet start. Without it, they start on the first `Tile::start`.
  std::optional<Vec2> start{};
  std::vector<Object> objects{};
  /// A side is an endless wall and the bottom a pit, unless it is open. Beyond an open edge, and the top, is air.
  struct OpenEdges {
    bool left = false;
    bool right = false;
    bool bottom = false;
    friend bool operator==(const OpenEdges&, const OpenEdges&) = default;
  } open_edges{};

  /// Nothing but air, for a game that has a map of its own.
  static LevelPlan open_air(Vec2 start) { return {1, 1, {Tile::empty}, start, {}, {true, true, true}}; }
  /// Pads short rows. Throws `std::invalid_argument` for a character that is no tile.
  static LevelPlan from_rows(const std::vector<std::string>& rows);
  friend bool operator==(const LevelPlan&, const LevelPlan&) = default;
};

class Terrain;

/// A checked plan, indexed by place. It is cheap to copy, and threads may share one that none of them edits.
class Level {
public:
  /// Throws `std::invalid_argument`, saying what is wrong, for an illegal plan.
  explicit Level(LevelPlan plan);

  /// Its `start` is always set.
  [[nodiscard]] const LevelPlan& plan() const;
  [[nodiscard]] Box bounds() const;
  /// Empty outside the level.
  [[nodiscard]] Tile tile(int column, int row) const;
  /// Whether it is water, or something that stands in water.
  [[nodiscard]] bool is_wet(int column, int row) const;
  [[nodiscard]] std::size_t gem_count() const;

  /// Costs the same in a level of any size, unless a copy of it exists: copies keep the old tiles, so the first edit
  /// then copies them all. Call `settle` afterwards. Throws `std::invalid_argument` for a place outside the level, or
  /// a gem too many.
  void set_tile(int column, int row, Tile tile);

private:
  friend class Terrain;
  std::shared_ptr<Terrain> terrain_;
};

} // namespace hangtime
