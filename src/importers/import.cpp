#include "importers/import.hpp"

#include "formats/text.hpp"
#include "importers/interpret.hpp"
#include "importers/ldtk.hpp"
#include "importers/tiled.hpp"

namespace hangtime {
namespace {

bool looks_like_ldtk(const Json& root) {
  return root.find("__header__") || root.find("jsonVersion") || root.find("defs");
}

} // namespace

bool is_xml(const Source& source) {
  const std::string_view text = trimmed(source.text());
  const std::string ending = lowercase(std::filesystem::path{source.name()}.extension().string());
  if (ending == ".tmx" || ending == ".tsx" || ending == ".tx" || ending == ".xml")
    return !text.starts_with('{') && !text.starts_with('/');
  return text.starts_with('<') && !text.starts_with("<<<");
}

bool looks_like_map(const Json& root) {
  return looks_like_ldtk(root) || root.find("tilewidth") || root.find("tilesets") || root.find("layerInstances");
}

LevelFile read_any_level(Source source, const ImportOptions& options) {
  ImportedMap imported{source.name(), options.decode_image};
  {
    Document document{std::move(source)};
    const std::optional<Json> json = document.root().json();
    const bool is_ldtk = json && looks_like_ldtk(*json);
    if (!options.level.empty() && !is_ldtk)
      throw FileError(imported.file.string(), "--level picks a level of an LDtk project, and this is not one");
    if (json && !looks_like_map(*json)) return read_level(*json);
    if (is_ldtk) {
      read_ldtk(document.root(), options.level, imported);
    } else {
      read_tiled(document.root(), imported);
    }
  }
  return interpret(std::move(imported));
}

} // namespace hangtime
