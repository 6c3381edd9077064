// Tells the search how new a state is. States that differ only a little wait behind those that
// differ a lot, so the search is coarse where that is enough and grows finer where it fails.
// A sweep keeps far fewer, so that it can try them all.
#pragma once

#include "hangtime/physics.hpp"
#include "hangtime/state.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

namespace hangtime {

class Novelty {
public:
  Novelty(const Level& level, const Physics& physics);

  /// How many tiles of distance this state should wait, or nothing if its like has been seen.
  /// `cell` names the tile that it is in.
  std::optional<float> admit(const State& state, std::size_t cell);
  /// The same for a sweep, whose grids are `fineness` times as fine as its coarsest. `at_edge` is for the last tick
  /// on a floor.
  std::optional<float> admit_to_sweep(const State& state, std::size_t cell, double fineness, bool at_edge);
  /// False if a move that the sweep did not admit has come just this way before.
  bool is_first_to_pass(const State& state);
  /// True once for each tile and each place that the movers near it can be in.
  bool is_first_to_wait(const State& state, std::size_t cell);
  /// Of the slowest thing that moves near the player; nothing if none does.
  [[nodiscard]] std::optional<double> slowest_speed_near(const State& state) const;

private:
  /// Open addressing. Each key has a count.
  class Counts {
  public:
    /// Returns how often the key was added before.
    std::uint32_t add(std::uint64_t key);

  private:
    /// The low bits of a slot hold the count.
    std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(1024);
    std::size_t used_ = 0;
  };

  template <class Visit> void for_each_mover_near(const State& state, Visit visit) const;
  [[nodiscard]] std::uint64_t on_grid(std::uint64_t key, const Player& player, double grid, double speed_steps) const;
  [[nodiscard]] std::uint64_t phase_of(const State& state, double grid) const;

  const Level& level_;
  double run_speed_;
  double jump_speed_;
  Counts seen_;
  Counts crowds_;
  /// For each tile and mode, how far a state there has been heading in each of eight directions.
  std::unordered_map<std::uint64_t, std::array<double, 8>> headings_;
};

} // namespace hangtime
