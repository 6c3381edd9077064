// Enemies: a stomp from above, or a dash through a spiky one, and knockback from any other touch.
#include "sim/physics/arc.hpp"
#include "sim/tick.hpp"

namespace hangtime {

void stomp(Player& player, Tick& tick) {
  const double rebound = speed_to_reach(tick.tuning.stomp_height, tick.physics);
  launch(player, -rebound, Flight::not_a_jump);
  if (tick.intent.jump_held && (tick.physics.launch_speed() > rebound || tick.physics.hold_ticks() > 0))
    start_midair_jump(player, tick);
  refill_abilities(player);
  tick.events.add(Event::stomp);
}

/// An impulse: it is added to the velocity, and run.cpp lets the excess fade.
void knock_back(Player& player, Tick& tick, int side) {
  const Tuning& tuning = tick.tuning;
  if (player.dashing) player.velocity = {};
  const int away = side != 0 ? side : -player.facing;
  // More than a run towards the enemy would carry the player on through it.
  const double top_speed = player.sprinting ? tuning.sprint_max_speed : tuning.run_max_speed;
  const double speed_away = std::max(away * player.velocity.x, -top_speed);
  player.velocity.x = away * (speed_away + tuning.knockback_x);
  launch(player, -rise_speed(player, tick) - tuning.knockback_y, Flight::not_a_jump);
  player.timers.stun = tick.window_of(tuning.knockback_stun_time);
  player.timers.immunity = tick.window_of(tuning.knockback_stun_time + tuning.knockback_safe_time);
  tick.events.add(Event::hurt);
}

void meet_walkers(State& state, Tick& tick, const Box& body, const Path& path) {
  tick.terrain.for_each<Walker>(body, [&](const Walker& walker, int index) {
    const std::size_t bit = tick.terrain.gone_bits[index];
    const Box was = walker.patrol.at(tick.start_time);
    const Box now = walker.patrol.at(tick.end_time);
    if (state.player.dead || state.gone[bit] || !overlap(around(was, now), body)) return;
    if (walker.deadly) {
      if (tick.tuning.respawn_no_death) return;
      tick.causes.walker = id_of_still_object(index);
      return die(state.player, tick);
    }
    const bool from_above = !walker.spiky && path.was_a_fall && path.from.y <= was.middle().y;
    const bool bursts = walker.spiky && state.player.dashing;
    if (from_above || bursts || !state.player.is_immune()) tick.causes.walker = id_of_still_object(index);
    state.gone[bit] = from_above || bursts;
    if (from_above) {
      stomp(state.player, tick);
    } else if (bursts) {
      state.player.dash_used = false;
      tick.events.add(Event::burst);
    } else if (!state.player.is_immune()) {
      // Back the way the player came: a fast one is past the walker by now.
      knock_back(state.player, tick, sign(path.from.x - was.middle().x));
    }
  });
}

} // namespace hangtime
