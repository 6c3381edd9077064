#include "analysis/novelty.hpp"

#include "hangtime/world.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace hangtime {
namespace {

struct Resolution {
  /// Pixels.
  double grid;
  /// Steps from rest to the top speed, or to the launch speed.
  double speed_steps;
  float wait;
};
constexpr std::array resolutions{Resolution{24, 1.5, 0}, Resolution{10, 3, 10}, Resolution{4, 6, 40},
                                 Resolution{1.5, 16, 160}};

/// A tile that has been tried often waits too. That is what leads out of dead ends.
/// Visits count once for the tile, and once more if the movers near it were where they are now. The
/// air has far more states than the ground, and most of them lead nowhere.
constexpr float wait_in_air = 0.3F;
constexpr float wait_in_air_in_phase = 2;
constexpr float wait_on_ground = 0.04F;
constexpr float wait_on_ground_in_phase = 1;

/// A sweep has fewer states in a tile, so each counts for more.
constexpr float sweep_wait_in_air = 0.5F;
constexpr float sweep_wait_on_ground = 0.1F;
/// A state is heading for where its velocity would take it in this many seconds.
constexpr double look_ahead = 0.3;

constexpr std::uint64_t count_mask = 0xFFFF;

std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
  return hash ^ hash >> 29U;
}

std::uint64_t nearest(double value) {
  return static_cast<std::uint64_t>(static_cast<std::int64_t>(value + (value < 0 ? -0.5 : 0.5)));
}

/// How far a mover has come on its round trip, in steps of `grid`.
std::uint64_t step_of(const Patrol& patrol, double time, double grid) {
  const double round_trips = patrol.round_trips(time);
  return nearest((round_trips - std::floor(round_trips)) * 2 * patrol.length() / grid);
}

std::uint64_t mode_of(const State& state) { return state.player.mode() * 4U + state.lacking.bits(); }

std::uint64_t mode_with_jump(const State& state) {
  return mode_of(state) * 2U + (state.held.has(Button::jump) ? 1U : 0U);
}

} // namespace

std::uint32_t Novelty::Counts::add(std::uint64_t key) {
  const auto slot_for = [](std::vector<std::uint64_t>& slots, std::uint64_t wanted) -> std::uint64_t& {
    std::size_t index = wanted >> 32U & (slots.size() - 1);
    while (slots[index] != 0 && (slots[index] & ~count_mask) != wanted) index = (index + 1) & (slots.size() - 1);
    return slots[index];
  };
  if (used_ * 3 > slots_.size() * 2) {
    std::vector<std::uint64_t> larger(slots_.size() * 2);
    for (const std::uint64_t slot : slots_) {
      if (slot != 0) slot_for(larger, slot & ~count_mask) = slot;
    }
    slots_.swap(larger);
  }
  key &= ~count_mask;
  std::uint64_t& slot = slot_for(slots_, key);
  const std::uint64_t count = slot & count_mask;
  used_ += count == 0 ? 1 : 0;
  slot = key | std::min(count + 1, count_mask);
  return static_cast<std::uint32_t>(count);
}

Novelty::Novelty(const Level& level, const Physics& physics)
    : level_(level), run_speed_(std::max(physics.tuning().run_max_speed, 30.0)), jump_speed_(physics.launch_speed()) {}

template <class Visit> void Novelty::for_each_mover_near(const State& state, Visit visit) const {
  const Box near = point_box(state.player.position).grown(5 * tile_size, 5 * tile_size);
  const auto consider = [&](const Patrol& patrol, std::size_t index) {
    if (patrol.speed != 0 && patrol.travel != Vec2{}) visit(patrol, index);
  };
  const World world{level_};
  world.for_each<Platform>(near,
                           [&](const Platform& platform, std::size_t index) { consider(platform.patrol, index); });
  world.for_each<Walker>(near, [&](const Walker& walker, std::size_t index) {
    if (!is_gone(level_, state, index)) consider(walker.patrol, index);
  });
}

std::optional<double> Novelty::slowest_speed_near(const State& state) const {
  std::optional<double> slowest;
  for_each_mover_near(state, [&](const Patrol& patrol, std::size_t) {
    slowest = std::min(slowest.value_or(patrol.speed), patrol.speed);
  });
  return slowest;
}

/// Where the movers near the player are, and which way they are going; 0 if there are none.
std::uint64_t Novelty::phase_of(const State& state, double grid) const {
  std::uint64_t phase = 0;
  for_each_mover_near(state, [&](const Patrol& patrol, std::size_t index) {
    phase += mix(index + 1, step_of(patrol, state.time, grid));
  });
  return phase;
}

std::uint64_t Novelty::on_grid(std::uint64_t key, const Player& player, double grid, double speed_steps) const {
  key = mix(mix(key, nearest(player.position.x / grid)), nearest(player.position.y / grid));
  key = mix(key, nearest((player.velocity.x + player.wind_speed) / run_speed_ * speed_steps));
  return mix(key, nearest(player.velocity.y / jump_speed_ * speed_steps));
}

