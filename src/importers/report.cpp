#include "importers/report.hpp"

#include "formats/text.hpp"

#include <fmt/format.h>

#include <set>

namespace hangtime {
namespace {

/// Past this many, things can be corrected from the list but not by a click.
constexpr std::size_t most_things = 100'000;

Finding finding_of(const Verdict& verdict, const ImportedMap& map) {
  const Label& label = label_of(verdict, map);
  const ImportedLayer& layer = map.layers[verdict.layer];
  const bool is_picture = verdict.item == nullptr && !layer.is_data;
  const char* unknown = is_picture && name_of(label).empty() ? "nothing marks it" : "not understood";
  return {.subject = subject_of(verdict, map),
          .meaning = std::string{meaning_names[static_cast<std::size_t>(verdict.meaning())]},
          .why = verdict.reading ? verdict.reading->why : unknown,
          .name = name_of(label).empty() ? layer.label.name : name_of(label),
          .is_understood = verdict.reading.has_value()};
}

void add_stretches(const ImportedLayer& layer, const std::map<std::uint32_t, std::size_t>& findings,
                   const ImportedMap& map, std::vector<MapReport::Thing>& things) {
  std::uint32_t last = 0;
  for_each_tile(layer, map.map_art, [&](const PlacedSprite& placement) {
    if (things.size() >= most_things) return;
    const std::uint32_t sprite = placement.use.sprite;
    const Box box = map.map_art.in_level(placement.box);
    if (sprite == last && things.back().box.right == box.left && things.back().box.top == box.top) {
      things.back().box.right = box.right;
    } else {
      things.push_back({box, findings.at(sprite), map.kinds[sprite].label.id});
    }
    last = sprite;
  });
}

} // namespace

std::string subject_of(const Verdict& verdict, const ImportedMap& map) {
  const Label& label = label_of(verdict, map);
  const ImportedLayer& layer = map.layers[verdict.layer];
  const std::string name = name_of(label);
  const std::string_view type = trimmed(label.type);
  const char* noun = layer.is_data ? "value" : "tiles";
  const bool type_is_told = type.empty() || type == name || layer.is_data;
  return fmt::format("{}{}{} of layer {}", verdict.item != nullptr ? "objects" : noun,
                     name.empty() ? "" : " " + in_quotes(name), type_is_told ? "" : " of type " + in_quotes(type),
                     in_quotes(layer.label.name));
}

MapReport report_on(const ImportedMap& map, const Verdicts& verdicts) {
  MapReport report{.part = map.part_name};
  std::map<std::string, std::size_t> known;
  const auto add = [&](Finding finding, int count) {
    const auto [entry, is_new] = known.try_emplace(finding.text(), report.findings.size());
    if (is_new) report.findings.push_back(std::move(finding));
    report.findings[entry->second].count += count;
    return entry->second;
  };
  std::set<std::string> named;
  for (const Verdict& verdict : verdicts) named.insert(map.layers[verdict.layer].label.name);
  auto verdict = verdicts.begin();
  for (std::size_t index = 0; index < map.layers.size(); ++index) {
    const ImportedLayer& layer = map.layers[index];
    std::map<std::uint32_t, std::size_t> of_tiles;
    for (; verdict != verdicts.end() && verdict->layer == index; ++verdict) {
      const std::size_t finding = add(finding_of(*verdict, map), verdict->uses);
      if (verdict->item == nullptr) {
        of_tiles[verdict->sprite] = finding;
      } else {
        report.things.push_back({map.map_art.in_level(verdict->box), finding, verdict->item->shape.label.id});
      }
    }
    if (!of_tiles.empty()) add_stretches(layer, of_tiles, map, report.things);
    if (!named.contains(layer.label.name))
      add({"layer " + in_quotes(layer.label.name), "scenery",
           layer.art.placed_sprites.empty() ? "it is empty" : "it is only a picture"},
          0);
  }
  return report;
}

} // namespace hangtime
