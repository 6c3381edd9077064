// From a plan to a level: whatever passes here is safe to step.
#include "sim/world/terrain.hpp"

#include <stdexcept>
#include <utility>

namespace hangtime {
namespace {

void require(bool holds, const char* otherwise) {
  if (!holds) throw std::invalid_argument(otherwise);
}

bool within(double value, double least, double most) { return value >= least && value <= most; }

void check(Vec2& point) {
  constexpr double farthest = 1e9;
  require(within(point.x, -farthest, farthest) && within(point.y, -farthest, farthest),
          "a position must be within 1e9 px of the origin");
  point = to_grain(point);
}

void check(Box& box) {
  Vec2 from{box.left, box.top};
  Vec2 to{box.right, box.bottom};
  check(from);
  check(to);
  box = {from.x, from.y, to.x, to.y};
  require(box.width() > 0 && box.height() > 0, "a box must have a width and a height");
}

void check(Patrol& patrol) {
  check(patrol.box);
  check(patrol.travel);
  require(within(patrol.speed, 0, max_patrol_speed), "a speed must be from 0 to 5000 px/s");
}

void check(Solid& solid) {
  check(solid.box);
  const double most = std::min(solid.box.width(), solid.box.height());
  for (double* drop : {&solid.left_drop, &solid.right_drop}) {
    // Rounding may just have taken a grain from the box.
    require(within(*drop, 0, most + 2 * grain), "a slope must stay inside its box and be no steeper than 1:1");
    *drop = std::min(to_grain(*drop), most);
  }
  if (solid.surface == Surface::thin_ice) solid.one_way = true; // Or it could freeze round the player.
  require(solid.left_drop == 0 || solid.right_drop == 0, "only one end of a slope may drop");
}

void check(Wind& wind) {
  check(wind.box);
  require(within(std::abs(wind.acceleration.x), 0, max_wind_acceleration) &&
              within(std::abs(wind.acceleration.y), 0, max_wind_acceleration),
          "wind must accelerate by 50,000 px/s² at most");
}

void check(Spring& spring) {
  check(spring.box);
  require(within(spring.height, 0, max_spring_height), "a height must be from 0 to 10,000 px");
}

void check(Pickup& pickup) {
  check(pickup.box);
  require(pickup.gives <= Ability::wall, "an ability is not a value of Ability");
}

void check(Chaser& chaser) {
  check(chaser.box);
  require(chaser.towards <= Direction::down, "a direction is not a value of Direction");
  require(within(chaser.speed, 0, max_patrol_speed), "a speed must be from 0 to 5000 px/s");
  require(within(chaser.lead, 0, 1e9), "a lead must be from 0 to 1e9 px");
}

void check(GravityField& field) {
  check(field.box);
  require(within(field.top, least_gravity_scale, max_gravity_scale) &&
              within(field.bottom, least_gravity_scale, max_gravity_scale),
          "a scale of gravity must be from 0.01 to 10");
}

void check(Tile tile) { require(tile_kind(tile).tile == tile, "a tile is not a value of Tile"); }
void check(Zone& zone) { check(zone.box); }
void check(Platform& platform) { check(platform.patrol); }
void check(Walker& walker) { check(walker.patrol); }

Vec2 marked_start(const LevelPlan& plan) {
  const auto found = std::find(plan.tiles.begin(), plan.tiles.end(), Tile::start);
  require(found != plan.tiles.end(), "the level has no start: put a P among its tiles");
  const auto offset = static_cast<int>(found - plan.tiles.begin());
  return foot_of(tile_box(offset % plan.columns, offset / plan.columns));
}

void check_size(std::size_t columns, std::size_t rows) {
  require(columns > 0 && rows > 0, "a level needs at least one tile");
  require(columns <= max_tiles / rows, "a level may have 16 million tiles at most");
}

} // namespace

std::optional<Tile> tile_from(char character) {
  if (character == ' ') return Tile::empty;
  if (character == '\\') return Tile::slope_down;
  const auto tile = static_cast<Tile>(character);
  return tile_kind(tile).tile == tile ? std::optional{tile} : std::nullopt;
}

LevelPlan LevelPlan::from_rows(const std::vector<std::string>& rows) {
  std::size_t columns = 0;
  for (const std::string& row : rows) columns = std::max(columns, row.size());
  check_size(columns, rows.size());
  LevelPlan plan{.columns = static_cast<int>(columns), .rows = static_cast<int>(rows.size())};
  for (const std::string& row : rows) {
    for (const char character : row) {
      const std::optional<Tile> tile = tile_from(character);
      if (!tile) throw std::invalid_argument(std::string{"there is no tile '"} + character + "'");
      plan.tiles.push_back(*tile);
    }
    plan.tiles.insert(plan.tiles.end(), columns - row.size(), Tile::empty);
  }
  return plan;
}

Level::Level(LevelPlan plan) {
  check_size(std::max(plan.columns, 0), std::max(plan.rows, 0));
  require(plan.tiles.size() == static_cast<std::size_t>(plan.columns) * plan.rows,
          "a level needs columns × rows tiles");
  for (const Tile tile : plan.tiles) check(tile);
  require(plan.objects.size() <= max_objects, "a level may have 65,536 objects at most");
  if (!plan.start) plan.start = marked_start(plan);
  check(*plan.start);
  for (std::size_t index = 0; index < plan.objects.size(); ++index) {
    try {
      std::visit([](auto& object) { check(object); }, plan.objects[index]);
    } catch (const std::invalid_argument& problem) {
      throw std::invalid_argument("object " + std::to_string(index) + ": " + problem.what());
    }
  }
  terrain_ = std::make_shared<Terrain>(std::move(plan));
}

const LevelPlan& Level::plan() const { return terrain_->plan; }
Box Level::bounds() const { return terrain_->bounds; }
Tile Level::tile(int column, int row) const { return terrain_->tiles.cell(column, row).kind().tile; }
bool Level::is_wet(int column, int row) const { return terrain_->tiles.cell(column, row).wet != 0; }
std::size_t Level::gem_count() const { return terrain_->removables.gems.count(); }

void Level::set_tile(int column, int row, Tile tile) {
  require(column >= 0 && column < plan().columns && row >= 0 && row < plan().rows, "that tile is outside the level");
  check(tile);
  if (tile == this->tile(column, row)) return;
  if (terrain_.use_count() > 1) terrain_ = std::make_shared<Terrain>(*terrain_);
  terrain_->set_tile(column, row, tile);
}

} // namespace hangtime
