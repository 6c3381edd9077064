#include "sim/world/solids.hpp"

namespace hangtime {

Solids::Solids(const World& world) : Solids(*world.level_, world.time_, world.solids_) {
  if (world.left_out_) ignored_ = id_of_moving_solid(*world.left_out_);
}

Part Solids::part_of(PartId id) const {
  if (id == no_object) return {};
  if (id == level_edge) return {Part::Kind::edge};
  const int index = index_of(id);
  if (is_tile(id)) return {Part::Kind::tile, -1, index % terrain_->plan.columns, index / terrain_->plan.columns};
  return {is_moving_solid(id) ? Part::Kind::moving_solid : Part::Kind::object, index};
}

std::optional<Mover> Solids::mover(PartId id, double start_time) const {
  if (id < 0) return std::nullopt;
  const auto index = static_cast<std::size_t>(index_of(id));
  if (is_moving_solid(id)) return index < given_.size() ? std::optional{mover_of(given_[index])} : std::nullopt;
  const std::vector<Object>& objects = terrain_->plan.objects;
  const Platform* platform = index < objects.size() ? std::get_if<Platform>(&objects[index]) : nullptr;
  return platform != nullptr ? std::optional{mover_of(*platform, start_time)} : std::nullopt;
}

/// What `Level` would refuse is repaired here, because a tick cannot fail.
Solid Solids::made_legal(Solid solid) {
  constexpr double farthest = 1e9;
  const Box& box = solid.box;
  solid.box = to_grain(Box{std::max(box.left, -farthest), std::max(box.top, -farthest), std::min(box.right, farthest),
                           std::min(box.bottom, farthest)});
  const auto legal = [&](double drop) { return drop > 0 ? to_grain(std::min({drop, box.width(), box.height()})) : 0; };
  solid.left_drop = legal(solid.left_drop);
  solid.right_drop = solid.left_drop > 0 ? 0 : legal(solid.right_drop);
  return solid;
}

Mover Solids::mover_of(const MovingSolid& given) {
  const Solid now = made_legal(given.solid);
  Solid was = now;
  was.box = now.box.moved(made_finite(given.moved) * -1);
  return {was, now, 1.0 / 128};
}

} // namespace hangtime
