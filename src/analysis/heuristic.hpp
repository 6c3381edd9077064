// How far each tile is from the target, as a hint for the search. Climbing where the player cannot
// is made costly, never forbidden, so a hint that is wrong costs time and loses no route.
#pragma once

#include "hangtime/level.hpp"
#include "hangtime/physics.hpp"

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>

namespace hangtime {

/// Asked now and then during long work; true ends it.
using ShouldStop = std::function<bool()>;

class Heuristic {
public:
  static constexpr float no_way = std::numeric_limits<float>::infinity();

  /// If it is stopped, it is of no use.
  Heuristic(const Level& level, const Physics& physics, const std::vector<Box>& targets, const ShouldStop& should_stop);

  /// In tiles, roughly. `no_way` if walls cut the place off from every target.
  [[nodiscard]] float distance(Vec2 feet) const;
  [[nodiscard]] std::size_t cell_of(Vec2 feet) const;
  [[nodiscard]] std::size_t cell_count() const { return cells_.size(); }
  [[nodiscard]] Box box_of(std::size_t cell) const;
  /// The cell that is `dx` columns and `dy` rows on, unless it is a wall or outside.
  [[nodiscard]] std::optional<std::size_t> open_neighbour(std::size_t cell, int dx, int dy) const;
  /// On the way to the target; the same cell if it is the target's, or there is no way.
  [[nodiscard]] std::size_t next_cell(std::size_t cell) const;
  /// Whether the player can stand or swim there, and live.
  [[nodiscard]] bool is_safe_ground(std::size_t cell) const { return cells_[cell].at_rest && !cells_[cell].deadly; }

private:
  struct Cell {
    float distance = no_way;
    /// How many more tiles a player here can rise.
    float lift = 0;
    /// The way to the next cell.
    std::int8_t dx = 0;
    std::int8_t dy = 0;
    bool blocked = false;
    bool deadly : 1 = false;
    bool at_rest : 1 = false;
  };

  /// The top is open, so there are rows above the level.
  static constexpr int sky_rows = 2;

  Cell& at(int column, int row) { return cells_[static_cast<std::size_t>(row + sky_rows) * columns_ + column]; }
  [[nodiscard]] bool is_open(int column, int row);
  template <class Visit> void for_each_cell(const Box& area, Visit visit);
  void find_walls(const Level& level);
  void find_footholds(const Level& level, const Physics& physics, const ShouldStop& should_stop);
  void spread_lift();
  void flood_from(const std::vector<Box>& targets, const ShouldStop& should_stop);

  int columns_;
  int rows_;
  std::vector<Cell> cells_;
};

} // namespace hangtime
