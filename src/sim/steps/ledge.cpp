// The ledge grab. As on a ladder, it only sets the velocity, so a ledge that moves is followed and none is clipped
// into.
#include "sim/tick.hpp"

namespace hangtime {

/// How far the pull-up ends over the ledge.
constexpr double foothold = 4;

/// The height of the top of the wall that the player faces, if they could climb up there and stand.
static std::optional<double> ledge_ahead(const Player& player, const Tick& tick) {
  const Collider& collider = tick.collider;
  const auto wall = collider.wall_ahead(player.position, player.facing, 0);
  if (!wall || wall->id == level_edge || collider.ceiling_above(player.position, player.position.y - wall->top - grain))
    return std::nullopt;
  // A slope may rise from the very edge.
  Vec2 on_top{player.position.x, wall->top};
  return collider.go_sideways(on_top, player.facing * foothold, false) ? std::optional{wall->top} : std::nullopt;
}

static bool catches(const Player& player, const Tick& tick, double top) {
  const double head = tick.collider.body(player.position).top;
  return head - top <= tick.tuning.ledge_reach && top - head <= player.velocity.y * tick.dt;
}

static void pull_up(Player& player, const Tick& tick, double top) {
  player.velocity.y = -tick.tuning.ledge_climb_speed;
  if (player.position.y + player.velocity.y * tick.dt > top) return;
  player.position.y = top;
  tick.collider.go_sideways(player.position, player.facing * foothold, false);
  player.velocity = {player.facing * std::min(tick.tuning.ledge_climb_speed, tick.tuning.run_max_speed), 0};
  player.hanging = player.pulling_up = false;
}

void grab_ledge(Player& player, Tick& tick) {
  const bool reaches_out =
      tick.intent.x == player.facing && player.velocity.y > 0 && !player.dashing && !player.climbing;
  if (!player.hanging && !(tick.tuning.ledge_enabled && reaches_out)) return;
  const bool lets_go = !tick.tuning.ledge_enabled || tick.intent.y > 0 || player.crouching || player.is_stunned();
  const std::optional<double> top = lets_go ? std::nullopt : ledge_ahead(player, tick);
  if (!top || (!player.hanging && !catches(player, tick, *top))) {
    if (!player.hanging) return;
    launch(player, 0, Flight::not_a_jump);
    if (!lets_go) player.timers.ledge_coyote = tick.window_of(tick.tuning.jump_coyote_time);
    return;
  }
  if (!player.hanging) {
    set_flight(player, Flight::not_a_jump);
    refill_abilities(player);
    player.hanging = true;
    player.carry = {};
    player.timers.ledge_hang = tick.window_of(tick.tuning.ledge_hang_time);
    tick.events.add(Event::grab);
  }
  const bool onwards = tick.intent.x == player.facing && player.timers.ledge_hang == 0;
  player.pulling_up = player.pulling_up || tick.intent.y < 0 || onwards;
  // The hands come level with the top.
  const double to_the_top = (*top - tick.collider.body(player.position).top) / tick.dt;
  player.velocity = {0, std::max(to_the_top, -tick.tuning.ledge_climb_speed)};
  if (player.pulling_up) pull_up(player, tick, *top);
}

/// Turning away lets go of a ledge, and then it has a coyote time as the ground does. The timer is its own, because a
/// wall jump comes first here.
bool late_ledge_jump(Player& player, Tick& tick) {
  if (player.timers.ledge_coyote == 0) return false;
  start_midair_jump(player, tick);
  return true;
}

} // namespace hangtime
