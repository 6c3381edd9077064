#include "game/file_kind.hpp"

#include "formats/physics_file.hpp"
#include "importers/import.hpp"
#include "playthrough/replay.hpp"

namespace hangtime {

FileKind kind_of(const Source& source) {
  if (is_xml(source)) return FileKind::level;
  JsonDocument document{source};
  if (looks_like_recording(document.root())) return FileKind::recording;
  return looks_like_map(document.root()) || looks_like_level(document.root()) ? FileKind::level : FileKind::physics;
}

} // namespace hangtime
