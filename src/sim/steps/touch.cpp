// What the player met on the way: spikes, pickups, springs, walkers and the goal.
#include "sim/physics/arc.hpp"
#include "sim/tick.hpp"

#include <tuple>
#include <utility>

namespace hangtime {

/// Of two touched at once, the one already in use stays; otherwise the nearer wins.
static bool is_better_checkpoint(Vec2 one, Vec2 other, const State& state) {
  const auto rank = [&](Vec2 foot) {
    return std::tuple{foot != state.respawn_point, std::abs(foot.x - biased_x(state.player)), foot.y};
  };
  return rank(one) < rank(other);
}

/// Whether the player stands, on ground that stays put, in another room than the one that a death would lead to.
static bool has_entered(const Box& room, const State& state) {
  const auto holds = [&](Vec2 feet) { return room.contains(feet - Vec2{0, 1}); };
  const Player& player = state.player;
  return player.grounded && player.platform == no_object && holds(player.position) && !holds(state.respawn_point);
}

static void enter_zones(State& state, Tick& tick, const Box& body) {
  PartId hazard = no_object, goal = no_object, checkpoint = no_object;
  Vec2 checkpoint_foot;
  bool entered_room = false;
  tick.terrain.for_each_zone(body, [&](const Zone& zone, PartId id) {
    if (zone.kind == Zone::Kind::hazard) hazard = id;
    if (zone.kind == Zone::Kind::goal) goal = id;
    if (zone.kind == Zone::Kind::room && has_entered(zone.box, state)) entered_room = true;
    if (zone.kind == Zone::Kind::checkpoint &&
        (checkpoint == no_object || is_better_checkpoint(foot_of(zone.box), checkpoint_foot, state))) {
      checkpoint = id;
      checkpoint_foot = foot_of(zone.box);
    }
    if (zone.kind == Zone::Kind::gem && !state.gone[tick.terrain.gone_bit(id)]) {
      state.gone[tick.terrain.gone_bit(id)] = true;
      tick.events.add(Event::gem);
      tick.causes.zone = id;
    }
  });
  if (entered_room && checkpoint == no_object && hazard == no_object) state.respawn_point = state.player.position;
  if (checkpoint != no_object && checkpoint_foot != state.respawn_point) {
    state.respawn_point = checkpoint_foot;
    tick.events.add(Event::checkpoint);
    tick.causes.zone = checkpoint;
  }
  if (goal != no_object) {
    state.finished = true;
    tick.events.add(Event::goal);
    tick.causes.zone = goal;
  } else if (hazard != no_object && !tick.tuning.respawn_no_death) {
    die(state.player, tick);
    tick.causes.zone = hazard;
  }
}

bool spring_up(Player& player, Tick& tick, double height) {
  const double speed = speed_to_reach(height, tick.physics);
  if (rise_speed(player, tick) >= speed) return false;
  launch(player, -speed, Flight::not_a_jump);
  refill_abilities(player);
  tick.events.add(Event::spring);
  return true;
}

static void hit_springs(Player& player, Tick& tick, const Box& body, const Path& path) {
  tick.terrain.for_each<Spring>(body, [&](const Spring& spring, int index) {
    const bool on_the_way_out = player.velocity.y < 0 && overlap(spring.box, tick.collider.body(path.from));
    if (on_the_way_out || !overlap(spring.box, body)) return;
    const double still_to_rise = spring.height - (spring.box.bottom - player.position.y);
    if (spring_up(player, tick, still_to_rise)) tick.causes.spring = id_of_still_object(index);
  });
}

static void take_pickups(State& state, Tick& tick, const Box& body) {
  tick.terrain.for_each<Pickup>(body, [&](const Pickup& pickup, int) {
    if (!state.lacking.has(pickup.gives) || !overlap(pickup.box, body)) return;
    state.lacking = state.lacking.without({pickup.gives});
    tick.events.add(Event::pickup);
  });
}

static void touch_at(State& state, Tick& tick, const Path& path, Vec2 feet) {
  if (state.player.dead || state.finished) return;
  const Box body = tick.collider.body(feet);
  hit_springs(state.player, tick, body, path);
  meet_walkers(state, tick, body, path);
  if (state.player.dead) return;
  take_pickups(state, tick, body);
  enter_zones(state, tick, body);
}

static double length_of(Vec2 leg) { return std::max(std::abs(leg.x), std::abs(leg.y)); }

/// Looks at every stride, so that no speed skips anything and the first thing met acts first.
static void touch_along(State& state, Tick& tick, const Path& path, Vec2 from, Vec2 to) {
  if (!tick.terrain.may_be_touched(around(tick.collider.body(from), tick.collider.body(to)))) return;
  const int strides = static_cast<int>(length_of(to - from) / longest_stride) + 1;
  for (int stride = 1; stride < strides; ++stride)
    touch_at(state, tick, path, from + to_grain((to - from) * stride * (1.0 / strides)));
  touch_at(state, tick, path, to);
}

/// For a player who cannot die: back up past the last checkpoint, and at least `least`.
static void rescue(State& state, Tick& tick, double least) {
  const double height = std::max(state.player.position.y - state.respawn_point.y + tick.tuning.jump_height, least);
  launch(state.player, -speed_to_reach(height, tick.physics), Flight::not_a_jump);
  refill_abilities(state.player);
  tick.events.add(Event::spring);
}

static void meet_the_pit(State& state, Tick& tick) {
  Player& player = state.player;
  const double bottom = tick.terrain.limits.bottom;
  if (!tick.tuning.respawn_no_death) {
    if (tick.collider.body(player.position).top > bottom) die(player, tick);
  } else if (player.position.y > bottom) {
    // Rescued before they can steer under the level.
    player.position = tick.collider.nearest_free_place({player.position.x, bottom});
    rescue(state, tick, bottom - state.respawn_point.y + tick.tuning.jump_height);
  }
}

static void leap_out_of_spikes(State& state, Tick& tick, Vec2 from) {
  const bool may = tick.tuning.respawn_spikes_throw && tick.tuning.respawn_no_death && tick.events.has(Event::jump);
  if (may && has_hazard(tick.terrain, tick.collider.body(from))) rescue(state, tick, 2 * tick.tuning.jump_height);
}

void touch_objects(State& state, Tick& tick, Vec2 carried_from, const Path& path) {
  // A leg no longer than a stride hides nothing, so it is joined to the next.
  Vec2 from = carried_from;
  const auto touch_up_to = [&](Vec2 to) {
    if (length_of(to - from) > longest_stride) touch_along(state, tick, path, std::exchange(from, to), to);
  };
  touch_up_to(path.from);
  touch_up_to(path.bend);
  touch_along(state, tick, path, from, state.player.position);
  if (state.player.dead || state.finished) return;
  leap_out_of_spikes(state, tick, path.from);
  meet_the_pit(state, tick);
}

} // namespace hangtime
