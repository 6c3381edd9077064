#include "analysis/heuristic.hpp"

#include "analysis/measure.hpp"
#include "hangtime/world.hpp"

#include <queue>
#include <tuple>
#include <utility>

namespace hangtime {
namespace {

constexpr float unaided_climb_cost = 14;
constexpr float deadly_cost = 6;
/// For going level where the player can only be falling.
constexpr float unaided_glide_cost = 2;
constexpr float lift_lost_sideways = 0.5F;

struct Probe {
  double rise = 0;
  bool deadly = false;
  bool at_rest = false;
};

/// Asks `step` what jump and up do at one place. That finds ground, ladders, water, springs,
/// updraughts and walls without knowing of any of them.
Probe probe(const Level& level, const Physics& physics, State state, Vec2 feet, double reach) {
  place(level, physics, state, feet);
  // Abilities are only sure to be at hand where the player can rest.
  const bool at_rest = state.player.grounded || state.player.swimming;
  const Events events = step(level, physics, state, {Button::up, Button::jump});
  const double speed = -state.player.velocity.y;
  if (events.has(Event::die) || speed <= 0)
    return {.deadly = events.has(Event::die) && !events.has(Event::crush), .at_rest = at_rest};
  const double jump = physics.tuning().jump_height;
  return {.rise = std::max(jump, speed * speed / (2 * physics.gravity())) + (at_rest ? reach - jump : 0),
          .at_rest = at_rest};
}

} // namespace

Heuristic::Heuristic(const Level& level, const Physics& physics, const std::vector<Box>& targets,
                     const ShouldStop& should_stop)
    : columns_(level.plan().columns), rows_(level.plan().rows),
      cells_(static_cast<std::size_t>(rows_ + sky_rows) * columns_) {
  find_walls(level);
  find_footholds(level, physics, should_stop);
  spread_lift();
  flood_from(targets, should_stop);
}

std::size_t Heuristic::cell_of(Vec2 feet) const {
  const auto row = static_cast<std::size_t>(cell_at((feet.y - 4) / tile_size + sky_rows, rows_ + sky_rows));
  return row * columns_ + cell_at(feet.x / tile_size, columns_);
}

Box Heuristic::box_of(std::size_t cell) const {
  return tile_box(static_cast<int>(cell % columns_), static_cast<int>(cell / columns_) - sky_rows);
}

std::optional<std::size_t> Heuristic::open_neighbour(std::size_t cell, int dx, int dy) const {
  const int column = static_cast<int>(cell % columns_) + dx;
  const int row = static_cast<int>(cell / columns_) + dy;
  if (column < 0 || column >= columns_ || row < 0 || row >= rows_ + sky_rows) return std::nullopt;
  const std::size_t next = static_cast<std::size_t>(row) * columns_ + column;
  return cells_[next].blocked ? std::nullopt : std::optional{next};
}

std::size_t Heuristic::next_cell(std::size_t cell) const {
  return cell + static_cast<std::size_t>(cells_[cell].dy * columns_ + cells_[cell].dx);
}

float Heuristic::distance(Vec2 feet) const {
  const std::size_t index = cell_of(feet);
  const Cell& cell = cells_[index];
  const Vec2 from_middle = (feet - Vec2{0, 4} - box_of(index).middle()) * (1 / tile_size);
  return cell.distance - static_cast<float>(from_middle.x * cell.dx + std::clamp(from_middle.y, -0.5, 0.5) * cell.dy);
}

bool Heuristic::is_open(int column, int row) {
  return column >= 0 && column < columns_ && row >= -sky_rows && row < rows_ && !at(column, row).blocked;
}

template <class Visit> void Heuristic::for_each_cell(const Box& area, Visit visit) {
  const auto row_at = [&](double y) { return cell_at(y / tile_size + sky_rows, rows_ + sky_rows) - sky_rows; };
  for (int row = row_at(area.top); row <= row_at(area.bottom - grain); ++row) {
    for (int column = cell_at(area.left / tile_size, columns_);
         column <= cell_at((area.right - grain) / tile_size, columns_); ++column) {
      visit(at(column, row), column, row);
    }
  }
}

/// Only a tile that one solid fills completely is a wall, so no real way is ever closed.
void Heuristic::find_walls(const Level& level) {
  for_each_cell(level.bounds(), [&](Cell& cell, int column, int row) {
    const Box tile = tile_box(column, row);
    World{level}.for_each_solid(point_box(tile.middle()), [&](const Solid& solid, Part part) {
      const bool moves =
          part.kind == Part::Kind::object && std::holds_alternative<Platform>(level.plan().objects[part.index]);
      const bool covers = around(solid.box, tile) == solid.box &&
                          std::max(top_at(solid, tile.left), top_at(solid, tile.right)) <= tile.top;
      cell.blocked = cell.blocked || (covers && !solid.one_way && !moves);
    });
  });
}

void Heuristic::find_footholds(const Level& level, const Physics& physics, const ShouldStop& should_stop) {
  const double reach = highest_reach(physics);
  Tuning tuning = physics.tuning();
  tuning.jump_air_jumps = 0; // Or every place would be a foothold.
  const Physics grounded{tuning};
  State start = start_state(level, grounded);
  start.lacking = {};
  const double to_wall = std::max(tile_size - tuning.player_width, 0.0) / 2;
  std::size_t visited = 0;
  bool stopped = false;
  for_each_cell(level.bounds(), [&](Cell& cell, int column, int row) {
    stopped = stopped || (++visited % 4096 == 0 && should_stop());
    if (cell.blocked || stopped) return;
    const double beside = is_open(column + 1, row) ? -to_wall : to_wall;
    const bool walled = !is_open(column - 1, row) || !is_open(column + 1, row);
    const Probe found =
        probe(level, grounded, start, foot_of(tile_box(column, row)) + Vec2{walled ? beside : 0, 0}, reach);
    cell.lift = static_cast<float>(found.rise / tile_size);
    cell.deadly = found.deadly;
    cell.at_rest = found.at_rest;
  });
  // What moves was somewhere else when it was probed for.
  for (const Object& object : level.plan().objects) {
    if (!std::holds_alternative<Platform>(object) && !std::holds_alternative<Walker>(object)) continue;
    if (should_stop()) return;
    for_each_cell(reach_of(object).moved({0, -tile_size / 2}), [&](Cell& cell, int, int) {
      cell.lift = std::max(cell.lift, static_cast<float>(reach / tile_size));
    });
  }
}

void Heuristic::spread_lift() {
  for (int row = rows_ - 1; row >= -sky_rows; --row) {
    const auto take = [&](int column, int from_column, int from_row, float loss) {
      if (!is_open(column, row) || !is_open(from_column, from_row)) return;
      at(column, row).lift = std::max(at(column, row).lift, at(from_column, from_row).lift - loss);
    };
    for (int column = 0; column < columns_; ++column) {
      take(column, column, row + 1, 1);
      take(column, column - 1, row, lift_lost_sideways);
    }
    for (int column = columns_ - 1; column >= 0; --column) take(column, column + 1, row, lift_lost_sideways);
  }
}

/// Dijkstra, backwards from the targets.
void Heuristic::flood_from(const std::vector<Box>& targets, const ShouldStop& should_stop) {
  using Entry = std::tuple<float, int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  for (const Box& target : targets) {
    for_each_cell(target, [&](Cell& cell, int column, int row) {
      if (cell.distance == 0) return;
      cell.distance = 0;
      open.emplace(0.0F, column, row);
    });
  }
  for (std::size_t visited = 1; !open.empty() && (visited % 4096 != 0 || !should_stop()); ++visited) {
    const auto [distance, column, row] = open.top();
    open.pop();
    if (distance > at(column, row).distance) continue;
    for (const auto& [dx, dy] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
      if (!is_open(column - dx, row - dy) ||
          (dx * dy != 0 && !(is_open(column - dx, row) && is_open(column, row - dy))))
        continue;
      Cell& from = at(column - dx, row - dy);
      float cost = dx * dy != 0 ? 1.2F : 1;
      if (dy < 0 && from.lift < 0.95F) cost += unaided_climb_cost;
      if (dy == 0 && from.lift <= 0) cost += unaided_glide_cost;
      if (from.deadly) cost += deadly_cost;
      if (distance + cost >= from.distance) continue;
      from.distance = distance + cost;
      from.dx = static_cast<std::int8_t>(dx);
      from.dy = static_cast<std::int8_t>(dy);
      open.emplace(from.distance, column - dx, row - dy);
    }
  }
}

} // namespace hangtime
