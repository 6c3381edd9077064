#include "importers/survey.hpp"

#include "formats/text.hpp"

#include <fmt/format.h>

namespace hangtime {
namespace {

using enum Meaning;

/// The nearer mark wins, unless the layer's is an order, rules all out, is surer, or says more than "solid".
std::optional<Reading> combined(const std::optional<Reading>& own, const std::optional<Reading>& layer) {
  if (!own || !layer || own->is_order || layer->is_doubtful) return own ? own : layer;
  if (layer->meaning == scenery && (layer->is_order || is_terrain(own->meaning))) return layer;
  if (own->is_doubtful && is_terrain(layer->meaning)) return layer;
  return says_only_solid(own) && !says_only_solid(layer) ? layer : own;
}

bool names_a_level(const Item& item) {
  const auto names_one = [&](const char* key) {
    // A number is more likely a rank or a strength.
    return item.shape.label.property(key).value_or("").find_first_not_of("0123456789.") != std::string::npos;
  };
  return !item.travel && (names_one("to") || names_one("level") || names_one("levelidentifier") || names_one("next"));
}

/// These names are too common to go by alone: most pickups are coins, and most cameras are the author's own.
std::optional<Reading> reading_by_keys(const Label& label) {
  const std::string gives = lowercase(label.property("gives").value_or(""));
  if (gives == "dash" || gives == "wall") return Reading{pickup, "it gives an ability"};
  const std::string words = label.name + " " + label.type;
  if (has_word(words, "camera") && (label.property("look_x") || label.property("look_y")))
    return Reading{camera, "it says where to look"};
  if (lowercase(name_of(label)) == "gravity") return Reading{gravity, "its name"};
  return std::nullopt;
}

std::optional<Reading> reading_of(const Item& item, std::optional<Reading> own, const std::optional<Reading>& of_layer,
                                  bool is_a_world) {
  if (own && own->is_order) return own;
  if (item.is_text) return Reading{sign, "it is a text"};
  if (auto by_keys = reading_by_keys(item.shape.label)) return by_keys;
  if (own && is_ground(own->meaning) && moves(item, own->meaning))
    return Reading{moving_platform, "it has somewhere to go"};
  if ((!own || own->is_doubtful) && names_a_level(item))
    return Reading{.meaning = goal, .why = "it names a level to go to", .is_doubtful = is_a_world};
  if (!own && !item.placement && item.shape.label.property("text")) return Reading{sign, "it has a text"};
  // A point among the collision shapes marks something else.
  if (!own && of_layer && is_ground(of_layer->meaning) && item.shape.kind == Shape::Kind::point) return std::nullopt;
  // What is written on the object itself is meant, even on a layer of scenery.
  return own && own->by_property && !(of_layer && of_layer->is_order) ? own : combined(own, of_layer);
}

/// One verdict for each object and each different tile, with its own reading alone.
Verdicts own_verdicts(const ImportedMap& map, std::size_t index, const Corrections& corrections) {
  const ImportedLayer& layer = map.layers[index];
  std::map<std::uint32_t, Verdict> tiles;
  Verdict* last = nullptr;
  for_each_tile(layer, map.map_art, [&](const PlacedSprite& placement) {
    const std::uint32_t sprite = placement.use.sprite;
    if (last == nullptr || last->sprite != sprite)
      last = &tiles.try_emplace(sprite, Verdict{index, nullptr, sprite}).first->second;
    ++last->uses;
    last->box = placement.box;
  });
  Verdicts verdicts;
  for (const auto& [sprite, verdict] : tiles) verdicts.push_back(verdict);
  for (const Item& item : layer.items) {
    const std::uint32_t sprite = item.placement ? layer.art.placed_sprites[*item.placement].use.sprite : 0;
    verdicts.push_back({index, &item, sprite, {}, 1, item.shape.bounds()});
  }
  for (Verdict& verdict : verdicts) {
    verdict.reading = read_meaning(label_of(verdict, map), corrections);
    const std::optional<Reading> of_tile =
        verdict.item != nullptr ? read_meaning(map.kinds[verdict.sprite].label, corrections) : std::nullopt;
    if (of_tile && (!verdict.reading || (of_tile->is_order && !verdict.reading->is_order))) verdict.reading = of_tile;
  }
  return verdicts;
}

void add_what_the_layer_says(Verdicts& verdicts, const ImportedMap& map, const std::optional<Reading>& of_layer) {
  const bool some_are_marked = std::any_of(verdicts.begin(), verdicts.end(), [](const Verdict& verdict) {
    return verdict.sprite != 0 && says_only_solid(verdict.reading) && verdict.reading->by_property;
  });
  for (Verdict& verdict : verdicts) {
    if (some_are_marked && verdict.sprite != 0 && !verdict.reading && says_only_solid(of_layer)) {
      verdict.reading = {scenery, "others are marked solid, and it is not", false, true};
    } else if (verdict.item != nullptr) {
      verdict.reading = reading_of(*verdict.item, verdict.reading, of_layer, map.map_art.rooms.size() > 1);
    } else if (!verdict.reading && (!of_layer || of_layer->is_doubtful) && !some_are_marked &&
               !map.kinds[verdict.sprite].shapes.empty()) {
      verdict.reading = {solid, "it has collision shapes"};
    } else {
      verdict.reading = combined(verdict.reading, of_layer);
    }
  }
}

void check_order(const Label& label, const ImportedLayer& layer, ImportedMap& map) {
  const std::string order = label.property("hangtime").value_or("");
  if (order.empty() || meaning_named(order)) return;
  map.remark(fmt::format("in layer {}, the property hangtime is {}{}", in_quotes(layer.label.name), in_quotes(order),
                         suggestion(order, meaning_names)),
             Problem::Severity::warning);
}

} // namespace

bool moves(const Item& item, Meaning meaning) {
  const Label& label = item.shape.label;
  if (item.travel || label.property("move_x") || label.property("move_y")) return true;
  // A wall or a laser may point at its switch, but a platform or a saw points at where it goes.
  const std::string words = label.name + " " + label.type;
  const bool is_a_saw = meaning == hazard && (has_word(words, "saw") || has_word(words, "moving"));
  return item.points_at && (meaning == ledge || meaning == one_way || is_a_saw);
}

bool says_only_solid(const std::optional<Reading>& reading) {
  return reading && !reading->is_order && (reading->meaning == solid || reading->meaning == ledge);
}

const Label& label_of(const Verdict& verdict, const ImportedMap& map) {
  return verdict.item != nullptr ? verdict.item->shape.label : map.kinds[verdict.sprite].label;
}

std::string name_of(const Label& label) { return std::string{trimmed(label.name.empty() ? label.type : label.name)}; }

std::optional<Reading> reading_of(const ImportedLayer& layer, const Corrections& corrections) {
  std::optional<Reading> reading = read_meaning(layer.label, corrections);
  if (reading && !reading->is_order && !reading->by_property) reading->why = "the layer's name";
  if (!reading && layer.art.parallax != Vec2{1, 1}) reading = Reading{scenery, "it has parallax"};
  if (!reading && layer.art.blend != Blend::normal) reading = Reading{scenery, "it has a blend mode"};
  for (const Label& group : layer.groups) {
    if (reading) break;
    reading = read_meaning(group, corrections);
    if (reading) reading->why = "its group is " + in_quotes(group.name);
  }
  return reading;
}

Verdicts survey(ImportedMap& map, const Corrections& corrections) {
  Verdicts all;
  for (std::size_t index = 0; index < map.layers.size(); ++index) {
    const ImportedLayer& layer = map.layers[index];
    if (layer.only_paint) continue;
    Verdicts verdicts = own_verdicts(map, index, corrections);
    add_what_the_layer_says(verdicts, map, reading_of(layer, corrections));
    check_order(layer.label, layer, map);
    for (const Verdict& verdict : verdicts) check_order(label_of(verdict, map), layer, map);
    all.insert(all.end(), verdicts.begin(), verdicts.end());
  }
  return all;
}

} // namespace hangtime
