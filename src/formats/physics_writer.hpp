// Writing values back into a file that a person keeps by hand.
#pragma once

#include "formats/notation.hpp"

namespace hangtime {

/// The bytes of a physics file, or of a level, with `changes` made and all else as it was: comments,
/// order, line ends, encoding, units and spellings like "3 tiles". Throws `FileError` if it does not parse.
std::string with_settings(const Source& file, const Settings& changes);

/// A new physics file that holds just these, in the units and spellings of another.
std::string physics_text(const Settings& settings, const Notation& notation = {});

} // namespace hangtime
