// The edge of what a search has reached: how near the feet have come to each tile beyond it, and to each mover.
#pragma once

#include "analysis/heuristic.hpp"
#include "hangtime/state.hpp"

#include <cstddef>
#include <map>
#include <span>
#include <vector>

namespace hangtime {

/// For each of the heuristic's cells that the feet got to, the part of it that they covered.
using Reached = std::map<std::size_t, Box>;
void cover(Reached& reached, std::size_t cell, const Box& part);

class Frontier {
public:
  /// Something to get nearer to: a mover, or one of the eight neighbours of a reached tile.
  using Aim = std::uint32_t;

  Frontier(const Level& level, const Physics& physics, const Heuristic& heuristic);

  /// Gives the aims that this state is nearer to than any before it. The list lasts until the next call.
  std::span<const Aim> visit(const State& state);
  /// Whether `visit` would find a new tile or give an aim.
  [[nodiscard]] bool is_pushed_by(const State& state) const;
  /// False once the neighbour has been reached.
  [[nodiscard]] bool is_open(Aim aim) const { return gaps_[aim] != met; }
  [[nodiscard]] Reached reached() const;

private:
  struct Tile {
    std::size_t cell;
    /// Gaps count from here, so that a float holds them exactly enough.
    Vec2 entered_at;
    Box covered;
    Aim first_aim;
  };
  static constexpr float met = -std::numeric_limits<float>::infinity();

  void enter(std::size_t cell, Vec2 feet);
  template <class Visit> void for_each_record(const State& state, const Tile& tile, Visit visit) const;

  const Level& level_;
  const Heuristic& heuristic_;
  double half_width_;
  bool has_movers_ = false;
  std::vector<Tile> tiles_;
  /// For each cell, its place in `tiles_` plus one; 0 until it is reached.
  std::vector<std::uint32_t> numbers_;
  /// The least gap so far to each aim. The level's objects come first.
  std::vector<float> gaps_;
  std::vector<Aim> records_;
};

} // namespace hangtime
