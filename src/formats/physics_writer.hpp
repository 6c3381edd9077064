// Writing values back into a file that a person keeps by hand.
#pragma once

#include "formats/notation.hpp"

namespace hangtime {

/// The bytes of a physics file, or of a level, with `changes` made and all else as it was: comments,
/// order, line ends, encoding, units and spellings like "3 tiles". Throws `FileError` if it does not parse.
/// `typed` has the user's own units, and any spellings that they typed, which are used in place of the file's.
std::string with_settings(const Source& file, const Settings& changes, const std::optional<Notation>& typed = {});

/// A new physics file that holds just these, in the units and spellings of another, or in those of `typed`.
std::string physics_text(const Settings& settings, Notation notation = {}, const std::optional<Notation>& typed = {});

} // namespace hangtime
