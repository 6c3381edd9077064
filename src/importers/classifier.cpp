#include "importers/classifier.hpp"

#include "formats/text.hpp"
#include "hangtime/math.hpp"
#include "importers/shapes.hpp"

#include <fmt/format.h>

#include <utility>

namespace hangtime {
namespace {

/// Calls `visit(placement)` for each tile of a layer, and keeps a change to its use.
template <class Visit> void for_each_tile(ImportedLayer& layer, const MapArt& map_art, Visit visit) {
  if (layer.only_paint || !layer.items.empty()) return;
  ArtLayer& art = layer.art;
  for (int index = 0; index < std::ssize(art.cells); ++index) {
    SpriteRef& use = art.cells[index];
    if (use.sprite == 0) continue;
    PlacedSprite placement{
        use, box_of_cell(art, map_art.sprites[use.sprite], use, index % art.columns, index / art.columns)};
    visit(placement);
    use = placement.use;
  }
  for (PlacedSprite& placement : art.placed_sprites) visit(placement);
}

/// Shapes drawn by eye miss the tile's edge by a little, which would make steps between tiles.
double snapped(double share) {
  return std::abs(share * 2 - std::round(share * 2)) < 0.14 ? std::round(share * 2) / 2 : share;
}

Vec2 placed(Vec2 share, const PlacedSprite& placement) {
  if (placement.use.swap_axes != 0) std::swap(share.x, share.y);
  const Box& box = placement.box;
  const Vec2 point{std::lerp(box.left, box.right, placement.use.mirror_x != 0 ? 1 - share.x : share.x),
                   std::lerp(box.top, box.bottom, placement.use.mirror_y != 0 ? 1 - share.y : share.y)};
  return rotated(point, placement.pivot, placement.rotation);
}

/// Adds the object's name and place to what `work` complains of.
template <class Work> void naming(const Item& item, Work work) {
  try {
    work();
  } catch (const std::invalid_argument& mistake) {
    const Vec2 at = item.shape.points.front();
    throw std::invalid_argument(
        fmt::format("object {} at {:.0f},{:.0f}: {}", in_quotes(item.shape.label.name), at.x, at.y, mistake.what()));
  }
}

bool is_replaced_in_play(Meaning meaning) {
  using enum Meaning;
  return meaning == start || meaning == gem || meaning == walker || meaning == spring || meaning == moving_platform ||
         meaning == sign;
}

bool says_only_solid(const std::optional<Reading>& reading) {
  return reading && !reading->is_order && (reading->meaning == Meaning::solid || reading->meaning == Meaning::ledge);
}

/// The nearer mark wins, unless the layer's is an order or rules all out, or says more than "solid".
std::optional<Reading> combined(const std::optional<Reading>& own, const std::optional<Reading>& layer) {
  if (!own || !layer || own->is_order) return own ? own : layer;
  if (layer->meaning == Meaning::scenery && (layer->is_order || is_terrain(own->meaning))) return layer;
  return says_only_solid(own) && !says_only_solid(layer) ? layer : own;
}

} // namespace

Vec2 Classifier::in_level(Vec2 point) const {
  const MapArt& map_art = imported_.map_art;
  return (point - Vec2{map_art.area.left, map_art.area.top}) * map_art.scale;
}

Box Classifier::in_level(const Box& box) const {
  return around(point_box(in_level(Vec2{box.left, box.top})), point_box(in_level(Vec2{box.right, box.bottom})));
}

Meaning Classifier::settled(Meaning meaning) const {
  if (meaning != Meaning::ledge) return meaning;
  return has_other_ground_ ? Meaning::one_way : Meaning::solid;
}

std::optional<Reading> Classifier::reading_of(const ImportedLayer& layer) const {
  std::optional<Reading> reading = read_meaning(layer.label, corrections_);
  if (reading && !reading->is_order) reading->why = reading->by_property ? reading->why : "the layer's name";
  if (!reading && layer.art.parallax != Vec2{1, 1}) reading = Reading{Meaning::scenery, "it has parallax"};
  for (const Label& group : layer.groups) {
    if (reading) break;
    reading = read_meaning(group, corrections_);
    if (reading) reading->why = "its group is " + in_quotes(group.name);
  }
  return reading;
}

std::optional<Reading> Classifier::reading_of(const ImportedLayer& layer, const Item& item) const {
  const Label& label = item.shape.label;
  std::optional<Reading> own = read_meaning(label, corrections_);
  if (!own && item.placement)
    own = read_meaning(imported_.kinds[layer.art.placed_sprites[*item.placement].use.sprite].label, corrections_);
  if (own && own->is_order) return own;

  const bool moves = item.travel || label.property("move_x") || label.property("move_y");
  // A number is more likely a rank or a strength.
  const auto names_a_level = [&](const char* key) {
    return label.property(key).value_or("").find_first_not_of("0123456789.") != std::string::npos;
  };
  const bool leads_on = !item.travel && (names_a_level("to") || names_a_level("level") ||
                                         names_a_level("levelidentifier") || names_a_level("next"));
  if (own && moves && is_ground(own->meaning)) return Reading{Meaning::moving_platform, "it has somewhere to go"};
  if (!own && leads_on) return Reading{Meaning::goal, "it names a level to go to"};
  if (!own && !item.placement && label.property("text")) return Reading{Meaning::sign, "it has a text"};
  // A named thing among the collision shapes is something else, unless its name says otherwise.
  const std::optional<Reading> of_layer = reading_of(layer);
  if (!own && of_layer && is_ground(of_layer->meaning) && item.shape.kind == Shape::Kind::point) return std::nullopt;
  // What is written on the object itself is meant, even on a layer of scenery.
  return own && own->by_property ? own : combined(own, of_layer);
}

std::map<std::uint32_t, Classifier::Verdict> Classifier::verdicts_for(ImportedLayer& layer) const {
  std::map<std::uint32_t, Verdict> verdicts;
  std::uint32_t last = 0;
  for_each_tile(layer, imported_.map_art, [&](const PlacedSprite& placement) {
    const std::uint32_t sprite = placement.use.sprite;
    if (std::exchange(last, sprite) != sprite) verdicts.try_emplace(sprite);
  });
  bool tiles_say_which = false;
  for (auto& [sprite, verdict] : verdicts) {
    verdict.reading = read_meaning(imported_.kinds[sprite].label, corrections_);
    tiles_say_which = tiles_say_which || (says_only_solid(verdict.reading) && verdict.reading->by_property);
  }
  std::optional<Reading> of_layer = reading_of(layer);
  for (auto& [sprite, verdict] : verdicts) {
    const TileKind& kind = imported_.kinds[sprite];
    // Where some tiles are marked solid, the unmarked ones are meant not to be.
    const bool left_out = tiles_say_which && !verdict.reading && says_only_solid(of_layer);
    if (!verdict.reading && !of_layer && !tiles_say_which && !kind.shapes.empty())
      verdict.reading = Reading{Meaning::solid, "it has collision shapes"};
    verdict.reading = left_out ? std::nullopt : combined(verdict.reading, of_layer);
    verdict.subject = layer.is_data
                          ? fmt::format("value {} of layer {}", in_quotes(kind.label.name), in_quotes(layer.label.name))
                          : "tiles of layer " + in_quotes(layer.label.name);
  }
  return verdicts;
}

void Classifier::work_out_outline(std::uint32_t sprite, Verdict& verdict) const {
  const Sprite& picture = imported_.map_art.sprites[sprite];
  const Vec2 size =
      picture.frames.empty() ? picture.size : Vec2{1.0 * picture.frames[0].width, 1.0 * picture.frames[0].height};
  const bool has_edges = verdict.reading->meaning != Meaning::water && verdict.reading->meaning != Meaning::ladder;
  for (Shape shape : imported_.kinds[sprite].shapes) {
    for (Vec2& point : shape.points)
      point = {snapped(point.x / std::max(size.x, 1.0)), snapped(point.y / std::max(size.y, 1.0))};
    if (has_edges && shape.kind != Shape::Kind::point) verdict.outline.push_back(std::move(shape));
  }
  const Shape whole = Shape::of({0, 0, 1, 1});
  if (verdict.outline.empty()) {
    verdict.outline.push_back(
        has_edges && !picture.frames.empty()
            ? outline_of_picture(imported_.map_art.images[picture.frames[0].image], picture.frames[0])
            : whole);
  }
  verdict.fills_its_box = verdict.outline.size() == 1 && verdict.outline[0].points == whole.points &&
                          verdict.outline[0].label.properties.empty();
}

void Classifier::build_tile(Verdict& verdict, PlacedSprite& placement) {
  const Meaning meaning = settled(verdict.reading->meaning);
  ++verdict.uses;
  if (!is_terrain(meaning)) {
    const bool built =
        builder_.add_object(meaning, in_level(placement.box), imported_.kinds[placement.use.sprite].label);
    placement.use.replaced = built && is_replaced_in_play(meaning) ? 1 : 0;
    return;
  }
  if (verdict.outline.empty()) work_out_outline(placement.use.sprite, verdict);
  if (verdict.fills_its_box && placement.rotation == 0) return builder_.add_terrain(meaning, in_level(placement.box));
  for (const Shape& part : verdict.outline) {
    Shape shape{part.kind, part.points};
    for (Vec2& point : shape.points) point = in_level(placed(point, placement));
    const std::optional<Reading> own = read_meaning(part.label, corrections_);
    builder_.add_terrain(own && is_terrain(own->meaning) && !says_only_solid(own) ? settled(own->meaning) : meaning,
                         shape);
  }
}

void Classifier::build_item(ImportedLayer& layer, const Item& item) {
  const std::optional<Reading> reading = reading_of(layer, item);
  if (!reading) return;
  const Label& label = item.shape.label;
  const std::string name{trimmed(label.name.empty() ? label.type : label.name)};
  note(fmt::format("objects{} of layer {}", name.empty() ? "" : " " + in_quotes(name), in_quotes(layer.label.name)),
       *reading, 1);

  const Meaning meaning = settled(reading->meaning);
  if (!is_terrain(meaning)) {
    const bool built = builder_.add_object(meaning, in_level(item.shape.bounds()), label,
                                           item.travel.value_or(Vec2{}) * imported_.map_art.scale);
    if (meaning == Meaning::start) {
      // Of several, the plainest name is the player's; one that is merely on such a layer comes last.
      const std::optional<Reading> own = read_meaning(label, corrections_);
      const int doubt = own ? words_besides(meaning, name) : 10 + (name.empty() ? 0 : 1);
      builder_.starts.back().doubt = own && own->is_order ? -1 : doubt;
    }
    if (built && item.placement && is_replaced_in_play(meaning))
      layer.art.placed_sprites[*item.placement].use.replaced = 1;
  } else if (item.placement &&
             (meaning == Meaning::hazard ||
              !imported_.kinds[layer.art.placed_sprites[*item.placement].use.sprite].shapes.empty())) {
    Verdict verdict{reading, ""};
    build_tile(verdict, layer.art.placed_sprites[*item.placement]);
  } else {
    Shape shape{item.shape.kind, item.shape.points};
    for (Vec2& point : shape.points) point = in_level(point);
    builder_.add_terrain(meaning, shape);
  }
}

void Classifier::build_layer(ImportedLayer& layer) {
  std::map<std::uint32_t, Verdict> verdicts = verdicts_for(layer);
  for_each_tile(layer, imported_.map_art, [&](PlacedSprite& placement) {
    Verdict& verdict = verdicts.at(placement.use.sprite);
    if (verdict.reading) build_tile(verdict, placement);
  });
  for (const auto& [sprite, verdict] : verdicts) {
    note(verdict.subject, verdict.reading.value_or(Reading{Meaning::scenery, "nothing marks it"}), verdict.uses);
  }
  // As with tiles: where some pictures are marked solid, the unmarked ones are meant not to be.
  const auto is_marked = [&](const Item& item) {
    const std::optional<Reading> reading = reading_of(layer, item);
    return item.placement && says_only_solid(reading) && reading->by_property;
  };
  const bool some_are_marked = std::any_of(layer.items.begin(), layer.items.end(), is_marked);
  for (const Item& item : layer.items) {
    const bool left_out =
        some_are_marked && item.placement && says_only_solid(reading_of(layer, item)) && !is_marked(item);
    if (!left_out) naming(item, [&] { build_item(layer, item); });
  }
}

/// Ground is what has the most open tops to stand on. A layer of values beats any picture.
void Classifier::guess_the_ground() {
  ImportedLayer* likeliest = nullptr;
  double best = 0;
  for (ImportedLayer& layer : imported_.layers) {
    const ArtLayer& art = layer.art;
    const std::optional<Reading> reading = reading_of(layer);
    if (layer.only_paint || (reading && (reading->is_order || reading->meaning != Meaning::scenery))) continue;
    double score = layer.items.empty() ? static_cast<double>(art.placed_sprites.size()) / 4 : 0;
    for (const Item& item : layer.items)
      score += item.placement || item.shape.kind == Shape::Kind::point || reading_of(layer, item)
                   ? 0
                   : item.shape.bounds().width() / imported_.tile_size.x;
    for (std::size_t index = art.columns; index < art.cells.size(); ++index) {
      const bool open_above = art.cells[index - art.columns].sprite == 0;
      score +=
          art.cells[index].sprite == 0 ? 0 : (open_above ? 1 : 0.001) * (art.cells[index - 1].sprite != 0 ? 1 : 0.3);
    }
    score *= (layer.is_data ? 1000 : 1) * (reading ? 0.01 : 1);
    if (score > best) likeliest = &layer;
    best = std::max(best, score);
  }
  if (likeliest == nullptr) return;
  guess_ = "nothing says what is solid, so layer " + in_quotes(likeliest->label.name) + " was guessed to be";
  std::erase_if(findings_, [&](const auto& finding) {
    return finding.first.find("layer " + in_quotes(likeliest->label.name) + ": scenery") != std::string::npos;
  });
  const Reading guessed{Meaning::solid, "a guess"};
  std::map<std::uint32_t, Verdict> verdicts = verdicts_for(*likeliest);
  std::erase_if(verdicts, [](const auto& entry) {
    return entry.second.reading && entry.second.reading->meaning != Meaning::scenery;
  });
  for_each_tile(*likeliest, imported_.map_art, [&](PlacedSprite& placement) {
    const auto verdict = verdicts.find(placement.use.sprite);
    if (verdict == verdicts.end()) return;
    if (verdict->second.uses == 0) verdict->second.reading = guessed;
    build_tile(verdict->second, placement);
  });
  for (const auto& [sprite, verdict] : verdicts) note(verdict.subject, guessed, verdict.uses);
  for (Item item : likeliest->items) {
    if (item.placement || reading_of(*likeliest, item)) continue;
    item.shape.label.set("hangtime", "solid");
    build_item(*likeliest, item);
  }
}

void Classifier::run() {
  const auto each_layer = [&](auto visit) {
    for (ImportedLayer& layer : imported_.layers) {
      try {
        visit(layer);
      } catch (const std::invalid_argument& mistake) {
        throw std::invalid_argument(fmt::format("in layer {}, {}", in_quotes(layer.label.name), mistake.what()));
      }
    }
  };
  const auto look = [&](const std::optional<Reading>& reading) {
    has_other_ground_ = has_other_ground_ || (reading && reading->meaning == Meaning::solid);
  };
  each_layer([&](ImportedLayer& layer) {
    for (const auto& [sprite, verdict] : verdicts_for(layer)) look(verdict.reading);
    for (const Item& item : layer.items) naming(item, [&] { look(reading_of(layer, item)); });
  });
  each_layer([&](ImportedLayer& layer) { build_layer(layer); });
  if (!builder_.has_ground) guess_the_ground();
}

void Classifier::note(const std::string& subject, const Reading& reading, int count) {
  findings_[fmt::format("{}: {} ({})", subject, meaning_names[static_cast<std::size_t>(settled(reading.meaning))],
                        reading.why)] += count;
}

std::vector<std::string> Classifier::findings() const {
  constexpr std::size_t most = 200;
  std::vector<std::string> lines;
  for (const auto& [finding, count] : findings_) {
    if (lines.size() < most) lines.push_back(count > 1 ? fmt::format("{}, {} times", finding, count) : finding);
  }
  return lines;
}

bool Classifier::has_pictures() const {
  return std::any_of(imported_.layers.begin(), imported_.layers.end(), [](const ImportedLayer& layer) {
    const auto shows = [](SpriteRef use) { return use.sprite != 0 && use.replaced == 0; };
    const bool is_backdrop = layer.only_paint && layer.art.placed_sprites.size() == 1;
    return layer.visible && !layer.is_data && !is_backdrop &&
           (std::any_of(layer.art.cells.begin(), layer.art.cells.end(), shows) ||
            std::any_of(layer.art.placed_sprites.begin(), layer.art.placed_sprites.end(),
                        [&](const PlacedSprite& placement) { return shows(placement.use); }));
  });
}

} // namespace hangtime
