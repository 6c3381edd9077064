#include "importers/interpret.hpp"

#include "formats/level_objects.hpp"
#include "formats/physics_file.hpp"
#include "formats/text.hpp"
#include "importers/classifier.hpp"
#include "importers/safe_start.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <system_error>

namespace hangtime {
namespace {

/// The small file beside a map, for what its author cannot or would rather not put in it.
struct Sidecar {
  std::filesystem::path path;
  Corrections corrections{};
  std::optional<Vec2> start{};
  std::optional<Vec2> goal{};
  Settings overrides{};
  Notation notation{};
};

std::set<std::string> names_in(const ImportedMap& imported) {
  std::set<std::string> names;
  const auto add = [&](const Label& label) {
    names.insert({lowercase(trimmed(label.name)), lowercase(trimmed(label.type))});
  };
  for (const TileKind& kind : imported.kinds) add(kind.label);
  for (const ImportedLayer& layer : imported.layers) {
    add(layer.label);
    std::for_each(layer.groups.begin(), layer.groups.end(), add);
    for (const Item& item : layer.items) add(item.shape.label);
  }
  names.erase("");
  return names;
}

Corrections read_corrections(const Json& meanings, const ImportedMap& imported) {
  const std::set<std::string> names = names_in(imported);
  Corrections corrections;
  for (const Json entry : meanings.as(Json::Type::object)) {
    if (is_annotation(entry.key())) continue;
    const std::optional<Meaning> meaning = meaning_named(entry.string());
    if (!meaning) entry.fail("there is no meaning " + entry.description() + suggestion(entry.string(), meaning_names));
    corrections[lowercase(entry.key())] = *meaning;
    // In a project of several levels, the name may be another level's.
    if (names.contains(lowercase(entry.key())) || !imported.next_level.empty()) continue;
    const auto nearest = nearest_word(entry.key(), std::vector<std::string_view>(names.begin(), names.end()));
    entry.source().report(entry.key_offset(),
                          "nothing in the map is called " + in_quotes(entry.key()) +
                              (nearest ? "; did you mean " + in_quotes(*nearest) + "?" : ""),
                          Problem::Severity::warning);
  }
  return corrections;
}

Vec2 read_feet(const Json& tile, const LevelPlan& plan) {
  const Vec2 corner = read_tile_point(tile);
  if (!Box{0, 0, plan.columns * tile_size, plan.rows * tile_size}.contains(corner)) {
    tile.fail(fmt::format("{} is outside the map; its last tile is [{}, {}]", in_quotes(tile.key()), plan.columns - 1,
                          plan.rows - 1));
  }
  return corner + foot_of(tile_box(0, 0));
}

Sidecar read_sidecar(ImportedMap& imported, const LevelPlan& plan) {
  Sidecar sidecar{std::filesystem::path{imported.file}.replace_extension(".hangtime.json")};
  imported.files_used.push_back(sidecar.path);
  std::error_code error;
  if (!std::filesystem::is_regular_file(sidecar.path, error)) return sidecar;

  JsonDocument document{Source::read(sidecar.path)};
  const Json root = document.root();
  root.expect_keys(std::to_array<std::string_view>({"meanings", "start", "goal", "physics", "version"}));
  check_version(root, level_version);
  if (const auto meanings = root.find("meanings")) sidecar.corrections = read_corrections(*meanings, imported);
  if (const auto start = root.find("start")) sidecar.start = read_feet(*start, plan);
  if (const auto goal = root.find("goal")) sidecar.goal = read_feet(*goal, plan);
  if (const auto physics = root.find("physics")) sidecar.overrides = read_settings(*physics, &sidecar.notation);
  for (const Problem& warning : document.source().finish()) imported.remarks.push_back(warning);
  return sidecar;
}

void remark(ImportedMap& imported, std::string message, Problem::Severity severity = Problem::Severity::note) {
  imported.remarks.push_back({.file = imported.file.string(), .message = std::move(message), .severity = severity});
}

Level with_a_start(Builder& builder, const Sidecar& sidecar, ImportedMap& imported) {
  constexpr std::size_t most_tried = 20;
  std::vector<Builder::Start>& starts = builder.starts;
  std::stable_sort(starts.begin(), starts.end(), [](const auto& a, const auto& b) { return a.doubt < b.doubt; });
  starts.resize(std::min(starts.size(), most_tried));
  LevelPlan& plan = builder.plan;
  plan.start = sidecar.start.value_or(starts.empty() ? foot_of(tile_box(0, 0)) : starts.front().feet);
  Level level{plan};
  if (sidecar.start) return level;

  const auto marked =
      std::find_if(starts.begin(), starts.end(), [&](const auto& start) { return is_safe_start(level, start.feet); });
  const std::optional<Vec2> safe = marked != starts.end() ? std::optional{marked->feet} : find_safe_start(level);
  if (!safe) {
    remark(imported, "there is no safe place to start", Problem::Severity::warning);
    return level;
  }
  const char* why = marked == starts.begin() ? "several starts are marked" : "the marked start is not safe";
  if (starts.size() != 1 || marked != starts.begin()) {
    remark(imported, fmt::format("{}, so the start is tile {},{}", starts.empty() ? "no start is marked" : why,
                                 std::floor(safe->x / tile_size), std::ceil(safe->y / tile_size) - 1));
  }
  if (safe == plan.start) return level;
  plan.start = safe;
  return Level{std::move(plan)};
}

Builder builder_for(ImportedMap& imported) {
  MapArt& map_art = imported.map_art;
  map_art.scale = tile_size / imported.tile_size.y;
  const double columns = std::ceil(map_art.area.width() * map_art.scale / tile_size - 1e-6);
  const double rows = std::ceil(map_art.area.height() * map_art.scale / tile_size - 1e-6);
  if (columns * rows > max_tiles)
    throw std::invalid_argument(
        fmt::format("the level is {} by {} tiles, more than the limit of 16 million", columns, rows));
  return {std::max(static_cast<int>(columns), 1), std::max(static_cast<int>(rows), 1)};
}

LevelFile build_level(ImportedMap& imported) {
  Builder builder = builder_for(imported);
  const Sidecar sidecar = read_sidecar(imported, builder.plan);
  Classifier classifier{imported, sidecar.corrections, builder};
  classifier.run();
  if (sidecar.goal) builder.add_object(Meaning::goal, Box{-16, -32, 16, 0}.moved(*sidecar.goal));
  if (!classifier.guess().empty()) remark(imported, classifier.guess());
  if (builder.approximated > 0)
    remark(imported,
           fmt::format("shapes that are round or steeper than 1:1 were approximated by slopes and steps ({} in all)",
                       builder.approximated));
  if (builder.left_as_scenery > 0) {
    remark(imported,
           fmt::format("{} gems and enemies past the limit of 1,024 were left as scenery", builder.left_as_scenery),
           Problem::Severity::warning);
  }

  LevelFile file{with_a_start(builder, sidecar, imported), imported.name};
  file.findings = classifier.findings();
  if (!builder.has_goal) file.findings.emplace_back("no goal is marked");
  imported.map_art.shows_the_ground = !imported.art_is_missing && classifier.has_pictures();
  for (ImportedLayer& layer : imported.layers) {
    if (layer.visible && !layer.is_data) imported.map_art.layers.push_back(std::move(layer.art));
  }
  file.art = {.signs = std::move(builder.signs), .map_art = std::move(imported.map_art)};
  file.overrides = sidecar.overrides;
  file.notation = sidecar.notation;
  file.overrides_file = sidecar.path;
  file.warnings = std::move(imported.remarks);
  file.files_used = std::move(imported.files_used);
  file.next_level = imported.next_level;
  return file;
}

} // namespace

LevelFile interpret(ImportedMap imported) {
  try {
    return build_level(imported);
  } catch (const std::invalid_argument& mistake) {
    throw FileError(imported.file.string(), mistake.what());
  }
}

} // namespace hangtime
