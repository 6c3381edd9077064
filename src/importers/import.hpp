// Maps from Tiled and LDtk, as the same values that our own level files give.
#pragma once

#include "formats/level_file.hpp"

#include <functional>

namespace hangtime {

struct ImportOptions {
  /// Turns the bytes of a picture file into pixels, or throws `std::runtime_error`.
  std::function<Image(std::string_view bytes)> decode_image;
  /// One level of an LDtk project; empty for its first.
  std::string level{};
  /// All the levels of that level's world, as rooms.
  bool whole_world = false;
};

/// Reads a level of any format, told by its content. Files that it names are found from
/// `source.name()`. Throws `FileError`.
LevelFile read_any_level(Source source, const ImportOptions& options);

/// In the order of the project. Throws `FileError`.
std::vector<std::string> ldtk_level_names(Source project);

bool is_xml(const Source& source);
bool looks_like_map(const Json& root);

} // namespace hangtime
