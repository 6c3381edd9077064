#include "importers/import.hpp"

#include "formats/paths.hpp"
#include "formats/text.hpp"
#include "importers/interpret.hpp"
#include "importers/ldtk.hpp"
#include "importers/tiled.hpp"
#include "importers/tiled_project.hpp"

namespace hangtime {
namespace {

bool looks_like_ldtk(const Json& root) {
  return root.find("__header__") || root.find("jsonVersion") || root.find("defs");
}

void read_from_tiled(const Node& root, ImportedMap& imported) {
  const std::optional<Json>& json = root.json();
  if (json && looks_like_tiled_project(*json) && !root.child("layers"))
    root.fail("this is a Tiled project, which holds settings and classes but no level; open one of its maps or worlds");
  TiledFiles files{imported};
  json&& looks_like_tiled_world(*json) ? read_tiled_world(root, files) : read_tiled(root, files);
  add_class_defaults(imported);
}

} // namespace

bool is_xml(const Source& source) {
  const std::string_view text = trimmed(source.text());
  const std::string ending = lowercase(utf8_of(source.path().extension()));
  if (ending == ".tmx" || ending == ".tsx" || ending == ".tx" || ending == ".xml")
    return !text.starts_with('{') && !text.starts_with('/');
  return text.starts_with('<') && !text.starts_with("<<<");
}

bool looks_like_map(const Json& root) {
  return looks_like_ldtk(root) || root.find("tilewidth") || root.find("tilesets") || root.find("layerInstances") ||
         looks_like_tiled_world(root) || looks_like_tiled_project(root);
}

std::vector<std::string> ldtk_level_names(Source project) {
  Document document{std::move(project)};
  return ldtk_level_names(document.root());
}

LevelFile read_any_level(Source source, const ImportOptions& options) {
  ImportedMap imported{source.path(), options.decode_image};
  {
    Document document{std::move(source)};
    const std::optional<Json> json = document.root().json();
    const bool is_ldtk = json && looks_like_ldtk(*json);
    if (!options.level.empty() && !is_ldtk)
      throw FileError(utf8_of(imported.file), "--level picks a level of an LDtk project, and this is not one");
    if (options.whole_world && !is_ldtk && !(json && looks_like_tiled_world(*json)))
      throw FileError(utf8_of(imported.file), "--world joins the levels of an LDtk project, and this is not one");
    if (json && !looks_like_map(*json)) return read_level(*json);
    imported.name = utf8_of(imported.file.stem());
    is_ldtk ? read_ldtk(document.root(), options.level, options.whole_world, imported)
            : read_from_tiled(document.root(), imported);
  }
  MapOrigin origin{imported.file, options.level, options.whole_world};
  LevelFile file = interpret(std::move(imported));
  file.map->origin = std::move(origin);
  return file;
}

} // namespace hangtime
