// Progress and settings that come from outside the running game: dropped on the page, or saved by another tab.
#pragma once

#include "game/context.hpp"

namespace hangtime::web {

enum class ProfileKind { none, progress, settings };

/// By its contents, since a browser renames what it downloads twice.
ProfileKind profile_kind_of(const Source& file);

/// Keeps the better of each record, ours and the file's, and saves nothing. Throws `FileError`.
void merge_progress(Context& context, Source file);

/// Merges progress, or replaces the settings, and saves. False if the file is neither. Throws `FileError`.
bool take_profile(Context& context, Source file);

} // namespace hangtime::web
