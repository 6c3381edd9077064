#include "export/demo_level.hpp"

#include "formats/text.hpp"
#include "hangtime/hangtime.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <stdexcept>
#include <utility>

namespace hangtime {
namespace {

/// A string literal that means the same in all five languages: only " and \ are escaped, and no line can end in it.
std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  while (!text.empty()) {
    const char32_t character = take_character(text);
    const bool is_control = character < 0x20 || (character >= 0x7F && character < 0xA0) ||
                            (character >= 0x2028 && character <= 0x202E) ||
                            (character >= 0x2066 && character <= 0x2069);
    if (character == '"' || character == '\\') literal += '\\';
    append_character(literal, is_control ? U' ' : character);
  }
  return literal + '"';
}

class DemoBuilder {
public:
  DemoBuilder(const Level& level, const Physics& physics, double their_tile, TemplateValues& values)
      : level_(level), physics_(physics), scale_(their_tile / tile_size), values_(values),
        shapes_(values.lists["shapes"]), things_(values.lists["things"]) {}

  DemoLevel build() {
    add_tiles();
    for (const Object& object : level_.plan().objects) std::visit([&](const auto& it) { add(it); }, object);
    // The level's sides are walls.
    const Box bounds = level_.bounds();
    add(Solid{{-tile_size, -64 * tile_size, 0, bounds.bottom}});
    add(Solid{{bounds.right, -64 * tile_size, bounds.right + tile_size, bounds.bottom}});
    const Vec2 start = start_state(level_, physics_).player.position;
    values_.values["start_x"] = length(start.x);
    values_.values["start_y"] = length(start.y);
    values_.values["level_width"] = length(bounds.right);
    values_.values["level_height"] = length(bounds.bottom);
    demo_.floor_y = bounds.bottom;
    World{level_}.for_each_solid({start.x - 1, start.y, start.x + 1, bounds.bottom}, [&](const Solid& solid, Part) {
      if (solid.box.top >= start.y) demo_.floor_y = std::min(demo_.floor_y, solid.box.top);
    });
    demo_.left_out.assign(left_out_.begin(), left_out_.end());
    return demo_;
  }

private:
  [[nodiscard]] std::string length(double ours) const { return number_text(to_digits(ours * scale_, 12)); }

  TemplateValues::Item& add_box(std::vector<TemplateValues::Item>& list, const Box& box) const {
    if (list.size() >= max_exported_things)
      throw std::invalid_argument("an exported level may have 5,000 gems and spikes, and as many other shapes");
    return list.emplace_back(TemplateValues::Item{{"number", std::to_string(list.size() + 1)},
                                                  {"left", length(box.left)},
                                                  {"top", length(box.top)},
                                                  {"right", length(box.right)},
                                                  {"bottom", length(box.bottom)}});
  }

  /// Clockwise, and each once: a slope may come to a point.
  [[nodiscard]] std::string corners_of(const Solid& solid) const {
    const Box& box = solid.box;
    std::vector<Vec2> corners{{box.left, box.bottom},
                              {box.left, box.top + solid.left_drop},
                              {box.right, box.top + solid.right_drop},
                              {box.right, box.bottom}};
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    std::string text;
    for (const Vec2 corner : corners) text += (text.empty() ? "" : ", ") + length(corner.x) + ", " + length(corner.y);
    return text;
  }

  void add_shape(const Solid& solid, const Patrol& patrol) {
    const bool moves = patrol.speed > 0 && patrol.length() > 0;
    add_box(shapes_, solid.box)
        .insert({{"one_way", template_flag(solid.one_way)},
                 {"is_slope", template_flag(is_slope(solid))},
                 {"left_drop", length(solid.left_drop)},
                 {"right_drop", length(solid.right_drop)},
                 {"corners", corners_of(solid)},
                 {"moves", template_flag(moves)},
                 {"travel_x", length(patrol.travel.x)},
                 {"travel_y", length(patrol.travel.y)},
                 {"period", number_text(moves ? to_digits(2 * patrol.length() / patrol.speed, 12) : 0)}});
    demo_.has_slopes = demo_.has_slopes || is_slope(solid);
    demo_.has_platforms = demo_.has_platforms || moves;
    note(solid.surface);
  }

  void add_thing(const std::string& kind, const Box& box, double speed = 0) {
    TemplateValues::Item& thing = add_box(things_, box);
    thing.insert({{"kind", kind}, {"speed", length(std::rint(speed))}});
    for (const std::string each : {"hazard", "gem", "goal", "spring"})
      thing["is_" + each] = template_flag(each == kind);
  }

  void note(Surface surface) {
    if (surface == Surface::ice || surface == Surface::thin_ice) left_out_.insert("ice");
    if (surface == Surface::bounce_pad) left_out_.insert("bounce pads");
    if (surface == Surface::conveyor_left || surface == Surface::conveyor_right) left_out_.insert("belts");
  }

