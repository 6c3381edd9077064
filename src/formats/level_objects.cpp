#include "formats/level_objects.hpp"

#include "formats/quantity.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangtime {
namespace {

// The zones come first, in the order of Zone::Kind.
constexpr auto type_names = std::to_array<std::string_view>({"hazard", "water", "ladder", "goal", "checkpoint", "gem",
                                                             "solid", "wind", "platform", "walker", "spring", "sign"});
constexpr auto surface_names =
    std::to_array<std::string_view>({"plain", "ice", "bounce_pad", "conveyor_left", "conveyor_right"});
constexpr double farthest = tile_size * max_tiles;
constexpr Vec2 tile_foot = foot_of(tile_box(0, 0));

Vec2 read_pair(const Json& pair, const Expected& expected) {
  if (!pair.is(Json::Type::array) || pair.size() != 2) {
    const std::string found =
        pair.is(Json::Type::array) ? fmt::format("a list of {}", pair.size()) : pair.description();
    pair.fail(fmt::format("{} is {}; expected two numbers, like [3, 1.5]{}", in_quotes(pair.key()), found,
                          pair.size() > 2 ? ", with decimal points rather than decimal commas" : ""));
  }
  auto item = pair.begin();
  const double x = read_quantity(*item, expected).value_or(expected.most);
  return {x, read_quantity(*++item, expected).value_or(expected.most)};
}

double read_optional(const Json& object, const Expected& expected, double otherwise) {
  const auto member = object.find(expected.name);
  return member ? read_quantity(*member, expected).value_or(otherwise) : otherwise;
}

bool read_one_way(const Json& object) { return read_optional(object, {"one_way", Unit::on_off, 0, 1}, 0) != 0; }

Box read_box(const Json& object, Vec2 size = {tile_size, tile_size}) {
  const Vec2 at = read_tile_point(object["at"]);
  if (const auto given = object.find("size")) {
    size = read_pair(
        *given, {.name = "size", .unit = Unit::pixels, .least = 1.0 / 32, .most = farthest, .bare_scale = tile_size});
  }
  return {at.x, at.y, at.x + size.x, at.y + size.y};
}

Patrol read_patrol(const Json& object, const Box& box, double usual_speed) {
  const auto to = object.find("to");
  return {box, to ? read_tile_point(*to) - read_tile_point(object["at"]) : Vec2{},
          read_optional(object, {"speed", Unit::speed, 0, max_patrol_speed}, usual_speed)};
}

Solid read_solid(const Json& object) {
  Solid solid{.box = read_box(object), .one_way = read_one_way(object)};
  solid.surface = static_cast<Surface>(read_optional(object, {"surface", Unit::choice, 0, 0, true, surface_names}, 0));
  if (const auto given = object.find("drop")) {
    const double most = std::min(solid.box.width(), solid.box.height());
    const Vec2 drop =
        read_pair(*given, {.name = "drop", .unit = Unit::pixels, .least = 0, .most = most, .bare_scale = tile_size});
    if (drop.x > 0 && drop.y > 0) given->fail("both ends drop; expected one of the two to be 0");
    solid.left_drop = drop.x;
    solid.right_drop = drop.y;
  }
  return solid;
}

Object read_object(const Json& object, std::string_view type) {
  const auto keys = [&](std::initializer_list<std::string_view> known) { object.expect_keys(known); };
  if (type == "wind") {
    keys({"type", "at", "size", "acceleration"});
    return Wind{read_box(object), read_pair(object["acceleration"], {"acceleration", Unit::acceleration,
                                                                     -max_wind_acceleration, max_wind_acceleration})};
  }
  if (type == "platform") {
    keys({"type", "at", "size", "to", "speed", "one_way"});
    return Platform{read_patrol(object, read_box(object, {2 * tile_size, tile_size / 2}), 64), read_one_way(object)};
  }
  if (type == "walker") {
    keys({"type", "at", "to", "speed"});
    return Walker{read_patrol(object, walker_box(read_tile_point(object["at"]) + tile_foot), 40)};
  }
  if (type == "spring") {
    keys({"type", "at", "height"});
    return Spring{spring_box(read_tile_point(object["at"]) + tile_foot),
                  read_optional(object, {"height", Unit::pixels, 0, max_spring_height}, 5 * tile_size)};
  }
  if (type == "solid") {
    keys({"type", "at", "size", "drop", "one_way", "surface"});
    return read_solid(object);
  }
  keys({"type", "at", "size"});
  return Zone{read_box(object),
              static_cast<Zone::Kind>(std::find(type_names.begin(), type_names.end(), type) - type_names.begin())};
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

std::string text_of(const Zone& zone) { return box_text(type_names[static_cast<std::size_t>(zone.kind)], zone.box); }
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
  const Vec2 feet = foot_of(walker.patrol.box);
  return standing_text("walker", feet) + patrol_text(walker.patrol, feet - tile_foot);
}
std::string text_of(const Spring& spring) {
  return standing_text("spring", foot_of(spring.box)) + fmt::format(R"(, "height": {})", spring.height);
}

} // namespace

Vec2 read_tile_point(const Json& pair) {
  return read_pair(
      pair, {.name = pair.key(), .unit = Unit::pixels, .least = -farthest, .most = farthest, .bare_scale = tile_size});
}

std::string tile_point_text(Vec2 point) { return fmt::format("[{}, {}]", point.x / tile_size, point.y / tile_size); }

void read_objects(const Json& list, std::size_t gems_in_tiles, std::vector<Object>& objects, std::vector<Sign>& signs) {
  if (list.as(Json::Type::array).size() > max_objects)
    list.fail(fmt::format("{} objects, more than the limit of 65,536", list.size()));
  std::size_t gems_and_walkers = gems_in_tiles;
  for (const Json object : list) {
    const Json named = object["type"];
    const std::string type = lowercase(trimmed(named.string()));
    if (std::find(type_names.begin(), type_names.end(), type) == type_names.end()) {
      list.source().report(named.offset(), "unknown object type " + named.description() + suggestion(type, type_names));
    } else if (type == "sign") {
      object.expect_keys(std::to_array<std::string_view>({"type", "at", "text"}));
      signs.push_back({read_tile_point(object["at"]) + tile_foot, std::string(object["text"].string())});
    } else {
      objects.push_back(read_object(object, type));
    }
    if ((type == "gem" || type == "walker") && ++gems_and_walkers > max_gems_and_walkers)
      object.fail(std::string(too_many_gems));
  }
}

std::string objects_text(const std::vector<Object>& objects, const std::vector<Sign>& signs) {
  std::string text;
  const auto add = [&](const std::string& members) { text += (text.empty() ? "\n    {" : ",\n    {") + members + "}"; };
  for (const Object& object : objects) add(std::visit([](const auto& it) { return text_of(it); }, object));
  for (const Sign& sign : signs) add(standing_text("sign", sign.feet) + ", \"text\": " + json_string(sign.text));
  return "[" + text + "\n  ]";
}

} // namespace hangtime
