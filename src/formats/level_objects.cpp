#include "formats/level_objects.hpp"

#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "hangtime/shapes.hpp"
#include "hangtime/tiles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

constexpr double farthest = tile_size * max_tiles;
constexpr Vec2 tile_foot = foot_of(tile_box(0, 0));

constexpr auto ability_names = std::to_array<std::string_view>({"dash", "wall"});
constexpr auto direction_names = std::to_array<std::string_view>({"right", "left", "up", "down"});

constexpr auto sign_keys = std::to_array<std::string_view>(
    {"move", "left", "right", "up", "down", "jump", "dash", "run", "restart", "pause", "panel", "preset"});

Vec2 read_pair(const Json& pair, const Expected& expected) {
  if (!pair.is(Json::Type::array) || pair.size() != 2) {
    const std::string found =
        pair.is(Json::Type::array) ? fmt::format("a list of {}", pair.size()) : pair.description();
    pair.fail(fmt::format("{} is {}; expected two numbers, like [3, 1.5]{}", in_quotes(pair.key()), found,
                          pair.size() > 2 ? ", with decimal points rather than decimal commas" : ""));
  }
  auto item = pair.begin();
  // In place of a bad number, one that sets off no further complaints.
  const double harmless = expected.least > 0 ? expected.most : 0;
  const double x = read_quantity(*item, expected).value_or(harmless);
  return {x, read_quantity(*++item, expected).value_or(harmless)};
}

/// Rounded as the simulation will round it, so that a box at 0.1 is exactly as wide as its size says.
Vec2 read_tiles(const Json& pair, double least, double most) {
  const Vec2 given =
      read_pair(pair, {.name = pair.key(), .unit = Unit::pixels, .least = least, .most = most, .bare = "tiles"});
  return to_grain(given);
}

double read_optional(const Json& object, const Expected& expected, double otherwise) {
  const auto member = object.find(expected.name);
  return member ? read_quantity(*member, expected).value_or(otherwise) : otherwise;
}

template <class Choice>
Choice read_choice(const Json& object, std::string_view key, std::span<const std::string_view> names) {
  return static_cast<Choice>(read_optional(object, {key, Unit::choice, 0, 0, true, names}, 0));
}

bool read_one_way(const Json& object) { return read_optional(object, {"one_way", Unit::on_off, 0, 1}, 0) != 0; }

Box read_box(const Json& object, Vec2 size = {tile_size, tile_size}) {
  const Vec2 at = read_tile_point(object["at"]);
  if (const auto given = object.find("size")) size = read_tiles(*given, grain, farthest);
  return {at.x, at.y, at.x + size.x, at.y + size.y};
}

Patrol read_patrol(const Json& object, const Box& box, double usual_speed) {
  const auto to = object.find("to");
  return {box, to ? read_tile_point(*to) - read_tile_point(object["at"]) : Vec2{},
          read_optional(object, {"speed", Unit::speed, 0, max_patrol_speed}, usual_speed)};
}

Solid read_solid(const Json& object) {
  Solid solid{.box = read_box(object), .one_way = read_one_way(object)};
  solid.surface = read_choice<Surface>(object, "surface", surface_names);
  if (const auto given = object.find("drop")) {
    const Vec2 drop = read_tiles(*given, 0, std::min(solid.box.width(), solid.box.height()));
    if (drop.x > 0 && drop.y > 0) given->fail("both ends drop; expected one of the two to be 0");
    solid.left_drop = drop.x;
    solid.right_drop = drop.y;
  }
  return solid;
}

Spring read_spring(const Json& object) {
  const Spring spring{spring_box(read_tile_point(object["at"]) + tile_foot),
                      read_optional(object, {"height", Unit::pixels, 0, max_spring_height}, 5 * tile_size)};
  if (spring.height > 0 && spring.height <= spring.box.height()) {
    object.source().report(
        object["height"].offset(),
        fmt::format("a height of {0} px is no more than the spring's own; did you mean \"{0} tiles\"?", spring.height),
        Problem::Severity::note);
  }
  return spring;
}

Sign read_sign(const Json& object) {
  Sign sign{read_tile_point(object["at"]) + tile_foot, std::string(object["text"].string())};
  const std::string_view text = sign.text;
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
    const std::size_t close = text.find_first_of("{} ", open + 1);
    if (close == std::string_view::npos || text[close] != '}') continue;
    const std::string_view name = text.substr(open + 1, close - open - 1);
    if (std::find(sign_keys.begin(), sign_keys.end(), name) != sign_keys.end()) continue;
    object.source().report(object["text"].offset(),
                           in_quotes(name) + " in braces names no button" + suggestion(name, sign_keys),
                           Problem::Severity::note);
    break;
  }
  return sign;
}

