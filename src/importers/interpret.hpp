#pragma once

#include "formats/level_file.hpp"
#include "importers/imported_map.hpp"

namespace hangtime {

/// Works out what a map means, with the corrections in the file beside it. Throws `FileError`.
LevelFile interpret(ImportedMap imported);

} // namespace hangtime
