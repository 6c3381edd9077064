#include "importers/assembly.hpp"

#include "formats/text.hpp"
#include "importers/cover.hpp"
#include "importers/shapes.hpp"

#include <fmt/format.h>

#include <span>
#include <utility>

namespace hangtime {
namespace {

using enum Meaning;

/// Shapes drawn by eye miss the tile's edge by a little, which would make steps between tiles.
double snapped(double share) {
  return std::abs(share * 2 - std::round(share * 2)) < 0.14 ? std::round(share * 2) / 2 : share;
}

/// A tile's shapes in a square from 0 to 1; none if it fills the square.
std::vector<Shape> outline_of(const Verdict& verdict, const ImportedMap& map) {
  const Sprite& picture = map.map_art.sprites[verdict.sprite];
  if (!is_terrain(verdict.meaning()) || verdict.meaning() == water || verdict.meaning() == ladder) return {};
  const Vec2 size =
      picture.frames.empty() ? picture.size : Vec2{1.0 * picture.frames[0].width, 1.0 * picture.frames[0].height};
  std::vector<Shape> outline;
  for (Shape shape : map.kinds[verdict.sprite].shapes) {
    for (Vec2& point : shape.points)
      point = {snapped(point.x / std::max(size.x, 1.0)), snapped(point.y / std::max(size.y, 1.0))};
    if (shape.kind != Shape::Kind::point) outline.push_back(std::move(shape));
  }
  if (outline.empty() && !picture.frames.empty())
    outline.push_back(outline_of_picture(map.map_art.images[picture.frames[0].image], picture.frames[0]));
  const bool is_whole =
      outline.size() == 1 && outline[0].points == Shape::of({0, 0, 1, 1}).points && outline[0].label.properties.empty();
  return is_whole ? std::vector<Shape>{} : outline;
}

Vec2 placed(Vec2 share, const PlacedSprite& placement) {
  if (placement.use.swap_axes != 0) std::swap(share.x, share.y);
  const Box& box = placement.box;
  const Vec2 point{std::lerp(box.left, box.right, placement.use.mirror_x != 0 ? 1 - share.x : share.x),
                   std::lerp(box.top, box.bottom, placement.use.mirror_y != 0 ? 1 - share.y : share.y)};
  return rotated(point, placement.pivot, placement.rotation);
}

bool is_replaced_in_play(Meaning meaning) {
  return meaning == start || meaning == gem || meaning == walker || meaning == spring || meaning == moving_platform ||
         meaning == sign || meaning == thistle || meaning == hazard || meaning == pickup || meaning == moon;
}

class Assembler {
public:
  Assembler(ImportedMap& map, const Verdicts& verdicts, const Corrections& corrections)
      : map_(map), art_(map.map_art), corrections_(corrections),
        cover_(map, corrections, verdicts), built_{builder_for(map)} {}

  /// The verdicts are those of one layer.
  void add_layer(std::span<const Verdict> verdicts) {
    if (verdicts.front().item == nullptr) return add_tiles(verdicts);
    for (const Verdict& verdict : verdicts) add_item(verdict);
  }

  /// Where no room lies beside a room there is a wall, and where none lies below it there is a pit.
  void close_the_rooms() {
    const auto is_outside = [&](const Box& box) {
      return std::none_of(art_.rooms.begin(), art_.rooms.end(),
                          [&](const Room& room) { return overlap(art_.in_level(room.area), box); });
    };
    for (const Room& room : art_.rooms) {
      const Box area = art_.in_level(room.area);
      built_.level.add_object(Meaning::room, area);
      const auto close = [&](Meaning meaning, const Box& box) {
        if (overlap(art_.in_level(art_.area), box) && is_outside(box)) built_.level.add_terrain(meaning, box);
      };
      for (int row = 0; row * tile_size < area.height(); ++row) {
        for (const double x : {area.left - tile_size, area.right}) close(solid, tile_box(0, row).moved({x, area.top}));
      }
      for (int column = 0; column * tile_size < area.width(); ++column) {
        if (is_outside(tile_box(column, 0).moved({area.left, area.bottom})))
          close(hazard, tile_box(column, 1).moved({area.left, area.bottom}));
      }
    }
  }