bool Novelty::is_first_to_wait(const State& state, std::size_t cell) {
  return seen_.add(mix(mix(2, cell), phase_of(state, tile_size / 5))) == 0;
}

std::optional<float> Novelty::admit(const State& state, std::size_t cell) {
  const Player& player = state.player;
  const std::uint64_t coarse_phase = phase_of(state, 2 * tile_size);
  std::uint64_t mode = mode_with_jump(state);
  for (const Resolution& resolution : resolutions) {
    const bool coarsest = resolution.wait == 0;
    const std::uint64_t key =
        mix(mix(mix(1, nearest(resolution.grid)), mode),
            coarsest || coarse_phase == 0 ? coarse_phase : phase_of(state, 2.5 * resolution.grid));
    if (seen_.add(on_grid(key, player, resolution.grid, resolution.speed_steps)) == 0) {
      const std::uint64_t place = mix(mix(mix(1, cell), nearest(resolution.grid)), coarsest ? player.mode() : 0);
      const auto visits = static_cast<float>(crowds_.add(place));
      const auto in_phase = static_cast<float>(crowds_.add(mix(place, coarse_phase + 1)));
      if (player.grounded) return resolution.wait + wait_on_ground * visits + wait_on_ground_in_phase * in_phase;
      return resolution.wait + wait_in_air * visits + wait_in_air_in_phase * in_phase;
    }
    if (coarsest) mode = mix(mode, player.running_timers());
  }
  return std::nullopt;
}

/// One grid over everything at once would have millions of cells. These views each look closely at a few things, and a
/// state is kept if it is new in any of them.
std::optional<float> Novelty::admit_to_sweep(const State& state, std::size_t cell, double fineness, bool at_edge) {
  enum View : std::uint8_t {
    coarse = 3,
    timers,
    one_mover,
    all_movers,
    place,
    speed,
    wind,
    take_off,
    take_off_and_movers
  };
  const Player& player = state.player;
  std::optional<float> wait;
  const auto look = [&](View view, std::uint64_t key, float wait_if_new) {
    if (seen_.add(mix(mix(key, view), 0)) == 0 && !wait) wait = wait_if_new;
  };
  const std::uint64_t mode = mix(1, mode_with_jump(state));
  const std::uint64_t tile_and_mode = mix(mix(1, cell), mode_of(state));
  look(coarse, on_grid(mode, player, 24 / fineness, 1.5 * fineness), 0);
  look(timers, mix(mix(mode, cell), player.running_timers()), 0);
  const std::uint64_t beside_mover = player.grounded ? on_grid(mode, player, 16 / fineness, 1) : tile_and_mode;
  for_each_mover_near(state, [&](const Patrol& patrol, std::size_t index) {
    const double grid = (player.grounded ? 16 : 48) / fineness;
    look(one_mover, mix(mix(beside_mover, index), step_of(patrol, state.time, grid)), 5);
  });
  // The ground has few states, and every flight starts from one.
  if (player.grounded) {
    look(all_movers, on_grid(mix(1, phase_of(state, 32 / fineness)), player, tile_size, 1), 5);
    look(place, on_grid(mode, player, 4 / fineness, 2), 10);
    look(speed, on_grid(mix(1, mode_of(state)), player, tile_size, 8 * fineness), 10);
  }
  // The other views add the wind's speed to the player's own, but it can be carried out of the wind and used later.
  if (player.wind_speed != 0 && player.grounded)
    look(wind, on_grid(mix(mode, nearest(player.wind_speed / run_speed_ * 8)), player, 8 / fineness, 2), 10);
  if (at_edge) {
    look(take_off, on_grid(mode, player, 0.25, 8), 10);
    look(take_off_and_movers, on_grid(mix(mode, phase_of(state, 8 / fineness)), player, 2, 2), 10);
  }

  // Of states that look alike, the one that is ahead of the rest may be the only one to get across.
  const auto [x, y] = player.position + (player.velocity + Vec2{player.wind_speed, 0}) * look_ahead;
  const double down = (x + y) / std::numbers::sqrt2;
  const double up = (x - y) / std::numbers::sqrt2;
  const std::array heading{x, -x, y, -y, down, -down, up, -up};
  std::array<double, 8>& furthest =
      headings_.try_emplace(mix(tile_and_mode, fineness > 1 ? player.running_timers() : 0), heading).first->second;
  for (std::size_t way = 0; way < heading.size() && !wait; ++way) {
    if (heading[way] > furthest[way] + 6 / fineness) wait = 20.0F;
  }
  if (!wait) return std::nullopt;
  for (std::size_t way = 0; way < heading.size(); ++way) furthest[way] = std::max(furthest[way], heading[way]);
  const auto visits = static_cast<float>(crowds_.add(mix(mix(1, cell), state.lacking.bits())));
  return *wait + (player.grounded ? sweep_wait_on_ground : sweep_wait_in_air) * visits;
}

bool Novelty::is_first_to_pass(const State& state) {
  const std::uint64_t key = mix(mix(mix(0xFF, mode_of(state)), state.held.bits()), phase_of(state, 10));
  return seen_.add(on_grid(key, state.player, 3, 12)) == 0;
}

} // namespace hangtime
