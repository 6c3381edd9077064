#include "sim/tick.hpp"

namespace hangtime {

/// Whoever owns the state may add to the velocity between ticks. If that throws the player up, it is a spring in all
/// but name. What gravity undoes in a tick is only a force, and must not keep the player from standing or jumping.
void take_impulse(Player& player, const Tick& tick) {
  const double gained = std::min(player.last_vy, 0.0) - player.velocity.y;
  if (gained > std::max(tick.physics.gravity(), tick.physics.fall_gravity()) * tick.dt)
    launch(player, player.velocity.y, Flight::not_a_jump);
}

} // namespace hangtime
