#include "analysis/novelty.hpp"

#include "hangtime/world.hpp"

#include <array>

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

constexpr std::uint64_t count_mask = 0xFFFF;

std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
  return hash ^ hash >> 29U;
}

std::uint64_t nearest(double value) {
  return static_cast<std::uint64_t>(static_cast<std::int64_t>(value + (value < 0 ? -0.5 : 0.5)));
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
    const double round_trips = patrol.round_trips(state.time);
    phase += mix(index + 1, nearest((round_trips - std::floor(round_trips)) * 2 * patrol.length() / grid));
  });
  return phase;
}

bool Novelty::is_first_to_wait(const State& state, std::size_t cell) {
  return seen_.add(mix(mix(2, cell), phase_of(state, tile_size / 5))) == 0;
}

std::optional<float> Novelty::admit(const State& state, std::size_t cell) {
  const Player& player = state.player;
  const std::uint64_t coarse_phase = phase_of(state, 2 * tile_size);
  std::uint64_t mode = (player.mode() * 4U + state.lacking.bits()) * 2U + (state.held.has(Button::jump) ? 1U : 0U);
  for (const Resolution& resolution : resolutions) {
    const bool coarsest = resolution.wait == 0;
    std::uint64_t key = mix(mix(mix(1, nearest(resolution.grid)), mode),
                            coarsest || coarse_phase == 0 ? coarse_phase : phase_of(state, 2.5 * resolution.grid));
    key = mix(mix(key, nearest(player.position.x / resolution.grid)), nearest(player.position.y / resolution.grid));
    key = mix(key, nearest((player.velocity.x + player.wind_speed) / run_speed_ * resolution.speed_steps));
    key = mix(key, nearest(player.velocity.y / jump_speed_ * resolution.speed_steps));
    if (seen_.add(key) == 0) {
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

} // namespace hangtime
