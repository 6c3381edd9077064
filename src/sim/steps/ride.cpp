// Platforms and conveyors move the player by a swept displacement, and leave the velocity alone.
#include "sim/tick.hpp"

#include <utility>

namespace hangtime {

/// How far a conveyor carries in this tick.
static double belt_of(Surface surface, const Tick& tick) {
  if (surface != Surface::conveyor_left && surface != Surface::conveyor_right) return 0;
  return to_grain(tick.tuning.conveyor_speed * tick.dt) * (surface == Surface::conveyor_left ? -1 : 1);
}

/// The one that the last tick ended on, unless the level or the caller's list has changed since.
static std::optional<Mover> mover_underfoot(Player& player, const Tick& tick) {
  if (player.platform == no_object) return std::nullopt;
  const Box body = tick.collider.body(player.position);
  const auto holds_up = [&](const Mover& mover) {
    return overlap_in_x(mover.was.box, body) && std::abs(top_under(mover.was, body) - body.bottom) <= mover.slack;
  };
  std::optional<Mover> found = tick.collider.solids().mover(player.platform, tick.start_time);
  if (found && holds_up(*found)) return found;
  player.platform = no_object;
  tick.collider.solids().for_each_mover(body, tick.start_time, [&](const Mover& mover, PartId id) {
    if (holds_up(mover)) player.platform = id;
  });
  return tick.collider.solids().mover(player.platform, tick.start_time);
}

static void be_carried(Player& player, const Tick& tick) {
  const Vec2 from = player.position;
  Vec2 by{belt_of(player.surface, tick), 0};
  const std::optional<Mover> mover = mover_underfoot(player, tick);
  if (mover) {
    by.x += mover->moved().x;
    by.y = top_under(mover->now, tick.collider.body(from + by)) - from.y;
  }
  if (by != Vec2{}) {
    const Collider others = tick.collider.ignoring(player.platform);
    others.go_sideways(player.position, by.x, !mover);
    others.go_vertically(player.position, by.y);
  }
  player.carry = Vec2{player.position.x - from.x, mover ? mover->moved().y : 0} * tick.tuning.tick_rate;
}

/// How far the player must move to stay on the side of a mover where they were before it moved.
static Vec2 push_from(const Mover& mover, const Box& before, const Box& body) {
  Box was = mover.was.box;
  Box now = mover.now.box;
  was.top = top_under(mover.was, before);
  now.top = top_under(mover.now, body);
  was = was.grown(-mover.slack, -mover.slack);
  const bool in_line = overlap_in_x(body, now);
  const Vec2 up{0, std::min(now.top - body.bottom, 0.0)};
  const Vec2 down{0, std::max(now.bottom - body.top, 0.0)};
  if (before.bottom <= was.top) return in_line ? up : Vec2{};
  if (mover.now.one_way) return {};
  if (before.top >= was.bottom) return in_line ? down : Vec2{};
  if (!overlap_in_y(body, now)) return {};
  if (before.left >= was.right) return {std::max(now.right - body.left, 0.0), 0};
  return {before.right <= was.left ? std::min(now.left - body.right, 0.0) : 0, 0};
}

/// Returns false if there was no room to give way.
static bool be_pushed(Player& player, const Tick& tick, Vec2 push, const Mover& mover, PartId id) {
  const Collider others = tick.collider.ignoring(id);
  const bool gave_way_in_x = others.go_sideways(player.position, push.x, player.grounded);
  const bool gave_way_in_y = others.go_vertically(player.position, push.y);
  // A lift that overtakes a slowly rising player has caught them.
  if (push.y < 0 && player.velocity.y > mover.moved().y * tick.tuning.tick_rate) {
    player.velocity.y = std::max(player.velocity.y, 0.0);
  }
  return gave_way_in_x && gave_way_in_y;
}

Vec2 velocity_of(const Floor& floor, const Tick& tick) {
  const std::optional<Mover> mover = tick.collider.solids().mover(floor.id, tick.start_time);
  return (Vec2{belt_of(floor.surface, tick), 0} + (mover ? mover->moved() : Vec2{})) * tick.tuning.tick_rate;
}

static void give_way_to_movers(Player& player, Tick& tick, const Box& before) {
  PartId nearby = no_object;
  PartId squeezing = no_object;
  const Box area = around(before, tick.collider.body(player.position));
  tick.collider.solids().for_each_mover(area, tick.start_time, [&](const Mover& mover, PartId id) {
    const Vec2 push = push_from(mover, before, tick.collider.body(player.position));
    if (nearby == no_object || overlap(mover.now.box, tick.collider.body(player.position))) nearby = id;
    if (push != Vec2{} && !be_pushed(player, tick, push, mover, id) && !mover.now.one_way) squeezing = id;
  });
  const bool crushed = squeezing != no_object || (nearby != no_object && !tick.collider.fits(player.position));
  if (crushed && tick.tuning.respawn_no_death) {
    // Out through the crusher, never through a wall. Until there is room for that, it passes over the player.
    const Vec2 from = std::exchange(player.position, tick.collider.nearest_way_out(player.position));
    if (player.position != from || squeezing != no_object) stand_on(player, std::nullopt);
  } else if (crushed) {
    tick.events.add(Event::crush);
    tick.causes.crusher = squeezing != no_object ? squeezing : nearby;
    die(player, tick);
  }
}

void ride_platforms(Player& player, Tick& tick) {
  const Vec2 from = player.position;
  if (player.grounded) be_carried(player, tick);
  if (tick.collider.solids().may_have_movers()) give_way_to_movers(player, tick, tick.collider.body(from));
}

} // namespace hangtime
