#include "game/catalogue.hpp"

#include "formats/paths.hpp"
#include "hangtime/actions.hpp"
#include "importers/import.hpp"
#include "render/map_renderer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>
#include <utility>

namespace hangtime {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> json_files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const bool hidden = utf8_of(entry.path().filename()).starts_with('.');
    if (entry.path().extension() == ".json" && !hidden) files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());
  return files;
}

void note_unsafe_checkpoints(LevelFile& file, const std::string& name) {
  const Physics physics{tuning_of(file.overrides)};
  const auto tile_of = [](Vec2 feet) {
    return fmt::format("{},{}", std::floor(feet.x / tile_size), std::ceil(feet.y / tile_size) - 1);
  };
  int to_try = 1000;
  int to_note = 20;
  World{file.level}.for_each_zone(file.level.bounds(), [&](const Zone& zone, Part) {
    if (zone.kind != Zone::Kind::checkpoint || to_note == 0 || to_try-- <= 0) return;
    const Vec2 place = respawn_place(file.level, physics, foot_of(zone.box));
    if (place == foot_of(zone.box)) return;
    --to_note;
    file.warnings.push_back(
        {.file = name,
         .message =
             fmt::format("the checkpoint at tile {} is over spikes or a pit, so the player comes back at tile {}",
                         tile_of(foot_of(zone.box)), tile_of(place)),
         .severity = Problem::Severity::note});
  });
}

} // namespace

SharedLevel open_level(Source source, const LevelChoice& choice) {
  const std::string name = source.name();
  LevelFile file = read_any_level(std::move(source), {decode_image, choice.name, choice.whole_world});
  if (const auto start = choice.start) {
    LevelPlan plan = file.level.plan();
    if (start->column >= plan.columns || start->row >= plan.rows) {
      throw FileError(name, fmt::format("--start {},{} is outside the level; its last tile is {},{}", start->column,
                                        start->row, plan.columns - 1, plan.rows - 1));
    }
    plan.start = foot_of(tile_box(start->column, start->row));
    // Someone who starts in the middle may be past a pickup.
    std::erase_if(plan.objects, [](const Object& object) { return std::holds_alternative<Pickup>(object); });
    file.level = Level{std::move(plan)};
  }
  note_unsafe_checkpoints(file, name);
  return std::make_shared<const LevelFile>(std::move(file));
}

SharedLevel in_its_maps_art(const SharedLevel& recorded, const fs::path& recording) {
  if (!recorded->map) return recorded;
  const MapOrigin& origin = recorded->map->origin;
  const fs::path folder = recording.parent_path();
  for (const fs::path& path : {folder / origin.file, folder / origin.file.filename(), origin.file}) {
    try {
      std::error_code error;
      if (!fs::is_regular_file(path, error)) continue;
      LevelFile file = read_any_level(Source::read(path), {decode_image, origin.level, origin.whole_world});
      const LevelPlan& played = recorded->level.plan();
      // Art of a map that has changed since would show ground that is not there.
      if (file.level.plan().tiles != played.tiles || file.level.plan().objects != played.objects) continue;
      file.level = recorded->level;
      return std::make_shared<const LevelFile>(std::move(file));
    } catch (const FileError&) {
      continue; // The recording plays as well without.
    }
  }
  return recorded;
}

fs::path Catalogue::preset_file(const std::string& name) const {
  return name.ends_with(".json") ? path_from(name) : preset_folder() / path_from(name + ".json");
}

std::vector<std::string> Catalogue::preset_names() const {
  std::vector<std::string> names;
  for (const fs::path& file : json_files_in(preset_folder())) names.push_back(utf8_of(file.stem()));
  std::sort(names.begin(), names.end());
  return names;
}

std::vector<fs::path> Catalogue::levels() const { return json_files_in(level_folder()); }

fs::path Catalogue::find_level(const fs::path& typed) const {
  std::error_code error;
  if (fs::is_regular_file(typed, error) || typed.has_parent_path()) return typed;
  for (const fs::path& level : levels()) {
    const std::string stem = utf8_of(level.stem());
    if (stem == utf8_of(typed) || stem.substr(stem.find('-') + 1) == utf8_of(typed)) return level;
  }
  return typed;
}

} // namespace hangtime
