#include "importers/cover.hpp"

#include <cmath>
#include <set>

namespace hangtime {

/// Calls `visit(column, row)` on a lattice of the range's cells, which keeps a huge shape quick.
template <class Visit> static void sample(const CellRange& range, Visit visit) {
  constexpr int most_samples_a_side = 16;
  for (int row = range.top; row <= range.bottom; row += 1 + (range.bottom - range.top) / most_samples_a_side) {
    for (int column = range.left; column <= range.right; column += 1 + (range.right - range.left) / most_samples_a_side)
      visit(column, row);
  }
}

Cover::Cover(const ImportedMap& map, const Corrections& corrections, const Verdicts& verdicts)
    : map_(map), columns_(std::max(static_cast<int>(std::ceil(map.map_art.area.width() / map.tile_size.y)), 1)),
      rows_(std::max(static_cast<int>(std::ceil(map.map_art.area.height() / map.tile_size.y)), 1)) {
  const auto is_bare = [&](const Verdict& verdict) { return is_terrain(verdict.meaning()) && !has_picture(verdict); };
  if (std::none_of(verdicts.begin(), verdicts.end(), is_bare)) return;
  cells_.resize(static_cast<std::size_t>(columns_) * rows_);
  front_.resize(cells_.size());
  for (const ImportedLayer& layer : map.layers) {
    const std::optional<Reading> reading = reading_of(layer, corrections);
    if (layer.art.parallax == Vec2{1, 1}) add(layer, reading && reading->meaning == Meaning::scenery);
  }
  find_backdrops(verdicts);
}

void Cover::find_backdrops(const Verdicts& verdicts) {
  // How many pieces of terrain lie on each cell. Each marks only its corners, and the sums below fill it in.
  std::vector<int> terrain(cells_.size());
  const auto mark = [&](const Box& box) {
    const CellRange range = cells_of(box);
    const auto add_at = [&](int column, int row, int amount) {
      if (column < columns_ && row < rows_) terrain[index_of(column, row)] += amount;
    };
    add_at(range.left, range.top, 1);
    add_at(range.right + 1, range.top, -1);
    add_at(range.left, range.bottom + 1, -1);
    add_at(range.right + 1, range.bottom + 1, 1);
  };
  std::map<std::size_t, std::set<std::uint32_t>> terrain_tiles;
  for (const Verdict& verdict : verdicts) {
    if (!is_terrain(verdict.meaning())) continue;
    if (verdict.item != nullptr) mark(verdict.box);
    if (verdict.item == nullptr) terrain_tiles[verdict.layer].insert(verdict.sprite);
  }
  for (const auto& tiles : terrain_tiles) {
    for_each_tile(map_.layers[tiles.first], map_.map_art, [&](const PlacedSprite& placement) {
      if (tiles.second.contains(placement.use.sprite)) mark(placement.box);
    });
  }

  std::vector<int> seen(map_.map_art.sprites.size());
  std::vector<int> seen_on_terrain(seen.size());
  std::vector<int> depth(columns_);
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0, along_row = 0; column < columns_; ++column) {
      along_row += terrain[index_of(column, row)];
      depth[column] += along_row;
      ++seen[front_[index_of(column, row)]];
      seen_on_terrain[front_[index_of(column, row)]] += depth[column] > 0 ? 1 : 0;
    }
  }
  is_backdrop_.resize(seen.size());
  for (std::size_t sprite = 1; sprite < seen.size(); ++sprite)
    is_backdrop_[sprite] = 4 * seen_on_terrain[sprite] < seen[sprite];
}

