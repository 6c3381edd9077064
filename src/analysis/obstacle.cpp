#include "analysis/obstacle.hpp"

#include "hangtime/math.hpp"
#include "hangtime/world.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace hangtime {
namespace {

using Kind = Obstacle::Kind;

struct Wording {
  std::string_view name;
  /// It takes the place, the size, the player's figure and the target.
  std::string_view sentence;
};
/// In the order of `Kind`.
constexpr auto wordings = std::to_array<Wording>({
    {"other", "the player does not get onto the ground at {0}"},
    {"wall", "the wall there is {1} high, and the player rises {2}"},
    {"ledge", "the ledge at {0} is {1} up, and the player rises {2}"},
    {"gap", "the next safe ground, at {0}, is {1} away, and the player clears {2}"},
    {"high_target", "the {3} is {1} up, and the player reaches {2}"},
    {"far_target", "the {3} is {1} away, and the player reaches {2}"},
    {"low_opening", "the opening at {0} is {1} high, and the player needs {2}"},
    {"narrow_opening", "the opening at {0} is {1} wide, and the player needs {2}"},
});

/// The heuristic's way may pass this many tiles above the ground.
constexpr int highest_flight = 4;

class Surveyor {
public:
  Surveyor(const Level& level, const Physics& physics, const Heuristic& heuristic, const Reached& reached, Vec2 feet)
      : world_(level), tuning_(physics.tuning()), heuristic_(heuristic), reached_(reached), feet_(feet) {}

  [[nodiscard]] Obstacle find() const {
    std::optional<std::size_t> first_missed;
    std::size_t cell = heuristic_.cell_of(feet_);
    for (;; cell = heuristic_.next_cell(cell)) {
      if (!first_missed && !reached_.contains(cell)) {
        first_missed = cell;
        if (const std::optional<Obstacle> opening = tight_opening(cell)) return *opening;
      }
      if (const std::optional<std::size_t> ground = missed_ground_under(cell)) return measure(*ground, false);
      if (heuristic_.next_cell(cell) == cell) return measure(cell, true);
    }
  }

private:
  [[nodiscard]] std::optional<Vec2> hit(Vec2 from, Vec2 by) const {
    const std::optional<RayHit> found = world_.cast_ray(from, from + by);
    return found && found->normal != Vec2{} ? std::optional{found->point} : std::nullopt;
  }

  [[nodiscard]] std::optional<Obstacle> tight_opening(std::size_t cell) const {
    const Box box = heuristic_.box_of(cell);
    const auto across = [&](Kind kind, Vec2 way, double needed) -> std::optional<Obstacle> {
      const std::optional<Vec2> one = hit(box.middle(), way * needed);
      const std::optional<Vec2> other = hit(box.middle(), way * -needed);
      if (!one || !other) return std::nullopt;
      const double size = one->x - other->x + one->y - other->y;
      return size < needed ? std::optional{Obstacle{kind, foot_of(box), size, needed}} : std::nullopt;
    };
    const double height = std::min(tuning_.player_height, tuning_.crouch_enabled ? tuning_.crouch_height : 1e9);
    const std::optional<Obstacle> low = across(Kind::low_opening, {0, 1}, height);
    return low ? low : across(Kind::narrow_opening, {1, 0}, tuning_.player_width);
  }

  [[nodiscard]] double floor_of(std::size_t cell) const {
    const Box box = heuristic_.box_of(cell);
    return hit({box.middle().x, box.top}, {0, tile_size}).value_or(foot_of(box)).y;
  }

  [[nodiscard]] std::optional<std::size_t> missed_ground_under(std::size_t above) const {
    std::optional<std::size_t> cell = above;
    for (int drop = 0; cell && drop <= highest_flight; ++drop, cell = heuristic_.open_neighbour(*cell, 0, 1)) {
      if (!heuristic_.is_safe_ground(*cell)) continue;
      const auto covered = reached_.find(*cell);
      return covered == reached_.end() || covered->second.top > floor_of(*cell) + 1 ? cell : std::nullopt;
    }
    return std::nullopt;
  }

