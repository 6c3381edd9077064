// A whole level as one picture.
#pragma once

#include "render/level_renderer.hpp"

#include <functional>

namespace hangtime {

/// `on_top` may draw more. A level too large for its art becomes a map, of a pixel a tile or less.
/// Throws `FileError` if the file cannot be written.
void save_level_picture(const std::shared_ptr<const LevelFile>& file, const Physics& physics, Sprites sprites,
                        const std::filesystem::path& output,
                        const std::function<void(const DrawContext&)>& on_top = {});

/// Just the pictures that a map brings, as its editor shows them, on transparent.
void save_map_art(const MapArt& map_art, const std::filesystem::path& output);

} // namespace hangtime
