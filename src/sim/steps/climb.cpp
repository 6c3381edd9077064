#include "sim/tick.hpp"

namespace hangtime {

/// The ladder behind the upright line through the middle of the player, from `top` to `bottom`.
static std::optional<Box> ladder_at(const Tick& tick, double x, double top, double bottom) {
  std::optional<Box> found;
  tick.terrain.for_each_zone({x - grain, top, x + grain, bottom}, [&](const Zone& zone, PartId) {
    if (zone.kind == Zone::Kind::ladder) found = around(found.value_or(zone.box), zone.box);
  });
  return found;
}

static bool wants_to_grab(const Player& player, const Tick& tick) {
  // Holding up must not snatch back a player who has just jumped off.
  const bool leaping = player.velocity.y < 0 && player.flight != Flight::not_a_jump;
  return tick.intent.y != 0 && !leaping && !player.dashing;
}

/// A ladder's top is one-way ground, and down leads through it.
static bool step_down_onto_ladder(Player& player, const Tick& tick) {
  const Vec2 just_below = player.position + Vec2{0, grain};
  if (!ladder_at(tick, just_below.x, player.position.y, just_below.y) || !tick.collider.fits(just_below)) return false;
  player.position = just_below;
  return true;
}

/// With no direction held, slip in line with the ladder, so that the shaft's rim does not catch.
static double sideways_speed(const Player& player, const Tick& tick, const Box& ladder) {
  const double speed = tick.tuning.ladder_speed;
  if (tick.intent.x != 0) return tick.intent.x * speed;
  return std::clamp((ladder.middle().x - player.position.x) / tick.dt, -speed, speed);
}

/// At the top the feet are already on ground, and a jump on this very tick must find it.
static void let_go(Player& player, const Tick& tick) {
  player.climbing = false;
  player.velocity.y = std::max(player.velocity.y, 0.0);
  stand_on(player, tick.collider.floor_below(player.position, 0));
}

void climb(Player& player, Tick& tick) {
  if (!player.climbing && !wants_to_grab(player, tick)) return;
  if (player.grounded && tick.intent.y > 0 && !step_down_onto_ladder(player, tick)) return;

  const Box body = tick.collider.body(player.position);
  const auto ladder = ladder_at(tick, player.position.x, body.top, body.bottom);
  if (!ladder) {
    if (player.climbing) let_go(player, tick);
    return;
  }
  player.climbing = true;
  set_flight(player, Flight::not_a_jump);
  player.carry = {};
  stand_on(player, std::nullopt);
  refill_abilities(player);
  // Stop with the feet level with the top, rather than hop over it.
  const double to_the_top = (ladder->top - body.bottom) / tick.dt;
  player.velocity = {sideways_speed(player, tick, *ladder),
                     std::max(tick.intent.y * tick.tuning.ladder_speed, to_the_top)};
}

} // namespace hangtime
