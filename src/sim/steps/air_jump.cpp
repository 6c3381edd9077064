// A press with no ground underfoot: a jump off a wall, off a ledge that was only just left, or off thin air.
#include "sim/tick.hpp"

namespace hangtime {

static bool double_jump(Player& player, Tick& tick) {
  if (player.air_jumps_used >= tick.tuning.jump_air_jumps) return false;
  ++player.air_jumps_used;
  start_midair_jump(player, tick);
  tick.events.add(Event::air_jump);
  return true;
}

void jump_in_air(Player& player, Tick& tick) {
  if (!has_buffered_jump(player) || waits_for_floor(player, tick)) return;
  if (wall_jump(player, tick) || late_ledge_jump(player, tick) || double_jump(player, tick))
    use_buffered_jump(player, tick);
}

} // namespace hangtime