  Assembly finish() { return std::move(built_); }

private:
  struct TilePlan {
    const Verdict* verdict = nullptr;
    std::vector<Shape> outline{};
    bool has_picture = false;
    int covered = 0;
  };

  template <class Form> void add_terrain(Meaning meaning, const Form& form, bool is_drawn) {
    built_.level.add_terrain(meaning, form);
    if (is_drawn) return;
    if (!built_.undrawn) built_.undrawn = builder_for(map_);
    built_.undrawn->add_terrain(meaning, form);
  }

  /// It is always drawn by the game, since the map's picture of it could not break.
  void add_thin_ice(const Box& box) {
    const bool fits = built_.level.count_removable();
    add_terrain(fits ? thin_ice : one_way, art_.in_level(box), fits);
  }

  void add_tile_terrain(Meaning meaning, const std::vector<Shape>& outline, const PlacedSprite& placement,
                        bool is_drawn) {
    if (outline.empty() && placement.rotation == 0) return add_terrain(meaning, art_.in_level(placement.box), is_drawn);
    for (const Shape& part : outline.empty() ? std::vector{Shape::of({0, 0, 1, 1})} : outline) {
      Shape shape{part.kind, part.points};
      for (Vec2& point : shape.points) point = art_.in_level(placed(point, placement));
      const std::optional<Reading> own = read_meaning(part.label, corrections_);
      const bool says_more =
          own && is_terrain(own->meaning) && own->meaning != ledge && own->meaning != thin_ice && !says_only_solid(own);
      add_terrain(says_more ? own->meaning : meaning, shape, is_drawn);
    }
  }

  void add_tiles(std::span<const Verdict> verdicts) {
    ImportedLayer& layer = map_.layers[verdicts.front().layer];
    std::map<std::uint32_t, TilePlan> plans;
    for (const Verdict& verdict : verdicts)
      plans[verdict.sprite] = {&verdict, outline_of(verdict, map_), cover_.has_picture(verdict)};
    for_each_tile(std::as_const(layer), art_, [&](const PlacedSprite& placement) {
      TilePlan& plan = plans.at(placement.use.sprite);
      plan.covered += plan.has_picture || cover_.covers(plan.verdict->meaning(), placement.box) ? 1 : 0;
    });
    for_each_tile(layer, art_, [&](PlacedSprite& placement) {
      const TilePlan& plan = plans.at(placement.use.sprite);
      const Meaning meaning = plan.verdict->meaning();
      if (meaning == thin_ice) {
        placement.use.replaced = 1;
        return add_thin_ice(placement.box);
      }
      const bool is_drawn = plan.has_picture || is_painted_over(plan, placement.box, layer.art);
      if (is_terrain(meaning)) add_tile_terrain(meaning, plan.outline, placement, is_drawn);
      const bool replaced = !is_terrain(meaning) && add_object(*plan.verdict, placement.box);
      // The plain colours of values stand in for pictures, and give way to any.
      placement.use.replaced = replaced || (layer.is_data && (is_drawn || meaning != scenery)) ? 1 : 0;
    });
  }

  /// A prop here and there does not draw the ground, but art may well leave the ground's inside bare.
  [[nodiscard]] bool is_painted_over(const TilePlan& plan, const Box& box, const ArtLayer& art) const {
    if (2 * plan.covered < plan.verdict->uses) return false;
    if (cover_.covers(plan.verdict->meaning(), box)) return true;
    if (art.cells.empty() || !is_ground(plan.verdict->meaning())) return false;
    const Vec2 at = box.middle() - art.corner;
    const auto above = static_cast<std::size_t>(cell_at(at.y / art.cell_size.y - 1, art.rows()));
    return art.cells[above * art.columns + cell_at(at.x / art.cell_size.x, art.columns)].sprite != 0;
  }

