#include "importers/sidecar.hpp"

#include "formats/disk.hpp"
#include "formats/json_edits.hpp"
#include "formats/level_objects.hpp"
#include "formats/physics_file.hpp"
#include "formats/physics_writer.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>

#include <set>
#include <system_error>

namespace hangtime {
namespace {

std::set<std::string> names_in(const ImportedMap& imported) {
  std::set<std::string> names;
  const auto add = [&](const Label& label) {
    names.insert({lowercase(trimmed(label.name)), lowercase(trimmed(label.type)), lowercase(label.id)});
  };
  for (const TileInfo& kind : imported.kinds) add(kind.label);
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
    if (names.contains(lowercase(entry.key())) || !imported.part_name.empty()) continue;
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

std::filesystem::path sidecar_of(std::filesystem::path map) { return map.replace_extension(".hangtime.json"); }

bool is_there(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::is_regular_file(path, error);
}

void read_places(const Json& holder, const LevelPlan& plan, Sidecar& sidecar) {
  if (const auto start = holder.find("start")) sidecar.start = read_feet(*start, plan);
  if (const auto goal = holder.find("goal")) sidecar.goal = read_feet(*goal, plan);
}

/// Calls `read(root)` if the file is there.
template <class Read> void read_beside(const std::filesystem::path& file, ImportedMap& map, Read read) {
  const std::filesystem::path path = map.files_used.emplace_back(sidecar_of(file));
  if (!is_there(path)) return;
  JsonDocument document{Source::read(path)};
  const Json root = document.root();
  root.expect_keys(std::to_array<std::string_view>({"meanings", "start", "goal", "levels", "physics", "version"}));
  check_version(root, level_version);
  read(root);
  for (const Problem& warning : document.source().finish()) map.remarks.push_back(warning);
}

/// Calls `change(text, object)` on the object at the end of `keys`, which is made if need be.
template <class Change> void edit(const LevelFile& map, const std::vector<std::string>& keys, Change change) {
  const std::filesystem::path& path = map.overrides_file;
  const Source file = is_there(path) ? Source::read(path)
                                     : Source{utf8_of(path), fmt::format("{{\n  \"version\": {}\n}}\n", level_version)};
  std::string text = file.text();
  for (bool changed = false; !changed;) {
    JsonDocument document{as_source(utf8_of(path), text)};
    Json object = document.root().as(Json::Type::object);
    auto key = keys.begin();
    for (; key != keys.end() && object.find(*key); ++key) object = object[*key].as(Json::Type::object);
    changed = key == keys.end();
    changed ? change(text, object) : set_member(text, object, *key, "{}");
  }
  write_atomically(path, file.encoded(text));
}

} // namespace

Sidecar read_sidecar(ImportedMap& map, const LevelPlan& plan) {
  Sidecar sidecar{sidecar_of(map.file)};
  const auto read_meanings = [&](const Json& root) {
    const std::optional<Json> meanings = root.find("meanings");
    for (const auto& [name, meaning] : meanings ? read_corrections(*meanings, map) : Corrections{})
      sidecar.corrections[name] = meaning;
  };
  for (const std::filesystem::path& room : map.room_files) read_beside(room, map, read_meanings);
  read_beside(map.file, map, [&](const Json& root) {
    read_meanings(root);
    // Those are tiles of one level.
    if (!map.part_name.ends_with(whole_world_part)) read_places(root, plan, sidecar);
    const std::optional<Json> levels = root.find("levels");
    if (const auto own = levels ? levels->as(Json::Type::object).find(map.part_name) : std::nullopt) {
      own->expect_keys(std::to_array<std::string_view>({"start", "goal"}));
      read_places(*own, plan, sidecar);
    }
    if (const auto physics = root.find("physics")) sidecar.overrides = read_settings(*physics, &sidecar.notation);
  });
  return sidecar;
}

void write_meaning(const LevelFile& map, const std::string& name, std::optional<Meaning> meaning) {
  edit(map, {"meanings"}, [&](std::string& text, const Json& meanings) {
    const std::string value = json_string(meaning_names[static_cast<std::size_t>(meaning.value_or(Meaning::scenery))]);
    std::optional<Json> before;
    for (const Json entry : meanings) {
      if (lowercase(entry.key()) == lowercase(name))
        return meaning ? replace_value(text, entry, value) : remove_item(text, entry, before);
      before = entry;
    }
    if (meaning) set_member(text, meanings, name, value);
  });
}

void write_place(const LevelFile& map, std::string_view key, int column, int row) {
  const std::string& part = map.map.value().part;
  edit(map, part.empty() ? std::vector<std::string>{} : std::vector<std::string>{"levels", part},
       [&](std::string& text, const Json& holder) {
         set_member(text, holder, key, fmt::format("[{}, {}]", column, row));
       });
}

void write_physics(const LevelFile& map, const Tunable& key, double value) {
  edit(map, {"physics"}, [&](std::string& text, const Json& physics) {
    JsonDocument changed{{physics.source().name(), with_settings(physics.source(), {{&key, value}})}};
    // A value that the file's own keys cannot hold would have the whole map refused.
    read_settings(changed.root()["physics"]);
    static_cast<void>(changed.source().finish());
    text = changed.source().text();
  });
}

} // namespace hangtime
