// What can be done with a state between ticks: start it, ask it, and keep it true through edits.
#include "hangtime/actions.hpp"
#include "sim/tick.hpp"

#include <utility>

namespace hangtime {

State start_state(const Level& level, const Physics& physics) {
  State state;
  state.tick_rate = static_cast<std::uint16_t>(physics.tuning().tick_rate);
  state.respawn_point = level.plan().start.value_or(Vec2{});
  state.lacking = Terrain::of(level).withheld;
  place(level, physics, state, state.respawn_point);
  return state;
}

void place(const Level& level, const Physics& physics, State& state, Vec2 feet) {
  place(level, physics, state, feet, {});
}
void settle(const Level& level, const Physics& physics, State& state) { settle(level, physics, state, {}); }

void place(const Level& level, const Physics& physics, State& state, Vec2 feet, MovingSolids solids) {
  state.player = player_at(feet, 1, {{level, state.time, solids, &state}, Collider::shape_of(physics.tuning())});
  state.finished = false;
}

void settle(const Level& level, const Physics& physics, State& state, MovingSolids solids) {
  state.gone &= Terrain::of(level).removables.in_use;
  Player& player = state.player;
  const int old_rate = std::max<int>(state.tick_rate, 1);
  const int new_rate = physics.tuning().tick_rate;
  // Rounding up keeps a running timer running.
  const auto rescale = [&](Timers::Count& timer) {
    timer = static_cast<Timers::Count>((timer * new_rate + old_rate - 1) / old_rate);
  };
  player.timers.for_each(rescale);
  rescale(state.ice_timer);
  if (!chase_in(level, state)) state.chaser = no_object;
  state.tick_rate = static_cast<std::uint16_t>(new_rate);
  if (player.dead || state.finished) return;

  const Collider collider{{level, state.time, solids, &state}, Collider::shape_of(physics.tuning(), player.crouching)};
  const bool in_crusher = physics.tuning().respawn_no_death && collider.is_inside_only_movers(player.position);
  player.position =
      in_crusher ? collider.nearest_way_out(player.position) : collider.nearest_free_place(player.position);
  if (player.grounded) stand_on(player, collider.floor_below(player.position, 0));
}

void carry_over(const Level& before, const Level& after, State& state) {
  const std::vector<Box>& old_things = Terrain::of(before).removables.boxes;
  const std::vector<Box>& new_things = Terrain::of(after).removables.boxes;
  const auto was_gone = std::exchange(state.gone, {});
  for (std::size_t bit = 0; bit < old_things.size(); ++bit) {
    if (!was_gone[bit]) continue;
    std::size_t same = 0;
    while (same < new_things.size() && (state.gone[same] || new_things[same] != old_things[bit])) ++same;
    if (same < new_things.size()) state.gone[same] = true;
  }

  bool checkpoint_remains = false;
  Terrain::of(after).for_each_zone(point_box(state.respawn_point).grown(1, 1), [&](const Zone& zone, PartId) {
    if (zone.kind == Zone::Kind::checkpoint && foot_of(zone.box) == state.respawn_point) checkpoint_remains = true;
  });
  if (!checkpoint_remains) state.respawn_point = after.plan().start.value_or(Vec2{});
  const Flags<Ability> found = Terrain::of(before).withheld.without(state.lacking);
  state.lacking = Terrain::of(after).withheld.without(found);
  state.cracking.reset();
  // The index may now be another object's; `settle` finds the ground again.
  state.player.platform = no_object;
}

static bool is_bit_gone(const Level& level, const State& state, std::size_t bit) {
  return Terrain::of(level).removables.ice[bit] ? state.is_ice_broken(bit) : state.gone[bit];
}

Taken taken_by(const Level& level, const State& state) { return state.gone & ~Terrain::of(level).removables.ice; }

void set_taken(const Level& level, State& state, const Taken& taken) {
  const Taken& ice = Terrain::of(level).removables.ice;
  state.gone = (taken & ~ice) | (state.gone & ice);
}

bool is_gone(const Level& level, const State& state, int column, int row) {
  const TileGrid::Cell cell = Terrain::of(level).tiles.cell(column, row);
  return cell.has_bit() && is_bit_gone(level, state, cell.number);
}

bool is_gone(const Level& level, const State& state, std::size_t object) {
  if (const auto* pickup = std::get_if<Pickup>(&level.plan().objects.at(object)))
    return !state.lacking.has(pickup->gives);
  const std::size_t bit = Terrain::of(level).gone_bits[object];
  return bit != no_bit && is_bit_gone(level, state, bit);
}

std::size_t gems_taken(const Level& level, const State& state) {
  return (state.gone & Terrain::of(level).removables.gems).count();
}

bool is_cracking(const Level& level, const State& state, int column, int row) {
  const TileGrid::Cell cell = Terrain::of(level).tiles.cell(column, row);
  return cell.has_bit() && state.cracking == static_cast<std::uint16_t>(cell.number);
}

bool has_ability(const Physics& physics, const State& state, Ability ability) {
  return (ability == Ability::dash ? physics.tuning().dash_enabled : physics.tuning().wall_enabled) &&
         !state.lacking.has(ability);
}

std::optional<std::pair<Chaser, Box>> chase_in(const Level& level, const State& state) {
  const Chaser* chaser = Terrain::of(level).chaser(state.chaser);
  return chaser != nullptr ? std::optional{std::pair{*chaser, chaser->filled(state.chased)}} : std::nullopt;
}

std::vector<Gem> gems_of(const Level& level) {
  const Removables& removables = Terrain::of(level).removables;
  std::vector<Gem> gems;
  for (std::size_t bit = 0; bit < removables.boxes.size(); ++bit) {
    if (removables.gems[bit]) gems.push_back({removables.boxes[bit], bit});
  }
  return gems;
}

Vec2 respawn_place(const Level& level, const Physics& physics, Vec2 respawn_point) {
  return safe_respawn({{level, 0}, Collider::shape_of(physics.tuning())}, respawn_point, 1);
}

Box Player::body(const Physics& physics) const {
  return Collider::shape_of(physics.tuning(), crouching).moved(position);
}

Box body_of(const Physics& physics, Vec2 feet) { return Collider::shape_of(physics.tuning()).moved(feet); }

} // namespace hangtime
