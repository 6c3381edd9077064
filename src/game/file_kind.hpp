// What a user's file is, by what is in it.
#pragma once

#include "formats/source.hpp"

namespace hangtime {

/// A map from another editor is a level. JSON that looks like nothing else is physics.
enum class FileKind { level, physics, recording };

/// Throws `FileError` if it is neither JSON nor XML.
FileKind kind_of(const Source& source);

} // namespace hangtime
