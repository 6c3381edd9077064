// Water drags on both axes. It also lightens gravity (fall.cpp) and lowers the top speed (gait.cpp).
#include "sim/physics/arc.hpp"
#include "sim/tick.hpp"

namespace hangtime {

/// A stroke alone barely lifts the head out, so a swimmer who surfaces heading for a bank gets a hop.
static void hop_onto_bank(Player& player, Tick& tick) {
  const double height = tick.tuning.water_bank_height;
  if (height == 0 || player.velocity.y >= 0 || tick.intent.x == 0 || player.dashing || player.climbing) return;
  const auto bank = tick.collider.wall_ahead(player.position, tick.intent.x, tile_size);
  if (!bank || bank->id == level_edge) return;
  const double speed = speed_to_reach(height + tick.collider.body({}).height() / 2, tick.physics);
  const double rise = rise_speed(player, tick);
  if (rise < speed) launch(player, -speed, Flight::not_a_jump);
  if (!player.is_jumping()) return;
  // The jump is faster than the hop, and its release must leave the hop.
  player.jump_gain = std::min(player.jump_gain.value_or(rise), rise - speed);
}

void swim(Player& player, Tick& tick) {
  const bool in_water = tick.terrain.is_water(middle_of(player, tick.collider));
  if (in_water != player.swimming) tick.events.add(Event::splash);
  if (player.swimming && !in_water) hop_onto_bank(player, tick);
  player.swimming = in_water;
  if (!in_water) return;

  if (tick.tuning.water_refills) refill_abilities(player);
  if (player.dashing || player.climbing || player.hanging) return;
  // Dividing, unlike subtracting a share, cannot overshoot at any drag or tick rate.
  player.velocity = player.velocity * (1 / (1 + tick.tuning.water_drag * tick.dt));
}

void jump_in_water(Player& player, Tick& tick) {
  if (!has_buffered_jump(player)) return;
  const Vec2 feet{biased_x(player), player.position.y};
  const bool feet_wet = tick.terrain.is_water(feet - Vec2{0, grain});
  if (!feet_wet && !player.swimming) return;
  if (tick.terrain.is_water({feet.x, tick.collider.body(feet).top})) {
    launch(player, -std::max(tick.tuning.water_stroke_speed, rise_speed(player, tick)), Flight::not_a_jump);
    tick.events.add(Event::stroke);
  } else {
    // With the head out it is a real jump, which is what gets the player onto the bank.
    if (player.dashing) player.velocity.y = 0;
    start_midair_jump(player, tick);
  }
  use_buffered_jump(player, tick);
}

} // namespace hangtime
