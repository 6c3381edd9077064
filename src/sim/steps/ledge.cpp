// The ledge grab. The ledge is looked for again on each tick, so one that moves is followed.
#include "sim/tick.hpp"

namespace hangtime {

/// How far the pull-up ends over the ledge.
constexpr double foothold = 4;

struct Ledge {
  double top;
  /// How far it is from the hands. Only a ledge that moves is caught across a gap.
  double gap;
  double upward_speed;
};

/// The wall that the player faces, if they could climb onto its top and stand.
static std::optional<Ledge> ledge_ahead(const Player& player, const Tick& tick) {
  const Collider& collider = tick.collider;
  const double reach = std::max(tick.tuning.ledge_reach, foothold);
  const auto wall = collider.wall_ahead(player.position, player.facing, reach + max_patrol_speed * tick.dt);
  if (!wall || wall->id == level_edge) return std::nullopt;
  const std::optional<Mover> mover = collider.solids().mover(wall->id, tick.start_time);
  const Vec2 moved = mover ? mover->moved() : Vec2{};
  const double widest_gap = moved.x != 0 ? std::abs(moved.x) + reach : 0;
  if (wall->distance > widest_gap) return std::nullopt;

  const Vec2 beside = player.position + Vec2{player.facing * wall->distance, 0};
  if (collider.ceiling_above(beside, beside.y - wall->top - grain)) return std::nullopt;
  // A slope may rise from the very edge.
  Vec2 on_top{beside.x, wall->top};
  if (!collider.go_sideways(on_top, player.facing * foothold, false)) return std::nullopt;
  return Ledge{wall->top, wall->distance, std::max(-moved.y, 0.0) * tick.tuning.tick_rate};
}

/// The top is within reach above the head, or the head is about to pass it.
static bool catches(const Player& player, const Tick& tick, const Ledge& ledge) {
  const double above_head = tick.collider.body(player.position).top - ledge.top;
  const double reach = tick.tuning.ledge_reach + ledge.upward_speed * tick.dt;
  return above_head <= reach && -above_head <= player.velocity.y * tick.dt;
}

static void start_hanging(Player& player, Tick& tick) {
  set_flight(player, Flight::not_a_jump);
  refill_abilities(player);
  player.hanging = true;
  player.carry = {};
  player.timers.ledge_hang = tick.window_of(tick.tuning.ledge_hang_time);
  tick.events.add(Event::grab);
}

static void hang(Player& player, const Tick& tick, const Ledge& ledge) {
  const Tuning& tuning = tick.tuning;
  tick.collider.go_sideways(player.position, player.facing * ledge.gap, false);
  const bool onwards = tick.intent.x == player.facing && player.timers.ledge_hang == 0;
  if (tick.intent.y < 0 || onwards) player.pulling_up = true;

  // The hands come level with the top, or in a pull-up the feet do.
  const double fastest_climb = -(tuning.ledge_climb_speed + ledge.upward_speed);
  const double hands_to_top = (ledge.top - tick.collider.body(player.position).top) / tick.dt;
  player.velocity = {0, player.pulling_up ? fastest_climb : std::max(hands_to_top, fastest_climb)};
  if (!player.pulling_up || player.position.y + player.velocity.y * tick.dt > ledge.top) return;

  player.position.y = ledge.top;
  tick.collider.go_sideways(player.position, player.facing * foothold, false);
  player.velocity = {player.facing * std::min(tuning.ledge_climb_speed, tuning.run_max_speed), 0};
  player.hanging = player.pulling_up = false;
}

void grab_ledge(Player& player, Tick& tick) {
  const bool reaches_out =
      tick.intent.x == player.facing && player.velocity.y > 0 && !player.dashing && !player.climbing;
  if (!player.hanging && !(tick.tuning.ledge_enabled && reaches_out)) return;
  const bool drops = !tick.tuning.ledge_enabled || tick.intent.y > 0 || player.crouching || player.is_stunned();
  const std::optional<Ledge> ledge = drops ? std::nullopt : ledge_ahead(player, tick);
  if (ledge && !player.hanging && catches(player, tick, *ledge)) start_hanging(player, tick);
  if (!player.hanging) return;
  if (ledge) return hang(player, tick, *ledge);
  launch(player, 0, Flight::not_a_jump);
  if (!drops) player.timers.ledge_coyote = tick.window_of(tick.tuning.jump_coyote_time);
}

/// Turning away lets go of a ledge, and then it has a coyote time as the ground does. The timer is its own, because a
/// wall jump comes first here.
bool late_ledge_jump(Player& player, Tick& tick) {
  if (player.timers.ledge_coyote == 0) return false;
  start_midair_jump(player, tick);
  return true;
}

} // namespace hangtime
