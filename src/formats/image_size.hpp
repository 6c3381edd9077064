#pragma once

#include "hangtime/geometry.hpp"

#include <optional>
#include <string_view>

namespace hangtime {

/// From the header of a PNG, JPEG, GIF or BMP file, so that a huge one is refused before it is unpacked.
std::optional<Vec2> image_size(std::string_view bytes);

} // namespace hangtime
