// What a slope does to speed. Following it is the collider's work.
#include "sim/physics/arc.hpp"
#include "sim/tick.hpp"

namespace hangtime {

/// Positive if the ground goes down to the right; 0 in the air.
double downhill_sine(const Player& player) {
  return player.grounded && player.slope != 0 ? player.slope / std::sqrt(1 + player.slope * player.slope) : 0;
}

/// A player who has come to rest stays put, however steep the ground.
void pull_downhill(Player& player, const Tick& tick, const Gait& gait) {
  double& vx = player.velocity.x;
  const double pull = tick.tuning.slope_pull * downhill_sine(player);
  if (vx == 0 || pull == 0) return;

  // A pull that beats the acceleration but not the quicker turn would judder between the two. Climb slowly instead.
  const int direction = tick.intent.x;
  const double against = -pull * direction;
  const bool judders = against > gait.acceleration && against < gait.acceleration * tick.tuning.run_turn_scale;
  const double slowest_climb = std::min(vx * direction, gait.top_speed / 10);
  const bool was_climbing = vx * direction > 0;
  vx += pull * tick.dt;
  if (judders && was_climbing && vx * direction < slowest_climb) vx = slowest_climb * direction;
}

static bool is_fast_enough_to_fly(const Player& player, const Tick& tick) {
  const double least_speed = tick.tuning.slope_throw_speed;
  return least_speed > 0 && player.grounded && !player.dashing && std::abs(player.velocity.x) >= least_speed;
}

/// Whether a slope that lifts a runner ends where `next` begins. The kinks between the pieces of a curve do not count.
static bool is_lip(double slope, const std::optional<Floor>& next, int direction) {
  constexpr double least_kink = 0.1;
  return slope * direction < 0 && (!next || (next->slope - slope) * direction >= least_kink);
}

/// The upward speed that gets as high as the ramp underfoot is about to send the player. It is 0 if the lip is further
/// off than a jump's rise carries, since that jump comes down on the ramp again.
double rise_from_ramp(const Player& player, const Tick& tick) {
  if (!is_fast_enough_to_fly(player, tick)) return 0;
  const int direction = sign(player.velocity.x);
  const double reach = std::abs(player.velocity.x) * tick.tuning.jump_time_to_apex;
  Vec2 feet = player.position;
  double slope = player.slope;
  while (slope * direction < 0 && std::abs(feet.x - player.position.x) < reach) {
    if (!tick.collider.go_sideways(feet, direction * longest_stride, true)) return 0;
    const std::optional<Floor> floor = tick.collider.floor_below(feet, 0);
    if (is_lip(slope, floor, direction)) {
      const double vy = player.velocity.x * slope;
      const double above_lip = vy * vy / (2 * tick.physics.gravity());
      return speed_to_reach(player.position.y - feet.y + above_lip, tick.physics);
    }
    slope = floor->slope;
  }
  return 0;
}

/// The ramp was lifting the player. Where it stops doing so, a fast one keeps that upward speed.
bool fly_off_ramp(Player& player, Tick& tick, const std::optional<Floor>& floor) {
  if (!is_fast_enough_to_fly(player, tick) || !is_lip(player.slope, floor, sign(player.velocity.x))) return false;
  launch(player, player.velocity.x * player.slope, Flight::off_ramp);
  stand_on(player, std::nullopt);
  player.launched_from_y = player.position.y;
  player.timers.coyote = tick.window_of(tick.tuning.jump_coyote_time + tick.dt);
  tick.events.add(Event::ramp);
  return true;
}

} // namespace hangtime
