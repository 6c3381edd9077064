// Thin ice breaks after a moment, or as soon as it is left. It is back once the player has been safe for a while.
#include "sim/tick.hpp"

namespace hangtime {

constexpr double time_to_freeze = 1.5;

static std::optional<std::uint16_t> thin_ice_underfoot(const Player& player, const Tick& tick) {
  if (player.surface != Surface::thin_ice) return std::nullopt;
  const auto floor = tick.collider.floor_below({biased_x(player), player.position.y}, 0);
  if (!floor || floor->surface != Surface::thin_ice || is_moving_solid(floor->id)) return std::nullopt;
  return static_cast<std::uint16_t>(tick.terrain.gone_bit(floor->id));
}

static void find_ground_again(Player& player, const Tick& tick) {
  if (player.grounded) stand_on(player, tick.collider.floor_below(player.position, 0));
}

void crack_ice(State& state, Tick& tick) {
  const std::optional<std::uint16_t> underfoot = thin_ice_underfoot(state.player, tick);
  if (state.cracking) {
    if (underfoot == state.cracking && --state.ice_timer > 0) return;
    state.gone[*state.cracking] = true;
    state.cracking.reset();
    state.ice_timer = tick.ticks_in(time_to_freeze);
    find_ground_again(state.player, tick);
    tick.events.add(Event::shatter);
  } else if (underfoot) {
    if (state.ice_timer == 0) state.gone &= ~tick.terrain.removables.ice; // See `is_ice_broken`.
    state.cracking = underfoot;
    state.ice_timer = tick.window_of(tick.tuning.ice_crack_time);
    tick.events.add(Event::crack);
  } else if (state.ice_timer > 0 && state.player.has_footing() && --state.ice_timer == 0) {
    state.gone &= ~tick.terrain.removables.ice;
    find_ground_again(state.player, tick);
  }
}

} // namespace hangtime