  void add(const Solid& solid) { add_shape(solid, {}); }
  void add(const Platform& it) { add_shape({.box = it.patrol.box, .one_way = it.one_way}, it.patrol); }
  void add(const Spring& it) { add_thing("spring", it.box, std::sqrt(2 * physics_.gravity() * it.height)); }
  void add(const Wind&) { left_out_.insert("wind"); }
  void add(const Walker&) { left_out_.insert("enemies"); }
  void add(const Pickup&) { left_out_.insert("pickups"); }
  void add(const Chaser&) { left_out_.insert("chasers"); }
  void add(const GravityField&) { left_out_.insert("gravity fields"); }
  void add(const Zone& zone) {
    switch (zone.kind) {
    case Zone::Kind::hazard: return add_thing("hazard", zone.box);
    case Zone::Kind::goal: return add_thing("goal", zone.box);
    case Zone::Kind::gem: return add_thing("gem", zone.box.grown(-zone.box.width() / 4, -zone.box.height() / 4));
    case Zone::Kind::water: left_out_.insert("water"); break;
    case Zone::Kind::ladder: left_out_.insert("ladders"); break;
    default: left_out_.insert("checkpoints");
    }
  }

  /// Squares go into the rows. A run of slopes is one shape.
  void add_tiles() {
    const LevelPlan& plan = level_.plan();
    std::vector<std::string> rows(plan.rows, std::string(plan.columns, '.'));
    World{level_}.for_each_solid(level_.bounds(), [&](const Solid& solid, Part part) {
      if (part.kind != Part::Kind::tile) return;
      if (!is_slope(solid)) rows[part.row][part.column] = solid.one_way ? '=' : '#';
      if (is_slope(solid) && solid.box.left == part.column * tile_size) add(solid);
      note(solid.surface);
    });

    // For Godot too: two bytes of format, and then twelve for each cell.
    std::string cells = "0, 0";
    CellRange{0, 0, plan.columns - 1, plan.rows - 1}.for_each([&](int column, int row) {
      if (const auto& zone = tile_kind(level_.tile(column, row)).zone)
        add(Zone{zone->box.moved({column * tile_size, row * tile_size}), zone->kind});
      if (rows[row][column] == '.') return;
      cells += fmt::format(", {}, {}, {}, {}, {}, 0, 0, 0, 0, 0, 0, 0", column % 256, column / 256, row % 256,
                           row / 256, rows[row][column] == '=' ? 1 : 0);
    });
    values_.values["godot_cells"] = std::move(cells);
    for (std::string& row : rows) values_.lists["rows"].push_back({{"row", std::move(row)}});
  }

  const Level& level_;
  const Physics& physics_;
  double scale_;
  TemplateValues& values_;
  std::vector<TemplateValues::Item>& shapes_;
  std::vector<TemplateValues::Item>& things_;
  std::set<std::string_view> left_out_;
  DemoLevel demo_;
};

} // namespace

LevelFile small_demo_level(bool slopes, bool platforms) {
  LevelPlan plan = LevelPlan::from_rows({
      "#............................#",
      "#............................#",
      "#............................#",
      "#............................#",
      "#..*......................G..#",
      "#.###...................######",
      "#........*...........===.....#",
      "#.......====.................#",
      "#.................===........#",
      "#.............===............#",
      "#............................#",
      "#.........===.........*......#",
      "#....................###.....#",
      slopes ? "#..P.../##``.........###.....#" : "#..P....##...........###.....#",
      "################^^^###########",
      "##############################",
      "##############################",
  });
  plan.objects.emplace_back(Spring{spring_box(foot_of(tile_box(26, 13))), 5 * tile_size});
  if (platforms) plan.objects.emplace_back(Platform{{{160, 224, 224, 240}, {0, 128}, 64}, true});
  return {.level = Level{std::move(plan)}, .name = "My platformer"};
}

DemoLevel add_demo_level(const LevelFile& file, const Physics& physics, double their_tile, TemplateValues& values) {
  const LevelPlan& plan = file.level.plan();
  if (std::ssize(plan.tiles) > max_exported_tiles || std::max(plan.columns, plan.rows) > max_exported_side)
    throw std::invalid_argument("an exported level may have 1,000,000 tiles, and 32,000 along a side");
  values.values["title"] = string_literal(file.name);
  values.values["tile_size"] = number_text(their_tile);
  values.values["half_tile"] = number_text(their_tile / 2);
  values.values["zoom"] = number_text(to_digits(tile_size / their_tile, 6));
  return DemoBuilder{file.level, physics, their_tile, values}.build();
}

} // namespace hangtime