  void add_item(const Verdict& verdict) {
    const Item& item = *verdict.item;
    const Meaning meaning = verdict.meaning();
    PlacedSprite* const picture =
        item.placement ? &map_.layers[verdict.layer].art.placed_sprites[*item.placement] : nullptr;
    const bool is_object = !is_terrain(meaning) || (meaning == hazard && moves(item, meaning));
    const bool replaced = meaning == thin_ice || (is_object && add_object(verdict, verdict.box));
    if (picture != nullptr) picture->use.replaced = replaced ? 1 : 0;
    if (meaning == thin_ice) add_thin_ice(verdict.box);
    if (replaced || !is_terrain(meaning)) return;
    const bool is_drawn = cover_.has_picture(verdict) || cover_.covers(meaning, verdict.box);
    if (picture != nullptr && (meaning == hazard || !map_.kinds[verdict.sprite].shapes.empty()))
      return add_tile_terrain(meaning, outline_of(verdict, map_), *picture, is_drawn);
    Shape shape{item.shape.kind, item.shape.points};
    for (Vec2& point : shape.points) point = art_.in_level(point);
    add_terrain(meaning, shape, is_drawn);
  }

  /// Returns whether the game's own picture of it replaces the map's.
  bool add_object(const Verdict& verdict, const Box& box) {
    if (verdict.meaning() == scenery) return false;
    Builder& builder = built_.level;
    const Label& label = label_of(verdict, map_);
    const Vec2 travel =
        verdict.item != nullptr ? verdict.item->travel.value_or(verdict.item->points_at.value_or(Vec2{})) : Vec2{};
    const bool built = builder.add_object(verdict.meaning(), art_.in_level(box), label, travel * art_.scale);
    const auto which = [&] {
      return fmt::format("in layer {}, object {} at {:.0f},{:.0f}", in_quotes(map_.layers[verdict.layer].label.name),
                         in_quotes(name_of(label)), box.left, box.top);
    };
    for (const std::string& mistake : std::exchange(builder.unread, {}))
      map_.remark(fmt::format("{}: {}. It is passed over", which(), mistake), Problem::Severity::warning);
    if (verdict.meaning() == moving_platform && std::get<Platform>(builder.plan.objects.back()).patrol.travel == Vec2{})
      map_.remark(which() + " is a lift with nowhere to go; point it at an object, or give it move_x or move_y");
    if (verdict.meaning() == start) builder.starts.back().doubt = doubt_of_start(label);
    return built && is_replaced_in_play(verdict.meaning());
  }

  /// Of several, the plainest name is the player's; one that is merely on such a layer comes last.
  [[nodiscard]] int doubt_of_start(const Label& label) const {
    constexpr int only_by_its_layer = 10;
    const std::optional<Reading> own = read_meaning(label, corrections_);
    if (!own) return only_by_its_layer + (name_of(label).empty() ? 0 : 1);
    return own->is_order ? -1 : words_besides(start, name_of(label));
  }

  ImportedMap& map_;
  const MapArt& art_;
  const Corrections& corrections_;
  Cover cover_;
  Assembly built_;
};

} // namespace

Builder builder_for(const ImportedMap& map) {
  const Box area = map.map_art.in_level(map.map_art.area);
  const double columns = std::ceil(area.width() / tile_size - 1e-6);
  const double rows = std::ceil(area.height() / tile_size - 1e-6);
  if (std::max(columns, 1.0) * std::max(rows, 1.0) > max_tiles)
    throw std::invalid_argument(
        fmt::format("the level is {} by {} tiles, more than the limit of 16 million", columns, rows));
  return {std::max(static_cast<int>(columns), 1), std::max(static_cast<int>(rows), 1)};
}

Assembly assemble(ImportedMap& map, const Verdicts& verdicts, const Corrections& corrections) {
  Assembler assembler{map, verdicts, corrections};
  for (auto first = verdicts.begin(), end = first; first != verdicts.end(); first = end) {
    end = std::find_if(first, verdicts.end(), [&](const Verdict& verdict) { return verdict.layer != first->layer; });
    assembler.add_layer({&*first, static_cast<std::size_t>(end - first)});
  }
  if (map.map_art.rooms.size() > 1) assembler.close_the_rooms();
  return assembler.finish();
}

} // namespace hangtime
