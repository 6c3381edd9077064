#pragma once

#include "formats/level_file.hpp"
#include "importers/draft.hpp"

namespace hangtime {

/// Works out what a map means, with the corrections in the file beside it. Throws `FileError`.
LevelFile interpret(Draft draft);

} // namespace hangtime
