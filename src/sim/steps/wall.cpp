#include "sim/tick.hpp"

namespace hangtime {

/// Found by going there, so that a face buried behind a slope is no wall.
static bool wall_within(const Player& player, const Tick& tick, int side, double reach) {
  Vec2 feet = player.position;
  tick.collider.go_sideways(feet, side * to_grain(reach), false);
  const auto wall = tick.collider.wall_ahead(feet, side, 0);
  return wall && wall->id != level_edge; // The level's sides give no hold.
}

void slide_down_wall(Player& player, const Tick& tick) {
  const bool falling =
      !player.grounded && !player.climbing && !player.hanging && !player.dashing && player.velocity.y > 0;
  player.wall_sliding =
      tick.has_walls() && falling && tick.intent.x != 0 && wall_within(player, tick, tick.intent.x, 0);
  if (player.wall_sliding) player.velocity.y = std::min(player.velocity.y, tick.tuning.wall_slide_speed);
}

/// Just above the floor, a press beside a wall is meant for the floor. It stays in the buffer until then.
bool waits_for_floor(Player& player, const Tick& tick) {
  const Tuning& tuning = tick.tuning;
  if (!tick.has_walls() || tuning.wall_floor_clearance == 0 || player.velocity.y <= 0) return false;
  const auto floor = tick.collider.floor_below(player.position, tuning.wall_floor_clearance);
  if (!floor || has_hazard(tick.terrain, tick.collider.body({player.position.x, floor->y}))) return false;
  if (!wall_within(player, tick, -1, tuning.wall_reach) && !wall_within(player, tick, 1, tuning.wall_reach))
    return false;
  player.timers.jump_buffer = std::max<Timers::Count>(player.timers.jump_buffer, 2);
  return true;
}

bool wall_jump(Player& player, Tick& tick) {
  const Tuning& tuning = tick.tuning;
  if (!tick.has_walls()) return false;
  for (const int side : {player.facing, -player.facing}) {
    if (!wall_within(player, tick, side, tuning.wall_reach)) continue;
    start_midair_jump(player, tick);
    player.velocity.x = -side * tuning.wall_jump_speed;
    player.facing = -side;
    player.timers.wall_lock = tick.ticks_in(tuning.wall_lock_time);
    tick.events.add(Event::wall_jump);
    return true;
  }
  return false;
}

} // namespace hangtime
