// The "objects" of a level file, in and out.
#pragma once

#include "formats/art.hpp"
#include "formats/json.hpp"
#include "hangtime/level.hpp"

namespace hangtime {

inline constexpr std::string_view too_many_gems =
    "more gems and enemies than the limit of 1,024, which thin ice shares";

/// A key of an object other than "type" and "at".
struct ObjectKey {
  std::string_view name;
  /// As JSON: what it is when left out, or else a value to start from.
  std::string_view usual;
  std::span<const std::string_view> choices{};
  bool is_required = false;
};

struct ObjectType {
  std::string_view name;
  std::vector<ObjectKey> keys;
  [[nodiscard]] bool has(std::string_view key) const;
};

const std::vector<ObjectType>& object_types();
/// In any case; null if there is none such.
const ObjectType* find_object_type(std::string_view name);

/// `gems_in_tiles` counts towards the limit that gems and walkers share. An object outside `bounds` gets a note.
void read_objects(const Json& list, std::size_t gems_in_tiles, std::vector<Object>& objects, Art& art,
                  std::optional<Box> bounds = {});
std::string objects_text(const std::vector<Object>& objects, const Art& art);

/// A place that no player can reach was most likely counted in pixels.
void note_if_outside(const Json& written, const Box& box, const Box& bounds);

/// [column, row] in the file; pixels here.
Vec2 read_tile_point(const Json& pair);
std::string tile_point_text(Vec2 point);

} // namespace hangtime
