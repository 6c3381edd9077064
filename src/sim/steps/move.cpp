// The velocity moves the box: sideways first, then up or down.
#include "sim/tick.hpp"

namespace hangtime {

/// Impulses and the strongest winds would pile up without end where there is no friction.
constexpr double speed_limit = 25'000;

/// Takes only as much as pushes into the wall, or a wind would pin a player who walks away from it.
static void stop_at_wall(Player& player, double towards) {
  const double own_away = player.velocity.x * towards < 0 ? player.velocity.x : 0;
  const double wind_away = player.wind_speed * towards < 0 ? player.wind_speed : 0;
  player.velocity.x = own_away - wind_away;
  player.wind_speed = wind_away - own_away;
}

static void move_sideways(Player& player, Tick& tick) {
  player.velocity.x = std::clamp(player.velocity.x, -speed_limit, speed_limit);
  player.wind_speed = std::clamp(player.wind_speed, -speed_limit, speed_limit);
  const bool rising = player.velocity.y < 0;
  const double dx = to_grain((player.velocity.x + player.wind_speed) * tick.dt);
  // A rising player may clear the ledge unaided, and must never be pulled down to a slope.
  const double ledge_nudge = rising ? 0 : tick.tuning.jump_ledge_nudge;
  const bool hug_ground = player.grounded && !rising;
  if (tick.collider.go_sideways(player.position, dx, hug_ground, ledge_nudge)) return;
  stop_at_wall(player, dx);
  tick.causes.wall_side = sign(dx);
  tick.causes.wall_met_at = player.position;
}

/// Corner correction: a head that barely clips a ceiling's end is moved round it.
static bool slip_past_corner(Player& player, const Tick& tick, const Ceiling& ceiling, double rise) {
  const Box body = tick.collider.body(player.position);
  const double to_left = ceiling.left - body.right;
  const double to_right = ceiling.right - body.left;
  const double dx = biased_x(player) < (ceiling.left + ceiling.right) / 2 ? to_left : to_right;
  if (std::abs(dx) > tick.tuning.jump_corner_correction) return false;
  Vec2 aside = player.position;
  if (!tick.collider.go_sideways(aside, dx, false) || tick.collider.ceiling_above(aside, rise - grain)) return false;
  player.position = aside - Vec2{0, rise};
  return true;
}

static void move_up(Player& player, const Tick& tick, double rise) {
  stand_on(player, std::nullopt);
  // A head that ends up just touching has hit nothing yet.
  const auto ceiling = tick.collider.ceiling_above(player.position, rise - grain);
  if (!ceiling) {
    player.position.y -= rise;
  } else if (!slip_past_corner(player, tick, *ceiling, rise)) {
    player.position.y -= ceiling->distance;
    player.velocity.y = 0;
  }
}

static void land(Player& player, Tick& tick, const Floor& floor) {
  set_flight(player, Flight::not_a_jump);
  player.climbing = false;
  player.timers.wall_lock = 0;
  // Hand back the speed that moving ground is about to supply, or each hop on it would add more.
  player.carry = velocity_of(floor, tick);
  if (player.velocity.x * player.carry.x > 0)
    player.velocity.x = approach(player.velocity.x, 0, std::abs(player.carry.x));
  tick.events.add(Event::land);
}

static void move_down(Player& player, Tick& tick, double drop) {
  const auto floor = tick.collider.floor_below(player.position, drop);
  player.position.y = floor ? floor->y : player.position.y + drop;
  if (fly_off_ramp(player, tick, floor)) return;
  if (floor && !player.grounded) {
    if (bounce(player, tick, *floor)) return;
    land(player, tick, *floor);
  }
  stand_on(player, floor);
  if (!floor) return;
  player.velocity.y = 0;
  refill_abilities(player);
}

/// The ledge nudge for a top that has no side to run into: as the feet come in over its end, or peak just short of it.
static void nudge_onto_one_way(Player& player, const Tick& tick, Vec2 from) {
  const Vec2 lifted = player.position - Vec2{0, to_grain(tick.tuning.jump_ledge_nudge)};
  const auto top = tick.collider.floor_below(lifted, player.position.y - lifted.y - grain);
  if (!top || !tick.collider.fits({lifted.x, top->y})) return;
  const bool was_under_it = tick.collider.floor_below({from.x, lifted.y}, from.y - lifted.y - grain).has_value();
  if (!was_under_it || player.last_vy < 0) player.position.y = top->y;
}

Path move(Player& player, Tick& tick) {
  const Vec2 from = player.position;
  const bool airborne = !player.grounded;
  move_sideways(player, tick);
  if (tick.tuning.jump_nudge_one_way && airborne && player.velocity.y >= 0 && !player.climbing)
    nudge_onto_one_way(player, tick, from);
  const Vec2 bend = player.position;
  const double dy = to_grain(player.velocity.y * tick.dt);
  if (player.velocity.y < 0) {
    move_up(player, tick, -dy);
  } else {
    move_down(player, tick, dy);
  }
  return {.from = from, .bend = bend, .was_a_fall = airborne && player.position.y > from.y};
}

} // namespace hangtime