  /// Where the ground that the player is on ends, going right (1) or left (-1), and no further than `limit`.
  [[nodiscard]] double end_of_ground(int side, double limit) const {
    // The feet may hang over the edge.
    std::optional<std::size_t> cell = heuristic_.cell_of(feet_ - Vec2{side * tuning_.player_width / 2, 0});
    double end = feet_.x;
    for (; cell && heuristic_.is_safe_ground(*cell) && side * end < side * limit;
         cell = heuristic_.open_neighbour(*cell, side, 0))
      end = heuristic_.box_of(*cell).middle().x + side * tile_size / 2;
    return exact_edge({end, feet_.y}, side);
  }

  /// The side of a solid need not lie on the grid.
  [[nodiscard]] double exact_edge(Vec2 corner, int outwards) const {
    return hit(corner + Vec2{outwards * (tile_size - 1), 1}, {-outwards * 2 * (tile_size - 1), 0}).value_or(corner).x;
  }

  /// The box around all the places in `area` that the feet got to.
  [[nodiscard]] std::optional<Box> covered_in(const Box& area) const {
    std::optional<Box> all;
    for (const auto& [cell, covered] : reached_) {
      if (overlap(heuristic_.box_of(cell), area)) all = around(all.value_or(covered), covered);
    }
    return all;
  }

  [[nodiscard]] Obstacle measure(std::size_t cell, bool is_target) const {
    const Box box = heuristic_.box_of(cell);
    const int side = box.middle().x < feet_.x ? -1 : 1;
    const double floor = is_target ? box.bottom : floor_of(cell);
    // The head may touch a target, whereas the feet must get onto ground.
    const double head = is_target ? tuning_.player_height : 0;
    const double far_edge = exact_edge({side > 0 ? box.left : box.right, floor}, -side);
    const double near_edge = end_of_ground(side, far_edge);
    const double gap = side * (far_edge - near_edge);
    const auto between = [&](double top, double bottom) {
      return covered_in({std::min(feet_.x, box.left), top, std::max(feet_.x, box.right), bottom});
    };

    const Vec2 next{box.middle().x, floor};
    const double rise = feet_.y - between(box.top, feet_.y).value_or(point_box(feet_)).top + head;
    if (rise < feet_.y - floor) {
      const bool is_wall = gap < tile_size && hit(feet_ - Vec2{0, 1}, {far_edge + side - feet_.x, 0});
      return {is_target ? Kind::high_target : is_wall ? Kind::wall : Kind::ledge, next, feet_.y - floor, rise};
    }
    const Box level_with_it = between(std::min(box.top, feet_.y - tile_size), floor + head).value_or(point_box(feet_));
    const double cleared =
        side * ((side > 0 ? level_with_it.right : level_with_it.left) - near_edge) + tuning_.player_width / 2;
    if (gap > 0 && cleared < gap) return {is_target ? Kind::far_target : Kind::gap, next, gap, std::max(cleared, 0.0)};
    return {Kind::other, next};
  }

  World world_;
  const Tuning& tuning_;
  const Heuristic& heuristic_;
  const Reached& reached_;
  Vec2 feet_;
};

} // namespace

std::string_view Obstacle::name() const { return wordings[static_cast<std::size_t>(kind)].name; }

std::string Obstacle::text(std::string_view target) const {
  const auto in_tenths = [](double pixels) { return std::round(pixels / tile_size * 10 + 1e-3); };
  const double whole = in_tenths(size) / 10;
  double tenths = in_tenths(player);
  // A near miss must not read as enough.
  if (tenths == in_tenths(size)) tenths += player < size ? -1 : 1;
  return fmt::format(fmt::runtime(wordings[static_cast<std::size_t>(kind)].sentence), tile_text(next),
                     fmt::format("{} tile{}", whole, whole == 1 ? "" : "s"), tenths / 10, target);
}

Obstacle obstacle_after(const Level& level, const Physics& physics, const Heuristic& heuristic, const Reached& reached,
                        Vec2 feet) {
  return Surveyor{level, physics, heuristic, reached, feet}.find();
}

std::string tile_text(Vec2 feet) {
  return fmt::format("{},{}", std::floor(feet.x / tile_size), std::floor((feet.y - 1) / tile_size));
}

} // namespace hangtime
