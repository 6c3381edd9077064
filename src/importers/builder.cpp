#include "importers/builder.hpp"

#include "formats/text.hpp"
#include "hangtime/math.hpp"
#include "importers/shapes.hpp"

#include <fmt/format.h>

#include <utility>

namespace hangtime {
namespace {

std::pair<Tile, Surface> ground_for(Meaning meaning) {
  switch (meaning) {
  case Meaning::one_way: return {Tile::one_way, Surface::plain};
  case Meaning::ice: return {Tile::ice, Surface::ice};
  case Meaning::thin_ice: return {Tile::thin_ice, Surface::thin_ice};
  case Meaning::bounce_pad: return {Tile::bounce_pad, Surface::bounce_pad};
  case Meaning::conveyor_left: return {Tile::conveyor_left, Surface::conveyor_left};
  case Meaning::conveyor_right: return {Tile::conveyor_right, Surface::conveyor_right};
  default: return {Tile::solid, Surface::plain};
  }
}

/// A point, or something flat, acts as one tile standing there.
Box with_size(const Box& box) {
  return box.width() >= 1 && box.height() >= 1 ? box
                                               : Box{-tile_size / 2, -tile_size, tile_size / 2, 0}.moved(foot_of(box));
}

template <class Kind> bool joins_on(Object& last, const Object& next) {
  auto* const before = std::get_if<Kind>(&last);
  const auto* const after = std::get_if<Kind>(&next);
  if (before == nullptr || after == nullptr || before->box.right != after->box.left) return false;
  Kind moved = *after;
  moved.box.left = before->box.left;
  moved.box.right = before->box.right;
  if (moved != *before) return false;
  before->box.right = after->box.right;
  return true;
}

void check_count(std::size_t objects) {
  if (objects > max_objects)
    throw std::invalid_argument("the map needs more shapes and objects than the limit of 65,536");
}

/// The JSON for a key of one of our objects, from a map's properties; nothing if they leave it out.
/// A pair is given as KEY_x and KEY_y, and a bare distance is in tiles.
std::optional<std::string> json_from(const Label& label, const ObjectKey& key) {
  const std::string name{key.name};
  if (key.usual.starts_with('[')) {
    const auto x = label.property(name + "_x");
    const auto y = label.property(name + "_y");
    if (!x && !y) return std::nullopt;
    return fmt::format("[{}, {}]", json_string(x.value_or("0")), json_string(y.value_or("0")));
  }
  const std::optional<std::string> value = label.property(name);
  if (!value) return std::nullopt;
  std::string_view rest = trimmed(*value);
  const bool is_bare_distance = key.usual.ends_with(" tiles\"") && take_number(rest) && rest.empty();
  return json_string(is_bare_distance ? *value + " tiles" : *value);
}

/// Reads one object as a level file would have it. Throws `FileError`.
void read_one(const std::map<std::string_view, std::string>& members, std::vector<Object>& objects, Art& art) {
  std::string text;
  for (const auto& [key, value] : members) text += fmt::format("\"{}\": {},", key, value);
  JsonDocument document{{"", "[{" + text + "}]"}};
  read_objects(document.root(), 0, objects, art);
  static_cast<void>(document.source().finish());
}

} // namespace

/// In the level's units, whatever the size of the map's tiles.
double Builder::number_from(const Label& label, const Expected& expected, double otherwise) {
  const std::optional<std::string> written = label.property(std::string(expected.name));
  try {
    return written ? parse_quantity(*written, expected) : otherwise;
  } catch (const std::invalid_argument& mistake) {
    unread.emplace_back(mistake.what()); // It may be the author's own, for their own game.
    return otherwise;
  }
}

void Builder::add(const Object& object) {
  check_count(plan.objects.size() + 1);
  plan.objects.push_back(object);
}

/// A box that is exactly one free tile becomes that tile, which costs no object.
bool Builder::paint(const Box& box, Tile tile) {
  const int column = cell_at(box.left / tile_size, plan.columns);
  const int row = cell_at(box.top / tile_size, plan.rows);
  Tile& there = plan.tiles[static_cast<std::size_t>(row) * plan.columns + column];
  if (box != tile_box(column, row)) return false;
  if (there == Tile::empty || (tile == Tile::solid && there == Tile::one_way)) there = tile;
  return there == tile || there == Tile::solid;
}

void Builder::add_solid(Meaning meaning, Solid solid) {
  const auto [tile, surface] = ground_for(meaning);
  solid.one_way = meaning == Meaning::one_way;
  solid.surface = surface;
  const bool flat = solid.left_drop + solid.right_drop == 0;
  if (flat && paint(solid.box, tile)) return;
  // Each piece of thin ice breaks by itself.
  const bool may_join = flat && meaning != Meaning::thin_ice && !plan.objects.empty();
  if (may_join && joins_on<Solid>(plan.objects.back(), solid)) return;
  add(solid);
}

void Builder::add_terrain(Meaning meaning, const Box& exact) {
  const Box box = to_grain(exact);
  if (box.width() <= 0 || box.height() <= 0) return;
  if (is_ground(meaning)) return add_solid(meaning, Solid{box});
  if (meaning == Meaning::hazard) {
    // Like our own spikes, it hurts in less than its picture. Sideways it keeps its width, so that
    // a row of tiles is one zone.
    const Zone zone{box.grown(0, -std::min(box.height() / 5, 6.0)), Zone::Kind::hazard};
    if (plan.objects.empty() || !joins_on<Zone>(plan.objects.back(), zone)) add(zone);
  } else if (!paint(box, meaning == Meaning::water ? Tile::water : Tile::ladder)) {
    add(Zone{box, meaning == Meaning::water ? Zone::Kind::water : Zone::Kind::ladder});
  }
}

void Builder::add_terrain(Meaning meaning, const Shape& shape) {
  if (meaning == Meaning::ladder || (!is_ground(meaning) && shape.kind == Shape::Kind::point))
    return add_terrain(meaning, with_size(shape.bounds()));
  const Pieces pieces = cut_into_solids(shape);
  approximated += pieces.approximate && is_ground(meaning) ? 1 : 0;
  for (const Solid& solid : pieces.solids) {
    if (is_ground(meaning)) {
      add_solid(meaning, solid);
    } else {
      add_terrain(meaning, Box{solid.box.left, solid.box.top + (solid.left_drop + solid.right_drop) / 2,
                               solid.box.right, solid.box.bottom});
    }
  }
}

void Builder::add_by_table(const ObjectType& type, const Box& box, const Label& label) {
  check_count(++added_by_table_); // Some are not among the plan's objects.
  std::map<std::string_view, std::string> members{{"type", json_string(type.name)},
                                                  {"at", tile_point_text({box.left, box.top})}};
  for (const ObjectKey& key : type.keys)
    members[key.name] = key.name == "size" ? tile_point_text({box.width(), box.height()}) : std::string{key.usual};
  std::vector<Object> objects;
  // Each property is tried alone, so that one which cannot be read costs no other.
  for (const ObjectKey& key : type.keys) {
    const std::optional<std::string> given = key.name == "size" ? std::nullopt : json_from(label, key);
    if (!given) continue;
    const std::string usual = std::exchange(members[key.name], *given);
    try {
      Art unused;
      read_one(members, objects, unused);
    } catch (const FileError& mistake) {
      unread.push_back(mistake.problems().front().message);
      members[key.name] = usual;
    }
  }
  objects.clear();
  try {
    read_one(members, objects, art);
  } catch (const FileError& mistake) {
    unread.push_back(mistake.problems().front().message); // It is too large, or too far away.
    return;
  }
  for (const Object& object : objects) add(object);
}

bool Builder::count_removable() {
  const bool fits = ++removables_ <= max_gems_and_walkers;
  left_as_scenery += fits ? 0 : 1;
  return fits;
}

bool Builder::add_object(Meaning meaning, const Box& box, const Label& label, Vec2 travel) {
  if (meaning >= Meaning::pickup) {
    add_by_table(*find_object_type(meaning_names[static_cast<std::size_t>(meaning)]), with_size(box), label);
    return true;
  }
  const bool is_removable = meaning == Meaning::gem || meaning == Meaning::walker || meaning == Meaning::thistle ||
                            meaning == Meaning::hazard;
  if (is_removable && !count_removable()) return false;
  const Vec2 feet = foot_of(box);
  const auto distance = [&](std::string_view key) {
    return number_from(label, {.name = key, .unit = Unit::pixels, .least = -1e8, .most = 1e8, .bare = "tiles"}, 0);
  };
  const auto patrol = [&](const Box& body, double speed) {
    return Patrol{body, travel + Vec2{distance("move_x"), distance("move_y")},
                  number_from(label, {"speed", Unit::speed, 0, max_patrol_speed}, speed)};
  };
  const auto push = [&](std::string_view key) {
    return number_from(label, {key, Unit::acceleration, -max_wind_acceleration, max_wind_acceleration}, 0);
  };
  switch (meaning) {
  case Meaning::start: starts.push_back({feet}); break;
  case Meaning::goal: add(Zone{with_size(box), Zone::Kind::goal}); break;
  case Meaning::checkpoint: add(Zone{with_size(box), Zone::Kind::checkpoint}); break;
  case Meaning::gem: add(Zone{with_size(point_box(box.middle() + Vec2{0, tile_size / 2})), Zone::Kind::gem}); break;
  case Meaning::spring:
    add(Spring{spring_box(feet),
               number_from(label, {"height", Unit::pixels, 0, max_spring_height, false, {}, "tiles"}, 5 * tile_size)});
    break;
  case Meaning::walker: add(Walker{patrol(walker_box(feet), 40)}); break;
  case Meaning::thistle: add(Walker{.patrol = patrol(walker_box(feet), 40), .spiky = true}); break;
  case Meaning::hazard: add(Walker{.patrol = patrol(with_size(box), 64), .deadly = true}); break;
  case Meaning::wind: add(Wind{with_size(box), {push("acceleration_x"), push("acceleration_y")}}); break;
  case Meaning::moving_platform: add(Platform{patrol(with_size(box), 64), label.property("one_way") == "true"}); break;
  case Meaning::sign:
    if (!label.property("text")) return false;
    art.signs.push_back({feet, *label.property("text")});
    break;
  default: return false;
  }
  return true;
}

} // namespace hangtime
