#include "analysis/frontier.hpp"

#include "hangtime/math.hpp"
#include "hangtime/world.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hangtime {
namespace {

struct Way {
  int dx;
  int dy;
};
/// Each is followed or preceded by its opposite.
constexpr std::array<Way, 8> ways{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};
/// In pixels.
constexpr float least_gain = 0.1F;
constexpr float untried = std::numeric_limits<float>::max();

} // namespace

void cover(Reached& reached, std::size_t cell, const Box& part) {
  Box& covered = reached.try_emplace(cell, part).first->second;
  covered = around(covered, part);
}

Frontier::Frontier(const Level& level, const Physics& physics, const Heuristic& heuristic)
    : level_(level), heuristic_(heuristic), half_width_(physics.tuning().player_width / 2),
      numbers_(heuristic.cell_count()), gaps_(level.plan().objects.size(), untried) {
  for (const Object& object : level.plan().objects)
    has_movers_ = has_movers_ || std::holds_alternative<Platform>(object) || std::holds_alternative<Walker>(object);
}

void Frontier::enter(std::size_t cell, Vec2 feet) {
  tiles_.push_back({cell, feet, point_box(feet), static_cast<Aim>(gaps_.size())});
  numbers_[cell] = static_cast<std::uint32_t>(tiles_.size());
  for (std::size_t way = 0; way < ways.size(); ++way) {
    const std::optional<std::size_t> next = heuristic_.open_neighbour(cell, ways[way].dx, ways[way].dy);
    gaps_.push_back(next && numbers_[*next] == 0 ? untried : met);
    if (next && numbers_[*next] != 0) gaps_[tiles_[numbers_[*next] - 1].first_aim + (way ^ 1U)] = met;
  }
}

template <class Visit> void Frontier::for_each_record(const State& state, const Tile& tile, Visit visit) const {
  const Vec2 feet = state.player.position;
  const auto consider = [&](std::size_t aim, double gap) {
    if (gap < gaps_[aim] - least_gain) visit(static_cast<Aim>(aim), static_cast<float>(gap));
  };
  const Vec2 in_tile = feet - tile.entered_at;
  for (std::size_t way = 0; way < ways.size(); ++way)
    consider(tile.first_aim + way, -(ways[way].dx * in_tile.x + ways[way].dy * in_tile.y));
  if (!has_movers_) return;
  const auto consider_top = [&](const auto& mover, std::size_t index) {
    if (gaps_[index] < least_gain) return;
    const Box box = mover.patrol.at(state.time).grown(half_width_, 0);
    consider(index, std::max({box.left - feet.x, feet.x - box.right, 0.0}) + std::abs(feet.y - box.top));
  };
  const Box near = point_box(feet).grown(tile_size, tile_size);
  World{level_}.for_each<Platform>(near, consider_top);
  World{level_}.for_each<Walker>(near, consider_top);
}

std::span<const Frontier::Aim> Frontier::visit(const State& state) {
  const Vec2 feet = state.player.position;
  const std::size_t cell = heuristic_.cell_of(feet);
  if (numbers_[cell] == 0) enter(cell, feet);
  Tile& tile = tiles_[numbers_[cell] - 1];
  tile.covered = around(tile.covered, point_box(feet));
  records_.clear();
  for_each_record(state, tile, [&](Aim aim, float gap) {
    gaps_[aim] = gap;
    records_.push_back(aim);
  });
  return records_;
}

bool Frontier::is_pushed_by(const State& state) const {
  const std::uint32_t number = numbers_[heuristic_.cell_of(state.player.position)];
  bool is_pushed = number == 0;
  if (!is_pushed) for_each_record(state, tiles_[number - 1], [&](Aim, float) { is_pushed = true; });
  return is_pushed;
}

Reached Frontier::reached() const {
  Reached reached;
  for (const Tile& tile : tiles_) reached.emplace(tile.cell, tile.covered);
  return reached;
}

} // namespace hangtime
