// The "objects" of a level file, in and out.
#pragma once

#include "formats/art.hpp"
#include "formats/json.hpp"
#include "hangtime/level.hpp"

namespace hangtime {

inline constexpr std::string_view too_many_gems = "more gems and enemies than the limit of 1,024";

/// `gems_in_tiles` counts towards the limit that gems and walkers share.
void read_objects(const Json& list, std::size_t gems_in_tiles, std::vector<Object>& objects, std::vector<Sign>& signs);
std::string objects_text(const std::vector<Object>& objects, const std::vector<Sign>& signs);

/// [column, row] in the file; pixels here.
Vec2 read_tile_point(const Json& pair);
std::string tile_point_text(Vec2 point);

} // namespace hangtime
