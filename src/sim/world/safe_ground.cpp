#include "sim/world/safe_ground.hpp"

#include <array>

namespace hangtime {
namespace {

/// Where the feet would land, or be held up by water or a spring, if they get that far alive.
std::optional<Vec2> safe_landing(const Collider& collider, Vec2 feet, double margin) {
  const Terrain& terrain = collider.solids().terrain();
  // A tile at a time, so that the cost goes with the fall and not with the level.
  for (feet.y = std::max(feet.y, -64 * tile_size); feet.y <= terrain.bounds.bottom; feet.y += tile_size) {
    const auto floor = collider.floor_below(feet, tile_size);
    const Vec2 end{feet.x, floor ? floor->y : feet.y + tile_size};
    const Box way = around(collider.body(feet), collider.body(end));
    if (has_hazard(terrain, way.grown(margin, 0))) return std::nullopt;
    // The very edge of water is not to be counted on, whichever side it is.
    const Vec2 middle = collider.body(feet).middle();
    bool held_up = terrain.is_water(middle - Vec2{grain, 0}) && terrain.is_water(middle);
    terrain.for_each<Spring>(way, [&](const Spring& spring, int) { held_up = held_up || overlap(spring.box, way); });
    if (floor || held_up) return floor ? end : feet;
  }
  return terrain.plan.open_edges.bottom ? std::optional{feet} : std::nullopt;
}

} // namespace

bool has_hazard(const Terrain& terrain, const Box& area) {
  bool found = false;
  terrain.for_each_zone(area, [&](const Zone& zone, PartId) { found = found || zone.kind == Zone::Kind::hazard; });
  return found;
}

Vec2 safe_respawn(const Collider& collider, Vec2 respawn_point, int facing) {
  const Vec2 start = collider.solids().terrain().plan.start.value_or(Vec2{});
  const Vec2 feet = collider.nearest_free_place(to_grain(respawn_point));
  // A level may well begin with a fall that has to be steered.
  if (respawn_point == start || safe_landing(collider, feet, 0)) return respawn_point;

  // Walk out both ways, up the side of a pit if need be, to where there is ground with a step to spare.
  constexpr double stride = 8;
  std::array<Vec2, 2> walkers{feet, feet};
  for (int strides = 0; strides * stride < 64 * tile_size; ++strides) {
    for (const int way : {-facing, facing}) {
      Vec2& walker = walkers[way == facing ? 1 : 0];
      if (!collider.go_sideways(walker, way * stride, false, 2 * tile_size)) continue;
      const std::optional<Vec2> ground = safe_landing(collider, walker, stride);
      const auto ground_beside = [&](double dx) {
        return collider.floor_below(*ground + Vec2{dx, -tile_size}, 2 * tile_size);
      };
      const double width = collider.body({}).width();
      if (ground && ground_beside(-width / 2) && ground_beside(width / 2)) return *ground;
    }
  }
  return start;
}

} // namespace hangtime
