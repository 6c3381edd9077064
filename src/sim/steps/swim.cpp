// Water drags on both axes. It also lightens gravity (fall.cpp) and lowers the top speed (run.cpp).
#include "sim/tick.hpp"

namespace hangtime {

void swim(Player& player, Tick& tick) {
  const bool in_water = tick.terrain.is_water(middle_of(player, tick.collider));
  if (in_water != player.swimming) tick.events.add(Event::splash);
  player.swimming = in_water;
  if (!in_water) return;

  refill_abilities(player);
  if (player.dashing || player.climbing) return;
  // Dividing, unlike subtracting a share, cannot overshoot at any drag or tick rate.
  player.velocity = player.velocity * (1 / (1 + tick.tuning.water_drag * tick.dt));
}

bool jump_in_water(Player& player, Tick& tick) {
  const Vec2 feet{leaning_x(player), player.position.y};
  const bool feet_wet = tick.terrain.is_water(feet - Vec2{0, grain});
  if (!feet_wet && !player.swimming) return false;
  if (tick.terrain.is_water({feet.x, tick.collider.body(feet).top})) {
    launch(player, std::min(-tick.tuning.water_stroke_speed, player.velocity.y), Flight::not_a_jump);
    tick.events.add(Event::stroke);
  } else {
    // With the head out it is a real jump, which is what gets the player onto the bank.
    launch(player, -tick.physics.launch_speed(), Flight::jump);
  }
  return true;
}

} // namespace hangtime