Object read_object(const Json& object, const ObjectType& kind) {
  const std::string_view type = kind.name;
  if (type == "wind") {
    return Wind{read_box(object), read_pair(object["acceleration"], {"acceleration", Unit::acceleration,
                                                                     -max_wind_acceleration, max_wind_acceleration})};
  }
  if (type == "platform") {
    return Platform{read_patrol(object, read_box(object, {2 * tile_size, tile_size / 2}), 64), read_one_way(object)};
  }
  if (type == "walker" || type == "thistle")
    return Walker{read_patrol(object, walker_box(read_tile_point(object["at"]) + tile_foot), 40), type == "thistle"};
  if (type == "saw") return Walker{.patrol = read_patrol(object, read_box(object), 64), .deadly = true};
  if (type == "pickup") return Pickup{read_box(object), read_choice<Ability>(object, "gives", ability_names)};
  if (type == "chaser") {
    return Chaser{read_box(object), read_choice<Direction>(object, "towards", direction_names),
                  read_optional(object, {"speed", Unit::speed, 0, max_patrol_speed}, 6 * tile_size),
                  read_optional(object, {"lead", Unit::pixels, 0, farthest}, 10 * tile_size)};
  }
  if (type == "gravity") {
    const auto scale = [&](std::string_view key) {
      return read_optional(object, {key, Unit::factor, least_gravity_scale, max_gravity_scale}, 0.5);
    };
    return GravityField{read_box(object), scale("top"), scale("bottom")};
  }
  if (type == "spring") return read_spring(object);
  if (type == "solid") return read_solid(object);
  return Zone{read_box(object), static_cast<Zone::Kind>(&kind - object_types().data())};
}

std::string box_text(std::string_view type, const Box& box) {
  return fmt::format(R"("type": "{}", "at": {}, "size": {})", type, tile_point_text({box.left, box.top}),
                     tile_point_text({box.width(), box.height()}));
}

std::string standing_text(std::string_view type, Vec2 feet) {
  return fmt::format(R"("type": "{}", "at": {})", type, tile_point_text(feet - tile_foot));
}

std::string patrol_text(const Patrol& patrol, Vec2 at) {
  return fmt::format(R"(, "to": {}, "speed": {})", tile_point_text(at + patrol.travel), patrol.speed);
}

std::string text_of(const Zone& zone) {
  return box_text(object_types()[static_cast<std::size_t>(zone.kind)].name, zone.box);
}
std::string text_of(const Solid& solid) {
  return box_text("solid", solid.box) + fmt::format(R"(, "drop": {}, "one_way": {}, "surface": "{}")",
                                                    tile_point_text({solid.left_drop, solid.right_drop}), solid.one_way,
                                                    surface_names[static_cast<std::size_t>(solid.surface)]);
}
std::string text_of(const Wind& wind) {
  return box_text("wind", wind.box) +
         fmt::format(R"(, "acceleration": [{}, {}])", wind.acceleration.x, wind.acceleration.y);
}
std::string text_of(const Platform& platform) {
  const Box& box = platform.patrol.box;
  return box_text("platform", box) + patrol_text(platform.patrol, {box.left, box.top}) +
         fmt::format(R"(, "one_way": {})", platform.one_way);
}
std::string text_of(const Walker& walker) {
  const Box& box = walker.patrol.box;
  if (walker.deadly) return box_text("saw", box) + patrol_text(walker.patrol, {box.left, box.top});
  const Vec2 feet = foot_of(box);
  return standing_text(walker.spiky ? "thistle" : "walker", feet) + patrol_text(walker.patrol, feet - tile_foot);
}
std::string text_of(const Spring& spring) {
  return standing_text("spring", foot_of(spring.box)) + fmt::format(R"(, "height": {})", spring.height);
}

std::string text_of(const Pickup& pickup) {
  return box_text("pickup", pickup.box) +
         fmt::format(R"(, "gives": "{}")", ability_names[static_cast<std::size_t>(pickup.gives)]);
}
std::string text_of(const Chaser& chaser) {
  return box_text("chaser", chaser.box) + fmt::format(R"(, "towards": "{}", "speed": {}, "lead": {})",
                                                      direction_names[static_cast<std::size_t>(chaser.towards)],
                                                      chaser.speed, chaser.lead);
}
std::string text_of(const GravityField& field) {
  return box_text("gravity", field.box) + fmt::format(R"(, "top": {}, "bottom": {})", field.top, field.bottom);
}

/// Gives where it is; nothing if it is of a type that acts.
std::optional<Box> read_scenery(const Json& object, std::string_view type, Art& art) {
  if (type == "sign") return walker_box(art.signs.emplace_back(read_sign(object)).feet);
  if (type == "moon") return art.moon = read_box(object);
  if (type != "camera") return std::nullopt;
  return art.camera_hints.emplace_back(CameraHint{read_box(object), read_tile_point(object["look"])}).box;
}

bool takes_a_bit(const Object& object) {
  const auto* zone = std::get_if<Zone>(&object);
  const auto* solid = std::get_if<Solid>(&object);
  return std::holds_alternative<Walker>(object) || (zone != nullptr && zone->kind == Zone::Kind::gem) ||
         (solid != nullptr && solid->surface == Surface::thin_ice);
}

