// A solid is the space behind four straight faces, so a ray is inside it from the last face that it enters to the
// first that it leaves.
#include "sim/world/solids.hpp"

namespace hangtime {
namespace {

struct Face {
  Vec2 point;
  /// Outwards, of any length.
  Vec2 normal;
  /// Whether a ray along the face is inside. Only one of two opposite faces says so, which leaves no seam open.
  bool holds_its_line;
};

struct Entry {
  /// How far along the ray, from 0 to 1.
  double along = 0;
  Vec2 normal{};
};

double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

std::optional<Entry> entry_into(const Solid& solid, Vec2 from, Vec2 way) {
  const Box& box = solid.box;
  const Face top{{box.left, box.top + solid.left_drop}, {solid.right_drop - solid.left_drop, -box.width()}, false};
  Entry entry;
  double exit = 1;
  for (const Face& face : {Face{{box.left, 0}, {-1, 0}, true}, Face{{box.right, 0}, {1, 0}, false},
                           Face{{0, box.bottom}, {0, 1}, true}, top}) {
    const double outside = dot(from - face.point, face.normal);
    const double outwards = dot(way, face.normal);
    if (outwards == 0 && (outside > 0 || (outside == 0 && !face.holds_its_line))) return std::nullopt;
    if (outwards > 0) exit = std::min(exit, -outside / outwards);
    if (outwards < 0 && -outside / outwards >= entry.along) entry = {-outside / outwards, face.normal};
  }
  // A point on a slope may have been rounded to just inside it, and a ricochet from there must get away.
  const bool leaves_at_once = exit < 1 && exit * std::sqrt(dot(way, way)) <= grain;
  if (entry.along > exit || (entry.normal == Vec2{} ? leaves_at_once : exit <= 0) ||
      (solid.one_way && entry.normal != top.normal))
    return std::nullopt;
  if (entry.normal != Vec2{}) entry.normal = entry.normal * (1 / std::sqrt(dot(entry.normal, entry.normal)));
  return entry;
}

} // namespace

std::optional<RayHit> World::cast_ray(Vec2 from, Vec2 to) const {
  const Vec2 way = to - from;
  const double length = std::abs(way.x) + std::abs(way.y);
  if (!(length + std::abs(from.x) + std::abs(from.y) < 1e10)) return std::nullopt;
  const Solids solids{*this};
  std::optional<RayHit> hit;
  double nearest = 1;
  const auto try_solid = [&](const Solid& solid, PartId id) {
    const std::optional<Entry> entry = entry_into(solid, from, way);
    if (!entry || (hit && entry->along >= nearest)) return;
    nearest = entry->along;
    hit = RayHit{from + way * nearest, entry->normal, solids.part_of(id)};
  };
  constexpr double far_off = 1e11;
  const Box& limits = solids.terrain().limits;
  if (std::isfinite(limits.left)) try_solid({{-far_off, -far_off, limits.left, far_off}}, level_edge);
  if (std::isfinite(limits.right)) try_solid({{limits.right, -far_off, far_off, far_off}}, level_edge);
  // A tile's length at a time, so that the cost goes with the way to the hit and not with the area that it spans.
  const double piece = std::max(tile_size / std::max(length, tile_size), 1e-5);
  for (int count = 0; count * piece <= nearest; ++count) {
    const Box area = around(point_box(from + way * (count * piece)), point_box(from + way * ((count + 1) * piece)));
    solids.for_each(area.grown(grain, grain), try_solid);
  }
  return hit;
}

} // namespace hangtime
