#include "importers/interpret.hpp"

#include "formats/paths.hpp"
#include "formats/text.hpp"
#include "importers/assembly.hpp"
#include "importers/guesses.hpp"
#include "importers/report.hpp"
#include "importers/safe_start.hpp"
#include "importers/sidecar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

/// The surest first, and only those in `area`.
std::vector<Vec2> marked_starts(const Builder& builder, const Box& area) {
  constexpr std::size_t most_tried = 20;
  std::vector<Builder::Start> starts = builder.starts;
  std::stable_sort(starts.begin(), starts.end(), [](const auto& a, const auto& b) { return a.doubt < b.doubt; });
  std::vector<Vec2> places;
  for (const Builder::Start& start : starts) {
    if (places.size() < most_tried && area.grown(tile_size, tile_size).contains(start.feet))
      places.push_back(start.feet);
  }
  return places;
}

Level level_of(LevelPlan plan, Vec2 start = foot_of(tile_box(0, 0))) {
  plan.start = start;
  return Level{std::move(plan)};
}

/// A guess at the ground is wrong if it buries the start, or leaves it nowhere to go.
bool plays(ImportedMap& map, Verdicts verdicts, const Sidecar& sidecar) {
  settle_ledges(verdicts, map);
  const Builder builder = assemble(map, verdicts, sidecar.corrections).level;
  const Level level = level_of(builder.plan);
  std::vector<Vec2> starts = sidecar.start ? std::vector{*sidecar.start} : marked_starts(builder, level.bounds());
  if (const auto found = starts.empty() ? find_safe_start(level, level.bounds()) : std::nullopt)
    starts.push_back(*found);
  return std::any_of(starts.begin(), starts.end(), [&](Vec2 feet) { return is_good_start(level, feet); });
}

void guess_the_ground(ImportedMap& map, Verdicts& verdicts, const Sidecar& sidecar) {
  const std::size_t rooms = map.map_art.rooms.size();
  for (std::size_t room = 0; room < rooms; ++room) {
    std::vector<std::size_t> layers = likely_ground(map, verdicts, room, sidecar.corrections);
    if (layers.empty()) continue;
    // Only one room of a world has a start to try.
    layers.resize(std::min<std::size_t>(layers.size(), rooms == 1 ? 3 : 1));
    const auto tried = std::find_if(layers.begin(), layers.end(), [&](std::size_t layer) {
      if (layers.size() == 1) return true;
      Verdicts guessed = verdicts;
      take_as_ground(guessed, layer);
      return plays(map, std::move(guessed), sidecar);
    });
    const std::size_t layer = tried == layers.end() ? layers.front() : *tried;
    const bool some_is_marked = rooms == 1 && std::any_of(verdicts.begin(), verdicts.end(),
                                                          [](const Verdict& one) { return is_ground(one.meaning()); });
    take_as_ground(verdicts, layer);
    map.remark(fmt::format("{} says what is solid, so layer {} was guessed to be",
                           some_is_marked ? "little" : "nothing", in_quotes(map.layers[layer].label.name)));
  }
}

Level with_a_start(const Builder& builder, const Sidecar& sidecar, ImportedMap& map) {
  if (sidecar.start) return level_of(builder.plan, *sidecar.start);
  const MapArt& art = map.map_art;
  const Box area = art.in_level(map.first_room ? art.rooms[*map.first_room].area : art.area);
  const std::vector<Vec2> starts = marked_starts(builder, area);
  Level level = starts.empty() ? level_of(builder.plan) : level_of(builder.plan, starts.front());

  auto marked = std::find_if(starts.begin(), starts.end(), [&](Vec2 feet) { return is_good_start(level, feet); });
  // An author's start may lead on by a means that this game lacks, or lie in the way of a saw.
  if (marked == starts.end())
    marked = std::find_if(starts.begin(), starts.end(), [&](Vec2 feet) { return is_safe_start(level, feet, true); });
  std::optional<Vec2> safe = marked != starts.end() ? std::optional{*marked} : std::nullopt;
  for (const Room& room : art.rooms) {
    if (!safe && area.contains(art.in_level(room.area).middle()))
      safe = find_safe_start(level, art.in_level(room.area));
  }
  if (!safe) {
    map.remark("there is no safe place to start", Problem::Severity::warning);
    return level;
  }
  const char* why = marked != starts.end() ? "several starts are marked" : "the marked start is not safe";
  if (starts.size() != 1 || marked == starts.end()) {
    map.remark(fmt::format("{}, so the start is tile {},{}", starts.empty() ? "no start is marked" : why,
                           std::floor(safe->x / tile_size), std::ceil(safe->y / tile_size) - 1));
  }
  return safe == level.plan().start ? level : level_of(builder.plan, *safe);
}

void remark_on_limits(const Builder& builder, ImportedMap& map) {
  if (builder.approximated > 0) {
    map.remark(
        fmt::format("shapes that are round or steeper than 1:1 were approximated by slopes and steps ({} in all)",
                    builder.approximated));
  }
  if (builder.left_as_scenery > 0) {
    map.remark(fmt::format("{} gems and enemies past the limit of 1,024 were left as scenery; thin ice and saws "
                           "past it stay still",
                           builder.left_as_scenery),
               Problem::Severity::warning);
  }
}

/// A pickup does nothing while its ability is off, and a map has no physics of its own to say otherwise.
void enable_what_is_picked_up(const LevelPlan& plan, Settings& overrides) {
  for (const Object& object : plan.objects) {
    if (const auto* pickup = std::get_if<Pickup>(&object))
      overrides.try_emplace(find_tunable(pickup->gives == Ability::dash ? "dash.enabled" : "wall.enabled"), 1);
  }
}

LevelFile build_level(ImportedMap& map) {
  map.map_art.scale = tile_size / map.tile_size.y;
  const Sidecar sidecar = read_sidecar(map, builder_for(map).plan);
  Verdicts verdicts = survey(map, sidecar.corrections);
  guess_the_ground(map, verdicts, sidecar);
  settle_ledges(verdicts, map);
  if (const Verdict* goal = settle_goal(verdicts, map, sidecar.goal.has_value()))
    map.remark(fmt::format("no goal is marked, so it is {}, among the {}", goal->reading->why, subject_of(*goal, map)));

  auto [builder, undrawn] = assemble(map, verdicts, sidecar.corrections);
  if (sidecar.goal) builder.add_object(Meaning::goal, Box{-16, -32, 16, 0}.moved(*sidecar.goal));
  remark_on_limits(builder, map);

  LevelFile file{with_a_start(builder, sidecar, map), map.name};
  file.map = report_on(map, verdicts);
  if (undrawn) map.map_art.undrawn = level_of(std::move(undrawn->plan));
  for (ImportedLayer& layer : map.layers) {
    if (layer.visible) map.map_art.layers.push_back(std::move(layer.art));
  }
  file.art = std::move(builder.art);
  file.art.map_art = std::move(map.map_art);
  file.overrides = sidecar.overrides;
  enable_what_is_picked_up(builder.plan, file.overrides);
  file.notation = sidecar.notation;
  file.overrides_file = sidecar.path;
  file.warnings = std::move(map.remarks);
  file.files_used = std::move(map.files_used);
  file.next_level = map.next_level;
  return file;
}

} // namespace

LevelFile interpret(ImportedMap imported) {
  try {
    return build_level(imported);
  } catch (const std::invalid_argument& mistake) {
    throw FileError(utf8_of(imported.file), mistake.what());
  }
}

} // namespace hangtime