template <class Rows>
std::vector<std::string_view> names_of(const Rows& rows, std::vector<std::string_view> names = {}) {
  for (const auto& row : rows) names.push_back(row.name);
  return names;
}

} // namespace

const std::vector<ObjectType>& object_types() {
  constexpr ObjectKey size{"size", "[1, 1]"};
  constexpr ObjectKey to{"to", "[0, 0]"};
  constexpr ObjectKey one_way{"one_way", "false"};
  // The zones come first, in the order of Zone::Kind.
  static const std::vector<ObjectType> types{
      {"hazard", {size}},
      {"water", {size}},
      {"ladder", {size}},
      {"goal", {size}},
      {"checkpoint", {size}},
      {"gem", {size}},
      {"room", {size}},
      {"solid", {size, {"drop", "[0, 0]"}, one_way, {"surface", R"("plain")", surface_names}}},
      {"wind", {size, {"acceleration", "[1200, 0]", {}, true}}},
      {"platform", {{"size", "[2, 0.5]"}, to, {"speed", "64"}, one_way}},
      {"walker", {to, {"speed", "40"}}},
      {"thistle", {to, {"speed", "40"}}},
      {"saw", {size, to, {"speed", "64"}}},
      {"pickup", {size, {"gives", R"("dash")", ability_names}}},
      {"chaser",
       {size, {"towards", R"("right")", direction_names}, {"speed", R"("6 tiles/s")"}, {"lead", R"("10 tiles")"}}},
      {"gravity", {size, {"top", "0.5"}, {"bottom", "0.5"}}},
      {"camera", {size, {"look", "[0, 4]", {}, true}}},
      {"moon", {size}},
      {"spring", {{"height", R"("5 tiles")"}}},
      {"sign", {{"text", R"("Hello")", {}, true}}}};
  return types;
}

const ObjectType* find_object_type(std::string_view name) {
  const std::string plain = lowercase(trimmed(name));
  for (const ObjectType& type : object_types()) {
    if (type.name == plain) return &type;
  }
  return nullptr;
}

bool ObjectType::has(std::string_view key) const {
  return std::any_of(keys.begin(), keys.end(), [&](const ObjectKey& own) { return own.name == key; });
}

Vec2 read_tile_point(const Json& pair) { return read_tiles(pair, -farthest, farthest); }

void note_if_outside(const Json& written, const Box& box, const Box& bounds) {
  // The top is open, so anything above the level may yet be reached.
  if (overlap_in_x(box, bounds) && box.top <= bounds.bottom) return;
  written.source().report(
      written.offset(),
      fmt::format("this lies outside the level, which is {} by {} tiles; places are counted in tiles, from 0",
                  bounds.width() / tile_size, bounds.height() / tile_size),
      Problem::Severity::note);
}

std::string tile_point_text(Vec2 point) { return fmt::format("[{}, {}]", point.x / tile_size, point.y / tile_size); }

void read_objects(const Json& list, std::size_t gems_in_tiles, std::vector<Object>& objects, Art& art,
                  std::optional<Box> bounds) {
  if (list.as(Json::Type::array).size() > max_objects)
    list.fail(fmt::format("{} objects, more than the limit of 65,536", list.size()));
  std::size_t gems_and_walkers = gems_in_tiles;
  for (const Json object : list) {
    const Json named = object["type"];
    const ObjectType* kind = find_object_type(named.string());
    if (kind == nullptr) {
      list.source().report(named.offset(),
                           "unknown object type " + named.description() +
                               suggestion(lowercase(trimmed(named.string())), names_of(object_types())));
      continue;
    }
    object.expect_keys(names_of(kind->keys, {"type", "at"}));
    const std::optional<Box> scenery = read_scenery(object, kind->name, art);
    if (!scenery) objects.push_back(read_object(object, *kind));
    if (bounds) note_if_outside(object["at"], scenery ? *scenery : reach_of(objects.back()), *bounds);
    if (!scenery && takes_a_bit(objects.back()) && ++gems_and_walkers > max_gems_and_walkers)
      object.fail(std::string(too_many_gems));
  }
}

std::string objects_text(const std::vector<Object>& objects, const Art& art) {
  std::string text;
  const auto add = [&](const std::string& members) { text += (text.empty() ? "\n    {" : ",\n    {") + members + "}"; };
  for (const Object& object : objects) add(std::visit([](const auto& it) { return text_of(it); }, object));
  for (const CameraHint& hint : art.camera_hints)
    add(box_text("camera", hint.box) + ", \"look\": " + tile_point_text(hint.look));
  if (art.moon) add(box_text("moon", *art.moon));
  for (const Sign& sign : art.signs) add(standing_text("sign", sign.feet) + ", \"text\": " + json_string(sign.text));
  return "[" + text + "\n  ]";
}

} // namespace hangtime
