#include "importers/cover.hpp"

#include <cmath>

namespace hangtime {

Cover::Cover(const ImportedMap& map, const Corrections& corrections, const Verdicts& verdicts)
    : map_(map), columns_(std::max(static_cast<int>(std::ceil(map.map_art.area.width() / map.tile_size.y)), 1)),
      rows_(std::max(static_cast<int>(std::ceil(map.map_art.area.height() / map.tile_size.y)), 1)) {
  const auto is_bare = [&](const Verdict& verdict) { return is_terrain(verdict.meaning()) && !has_picture(verdict); };
  if (std::none_of(verdicts.begin(), verdicts.end(), is_bare)) return;
  cells_.resize(static_cast<std::size_t>(columns_) * rows_);
  for (const ImportedLayer& layer : map.layers) {
    const std::optional<Reading> reading = reading_of(layer, corrections);
    if (layer.art.parallax == Vec2{1, 1}) add(layer, reading && reading->meaning == Meaning::scenery);
  }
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
      if (placement.opacity > 0 && shows(layer, placement.use.sprite)) visit(placement.box);
    };
    for_each_tile(layer, map_.map_art, if_shown);
    if (!layer.items.empty()) std::for_each(layer.art.placed_sprites.begin(), layer.art.placed_sprites.end(), if_shown);
  };
  double painted = 0;
  for_each_picture([&](const Box& box) { painted += box.width() * box.height(); });
  const Box& room = map_.map_art.rooms[layer.art.room].area;
  const double share = painted / (room.width() * room.height());
  const bool fills_the_room = share > 2.0 / 3;
  const bool is_one_picture = layer.only_paint && layer.art.placed_sprites.size() == 1;
  constexpr double most_overdraw = 64;
  if (is_one_picture || (fills_the_room && is_scenery) || share > most_overdraw) return;
  const Paint paint = fills_the_room || is_scenery ? Paint::ground : Paint::anything;
  for_each_picture([&](const Box& box) {
    cells_of(box).for_each([&](int column, int row) {
      Paint& cell = cells_[static_cast<std::size_t>(row) * columns_ + column];
      cell = std::max(cell, paint);
    });
  });
}

bool Cover::covers(Meaning meaning, const Box& box) const {
  if (cells_.empty()) return false;
  const bool is_plain = meaning == Meaning::solid || meaning == Meaning::one_way;
  const CellRange range = cells_of(box);
  // A lattice of samples keeps a huge shape quick.
  constexpr int most_samples_a_side = 16;
  int balance = 0;
  for (int row = range.top; row <= range.bottom; row += 1 + (range.bottom - range.top) / most_samples_a_side) {
    for (int column = range.left; column <= range.right; column += 1 + (range.right - range.left) / most_samples_a_side)
      balance +=
          cells_[static_cast<std::size_t>(row) * columns_ + column] >= (is_plain ? Paint::ground : Paint::anything)
              ? 1
              : -1;
  }
  return balance >= 0;
}

} // namespace hangtime
