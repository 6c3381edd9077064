// Platforms and conveyors move the player by a swept displacement, and leave the velocity alone.
#include "sim/tick.hpp"

namespace hangtime {

/// How far a platform moves in this tick, or else a conveyor.
static Vec2 displacement_of(int platform, Surface surface, const Tick& tick) {
  if (platform != no_object) {
    const Patrol& patrol = std::get<Platform>(tick.terrain.plan.objects[platform]).patrol;
    return foot_of(patrol.at(tick.end_time)) - foot_of(patrol.at(tick.start_time));
  }
  const double belt = to_grain(tick.tuning.conveyor_speed * tick.dt);
  if (surface == Surface::conveyor_left) return {-belt, 0};
  if (surface == Surface::conveyor_right) return {belt, 0};
  return {};
}

static void be_carried(Player& player, const Tick& tick) {
  const Vec2 by = displacement_of(player.platform, player.surface, tick);
  const Vec2 from = player.position;
  if (by != Vec2{}) {
    const Collider others = tick.collider.ignoring(player.platform);
    others.go_sideways(player.position, by.x, player.platform == no_object);
    others.go_vertically(player.position, by.y);
  }
  player.carry = Vec2{player.position.x - from.x, by.y} * tick.tuning.tick_rate;
}

/// How far the player must move to stay on the side of a platform where they were before it moved.
static Vec2 push_from(const Platform& platform, const Tick& tick, const Box& before, const Box& body) {
  const Box was = platform.patrol.at(tick.start_time);
  const Box now = platform.patrol.at(tick.end_time);
  const bool in_line = overlap_in_x(body, now);
  if (before.bottom <= was.top) return {0, in_line ? std::min(now.top - body.bottom, 0.0) : 0};
  if (platform.one_way) return {};
  if (before.top >= was.bottom) return {0, in_line ? std::max(now.bottom - body.top, 0.0) : 0};
  if (!overlap_in_y(body, now)) return {};
  if (before.left >= was.right) return {std::max(now.right - body.left, 0.0), 0};
  return {std::min(now.left - body.right, 0.0), 0};
}

/// Returns false if there was no room to give way.
static bool be_pushed(Player& player, const Tick& tick, Vec2 push, int platform) {
  const Collider others = tick.collider.ignoring(platform);
  const bool gave_way_in_x = others.go_sideways(player.position, push.x, player.grounded);
  const bool gave_way_in_y = others.go_vertically(player.position, push.y);
  // A lift that overtakes a slowly rising player has caught them.
  if (push.y < 0 && player.velocity.y > displacement_of(platform, Surface::plain, tick).y * tick.tuning.tick_rate) {
    player.velocity.y = std::max(player.velocity.y, 0.0);
  }
  return gave_way_in_x && gave_way_in_y;
}

Vec2 velocity_of(const Floor& floor, const Tick& tick) {
  return displacement_of(floor.platform, floor.surface, tick) * tick.tuning.tick_rate;
}

void ride(Player& player, Tick& tick) {
  const Box before = tick.collider.body(player.position);
  if (player.grounded) be_carried(player, tick);

  bool near_a_platform = false;
  bool squeezed = false;
  const Box area = around(before, tick.collider.body(player.position));
  tick.terrain.for_each<Platform>(area, [&](const Platform& platform, int index) {
    near_a_platform = true;
    const Vec2 push = push_from(platform, tick, before, tick.collider.body(player.position));
    if (push != Vec2{} && !be_pushed(player, tick, push, index) && !platform.one_way) squeezed = true;
  });
  const bool crushed = squeezed || (near_a_platform && !tick.collider.fits(player.position));
  if (crushed && tick.tuning.respawn_no_death) {
    player.position = tick.collider.nearest_free_place(player.position);
    stand_on(player, std::nullopt);
  } else if (crushed) {
    tick.events.add(Event::crush);
    die(player, tick);
  }
}

} // namespace hangtime
