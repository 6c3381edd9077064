// The velocity moves the box: sideways first, then up or down.
#include "tick.hpp"

namespace hangtime {
namespace {

/// Impulses can pile up where there is no friction. Nothing that a file sets comes near this.
constexpr double speed_limit = 25'000;

void move_sideways(Player& player, const Tick& tick) {
  player.velocity.x = std::clamp(player.velocity.x, -speed_limit, speed_limit);
  player.drift = std::clamp(player.drift, -speed_limit, speed_limit);
  const bool rising = player.velocity.y < 0;
  const double dx = to_grain((player.velocity.x + player.drift) * tick.dt);
  // A rising player may clear the ledge unaided, and must never be pulled down to a slope.
  const double nudge = rising ? 0 : tick.tuning.jump_ledge_nudge;
  const Slide slide = tick.collider.slide(player.position, dx, player.grounded && !rising, nudge);
  player.position = slide.feet;
  if (slide.blocked) player.velocity.x = player.drift = 0;
}

/// Corner correction: a head that barely clips a ceiling's end is moved round it.
bool slip_past_corner(Player& player, const Tick& tick, const Ceiling& ceiling, double rise) {
  const Box body = tick.collider.body(player.position);
  const double to_left = ceiling.left - body.right;
  const double to_right = ceiling.right - body.left;
  const double dx = leaning_x(player) < (ceiling.left + ceiling.right) / 2 ? to_left : to_right;
  if (std::abs(dx) > tick.tuning.jump_corner_correction) return false;
  const Slide aside = tick.collider.slide(player.position, dx, false);
  if (aside.blocked || tick.collider.ceiling_above(aside.feet, rise - grain)) return false;
  player.position = aside.feet - Vec2{0, rise};
  return true;
}

void move_up(Player& player, const Tick& tick, double rise) {
  stand_on(player, std::nullopt);
  const auto ceiling = tick.collider.ceiling_above(player.position, rise - grain);
  if (!ceiling) {
    player.position.y -= rise;
  } else if (!slip_past_corner(player, tick, *ceiling, rise)) {
    player.position.y -= ceiling->distance;
    player.velocity.y = 0;
  }
}

void land(Player& player, Tick& tick, const Floor& floor) {
  player.flight = Flight::free;
  player.climbing = false;
  player.timers.wall_lock = 0;
  // Hand back the speed that moving ground is about to supply, or each hop on it would add more.
  player.carry = velocity_of(floor, tick);
  if (player.velocity.x * player.carry.x > 0)
    player.velocity.x = approach(player.velocity.x, 0, std::abs(player.carry.x));
  tick.events.add(Event::land);
}

void move_down(Player& player, Tick& tick, double drop) {
  const auto floor = tick.collider.floor_below(player.position, drop);
  player.position.y = floor ? floor->y : player.position.y + drop;
  if (floor && !player.grounded) {
    if (bounce(player, tick, *floor)) return;
    land(player, tick, *floor);
  }
  stand_on(player, floor);
  if (!floor) return;
  player.velocity.y = 0;
  refill_abilities(player);
}

} // namespace

Path move(Player& player, Tick& tick) {
  const Vec2 from = player.position;
  const bool airborne = !player.grounded;
  move_sideways(player, tick);
  const Vec2 corner = player.position;
  const double dy = to_grain(player.velocity.y * tick.dt);
  if (player.velocity.y < 0) {
    move_up(player, tick, -dy);
  } else {
    move_down(player, tick, dy);
  }
  return {from, corner, player.position, airborne};
}

} // namespace hangtime
