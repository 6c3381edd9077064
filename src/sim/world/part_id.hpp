// A `Part` as one number, which is quicker to pass about. Whatever can move is 0 or more.
#pragma once

#include "hangtime/state.hpp"
#include "sim/private.hpp"

namespace hangtime {

using PartId = int;
using detail::no_object;
inline constexpr PartId level_edge = -2;

inline constexpr int object_count = max_objects;
constexpr PartId id_of_platform(int index) { return index; }
constexpr PartId id_of_moving_solid(std::size_t index) { return object_count + static_cast<int>(index); }
constexpr PartId id_of_still_object(int index) { return -3 - index; }
constexpr PartId id_of_tile(int cell) { return -3 - object_count - cell; }

constexpr bool is_tile(PartId id) { return id <= id_of_tile(0); }
constexpr bool is_moving_solid(PartId id) { return id >= object_count; }
/// The index or the cell that it was made from.
constexpr int index_of(PartId id) {
  if (id >= 0) return is_moving_solid(id) ? id - id_of_moving_solid(0) : id;
  return (is_tile(id) ? id_of_tile(0) : id_of_still_object(0)) - id;
}

} // namespace hangtime