/// Whether the same backdrop runs on behind these cells and around them, so that nothing shows where they end.
bool Cover::is_only_backdrop(const CellRange& range) const {
  const auto is_mostly = [&](const CellRange& part, auto holds) {
    int balance = 0;
    sample(part, [&](int column, int row) {
      if (column >= 0 && column < columns_ && row >= 0 && row < rows_)
        balance += holds(front_[index_of(column, row)]) ? 1 : -1;
    });
    return balance >= 0;
  };
  const auto is_painted = [](std::uint32_t sprite) { return sprite != 0; };
  const auto [left, top, right, bottom] = range;
  const int open_sides = (is_mostly({left, top - 1, right, top - 1}, is_painted) ? 0 : 1) +
                         (is_mostly({left, bottom + 1, right, bottom + 1}, is_painted) ? 0 : 1) +
                         (is_mostly({left - 1, top, left - 1, bottom}, is_painted) ? 0 : 1) +
                         (is_mostly({right + 1, top, right + 1, bottom}, is_painted) ? 0 : 1);
  const auto is_backdrop = [&](std::uint32_t sprite) { return is_backdrop_[sprite]; };
  // Ground often has a picture of its surface over a plain filling.
  return open_sides == 0 && is_mostly({left, top, right, top}, is_backdrop) && is_mostly(range, is_backdrop);
}

bool Cover::shows(const ImportedLayer& layer, std::uint32_t sprite) const {
  return layer.visible && !layer.is_data && layer.art.tint[3] > 0 && layer.art.blend == Blend::normal &&
         !map_.map_art.sprites[sprite].frames.empty();
}

bool Cover::has_picture(const Verdict& verdict) const {
  const ImportedLayer& layer = map_.layers[verdict.layer];
  return shows(layer, verdict.sprite) &&
         (verdict.item == nullptr || layer.art.placed_sprites[*verdict.item->placement].opacity > 0);
}

/// Those that the box does more than graze.
CellRange Cover::cells_of(const Box& box) const {
  const double graze = map_.tile_size.y / 4;
  const Box inner = box.grown(-std::min(graze, box.width() / 2), -std::min(graze, box.height() / 2))
                        .moved({-map_.map_art.area.left, -map_.map_art.area.top});
  const double side = map_.tile_size.y;
  return {cell_at(inner.left / side, columns_), cell_at(inner.top / side, rows_), cell_at(inner.right / side, columns_),
          cell_at(inner.bottom / side, rows_)};
}

void Cover::add(const ImportedLayer& layer, bool is_scenery) {
  const auto for_each_picture = [&](auto visit) {
    const auto if_shown = [&](const PlacedSprite& placement) {
      if (placement.opacity > 0 && shows(layer, placement.use.sprite)) visit(placement.box, placement.use.sprite);
    };
    for_each_tile(layer, map_.map_art, if_shown);
    if (!layer.items.empty()) std::for_each(layer.art.placed_sprites.begin(), layer.art.placed_sprites.end(), if_shown);
  };
  double painted = 0;
  for_each_picture([&](const Box& box, std::uint32_t) { painted += box.width() * box.height(); });
  const Box& room = map_.map_art.rooms[layer.art.room].area;
  const double share = painted / (room.width() * room.height());
  const bool fills_the_room = share > 2.0 / 3;
  const bool is_one_picture = layer.only_paint && layer.art.placed_sprites.size() == 1;
  constexpr double most_overdraw = 64;
  if (is_one_picture || (fills_the_room && is_scenery) || share > most_overdraw) return;
  const Paint paint = fills_the_room || is_scenery ? Paint::ground : Paint::anything;
  for_each_picture([&](const Box& box, std::uint32_t sprite) {
    cells_of(box).for_each([&](int column, int row) {
      front_[index_of(column, row)] = sprite;
      Paint& cell = cells_[index_of(column, row)];
      cell = std::max(cell, paint);
    });
  });
}

bool Cover::covers(Meaning meaning, const Box& box) const {
  if (cells_.empty()) return false;
  const bool is_plain = meaning == Meaning::solid || meaning == Meaning::one_way;
  const CellRange range = cells_of(box);
  const Paint enough = is_plain ? Paint::ground : Paint::anything;
  int balance = 0;
  sample(range, [&](int column, int row) { balance += cells_[index_of(column, row)] >= enough ? 1 : -1; });
  return balance >= 0 && !is_only_backdrop(range);
}

} // namespace hangtime
