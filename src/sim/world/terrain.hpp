// A level by place. Tiles and objects come out as the same few shapes, so no rule of movement needs
// to know which it met.
#pragma once

#include "hangtime/shapes.hpp"
#include "hangtime/spatial_grid.hpp"
#include "sim/world/occupancy.hpp"
#include "sim/world/tile_grid.hpp"

namespace hangtime {

class Terrain {
public:
  explicit Terrain(LevelPlan checked_plan);
  static const Terrain& of(const Level& level) { return *level.terrain_; }

  LevelPlan plan;
  Box bounds;
  /// `bounds`, but without end beyond the open edges.
  Box limits;
  Removables removables;
  TileGrid tiles;
  /// For each of the plan's objects, its bit in `State::gone` or `no_bit`.
  std::vector<std::size_t> gone_bits;
  /// Those that it has a pickup for.
  Flags<Ability> withheld;

  void set_tile(int column, int row, Tile tile);

  [[nodiscard]] bool has_slopes() const { return has_sloped_objects_ || tiles.has_slopes(); }
  /// False if no zone, spring, walker or pickup is ever there.
  [[nodiscard]] bool may_be_touched(const Box& area) const {
    return occupancy_.at(area,
                         Occupancy::zone_tiles | bit_of<Zone> | bit_of<Spring> | bit_of<Walker> | bit_of<Pickup>) != 0;
  }
  [[nodiscard]] bool has_movers() const {
    return (occupancy_.in_level() & (bit_of<Platform> | bit_of<Walker> | bit_of<Chaser>)) != 0;
  }
  [[nodiscard]] bool has_platforms() const { return (occupancy_.in_level() & bit_of<Platform>) != 0; }
  [[nodiscard]] bool is_water(Vec2 point) const { return may_have_water_ && finds_water(point); }
  /// False if nothing is solid there, and no platform ever comes.
  [[nodiscard]] bool may_be_solid(const Box& area) const { return occupancy_.at(area, solid_kinds_) != 0; }
  /// Null if that object is none, as in another level than the state's.
  [[nodiscard]] const Chaser* chaser(int index) const {
    return index >= 0 && index < std::ssize(plan.objects) ? std::get_if<Chaser>(&plan.objects[index]) : nullptr;
  }
  /// Of a gem or thin ice.
  [[nodiscard]] std::size_t gone_bit(PartId id) const {
    return is_tile(id) ? tiles.cell(id).number : gone_bits[index_of(id)];
  }

  /// Calls `visit(object, index)` for each object of one kind that is ever at `area`. For an area
  /// that one tick can cross they come in the plan's order, the same in every part of the level.
  template <class Kind, class Visit> void for_each(const Box& area, Visit visit) const {
    for_each_among<Kind>(occupancy_.at(area, bit_of<Kind>), area, visit);
  }
  template <class Visit> void for_each_of_kind(std::size_t kind, const Box& area, Visit visit) const {
    groups_[kind].places.for_each_near(area, [&](int member) { visit(groups_[kind].objects[member]); });
  }

  /// Calls `visit(solid, id)` for at least every solid at `area`, with platforms where they are at `time`.
  template <class Visit> void for_each_solid(const Box& area, double time, Visit visit) const {
    tiles.for_each_solid(area, visit);
    const Occupancy::Kinds nearby = occupancy_.at(area, solid_kinds_ & ~Occupancy::solid_tiles);
    for_each_among<Solid>(nearby, area,
                          [&](const Solid& solid, int index) { visit(solid, id_of_still_object(index)); });
    for_each_among<Platform>(nearby, area, [&](const Platform& platform, int index) {
      visit(Solid{.box = platform.patrol.at(time), .one_way = platform.one_way}, id_of_platform(index));
    });
    for_each_among<Zone>(nearby, area, [&](const Zone& zone, int index) {
      if (zone.kind == Zone::Kind::ladder) visit(Solid{.box = zone.box, .one_way = true}, id_of_still_object(index));
    });
  }

  /// Calls `visit(zone, id)` for each zone that overlaps `area`, water tiles aside.
  template <class Visit> void for_each_zone(const Box& area, Visit visit) const {
    const Occupancy::Kinds nearby = occupancy_.at(area, Occupancy::zone_tiles | bit_of<Zone>);
    if ((nearby & Occupancy::zone_tiles) != 0) tiles.for_each_zone(area, visit);
    for_each_among<Zone>(nearby, area, [&](const Zone& zone, int index) {
      if (overlap(zone.box, area)) visit(zone, id_of_still_object(index));
    });
  }

private:
  /// The objects of one kind.
  struct Group {
    std::vector<int> objects;
    SpatialGrid places;
  };

  template <class Kind> static constexpr Occupancy::Kinds bit_of = Occupancy::objects_of(Object(Kind{}).index());

  template <class Kind, class Visit> void for_each_among(Occupancy::Kinds nearby, const Box& area, Visit visit) const {
    if ((nearby & bit_of<Kind>) == 0) return;
    for_each_of_kind(Object(Kind{}).index(), area,
                     [&](int index) { visit(std::get<Kind>(plan.objects[index]), index); });
  }
  void note_tile(int column, int row);
  [[nodiscard, gnu::noinline]] bool finds_water(Vec2 point) const;

  Occupancy occupancy_;
  /// Zones too, if one is a ladder.
  Occupancy::Kinds solid_kinds_ = Occupancy::solid_tiles | bit_of<Solid> | bit_of<Platform>;
  std::array<Group, std::variant_size_v<Object>> groups_;
  bool has_sloped_objects_ = false;
  bool may_have_water_ = false;
};

} // namespace hangtime
