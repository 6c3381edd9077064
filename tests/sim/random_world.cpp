#include "random_world.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

namespace hangtime::test {
namespace {

double random_amount(Dice& dice, double usual, double most) {
  if (dice.one_in(6)) return dice.one_in(2) ? 0 : most;
  return dice.between(0, dice.one_in(4) ? most : usual);
}

/// Half of the boxes lie on a grid, so that edges often meet exactly; the others may be hair-thin.
Box random_box(Dice& dice, const LevelPlan& plan) {
  const bool on_grid = dice.one_in(2);
  const auto snapped = [&](double length) { return on_grid ? std::ceil(length / 16) * 16 : length; };
  const auto side = [&] { return snapped(dice.between(0.01, dice.one_in(5) ? 4 : 100)); };
  const Vec2 corner{snapped(dice.between(-48, plan.columns * tile_size)),
                    snapped(dice.between(-48, plan.rows * tile_size))};
  return Box{0, 0, side(), side()}.moved(corner);
}

Patrol random_patrol(Dice& dice, const Box& box) {
  const auto way = [&] { return dice.one_in(3) ? 0 : dice.between(-200, 200); };
  return {box, {way(), way()}, random_amount(dice, 200, max_patrol_speed)};
}

Solid random_solid(Dice& dice, const Box& box) {
  Solid solid{.box = box, .one_way = dice.one_in(4), .surface = static_cast<Surface>(dice.below(6))};
  const double drop = std::min(box.width(), box.height()) * (dice.one_in(2) ? 1 : dice.between(0, 1));
  if (!dice.one_in(3)) (dice.one_in(2) ? solid.left_drop : solid.right_drop) = drop;
  return solid;
}

Object random_object(Dice& dice, const Box& box) {
  const auto gust = [&] { return random_amount(dice, 3000, max_wind_acceleration) * (dice.one_in(2) ? 1 : -1); };
  switch (dice.below(13)) {
  case 0: return Zone{box, static_cast<Zone::Kind>(dice.below(6))};
  case 1: return Wind{box.grown(32, 32), {gust(), gust()}};
  case 2: return Walker{random_patrol(dice, box), dice.one_in(3)};
  case 3: return Spring{box, random_amount(dice, 200, max_spring_height)};
  case 4:
  case 5:
  case 6: return Platform{random_patrol(dice, box), dice.one_in(3)};
  case 7: return Pickup{box, static_cast<Ability>(dice.below(2))};
  case 8:
    return Chaser{box.grown(64, 64), static_cast<Direction>(dice.below(4)), random_amount(dice, 100, max_patrol_speed),
                  dice.between(0, 100)};
  case 9:
    return GravityField{box.grown(32, 32), dice.between(least_gravity_scale, 2),
                        dice.between(least_gravity_scale, max_gravity_scale)};
  default: return random_solid(dice, box);
  }
}

struct Mirror {
  double width;

  void operator()(Box& box) const { box = {width - box.right, box.top, width - box.left, box.bottom}; }
  void operator()(Patrol& patrol) const {
    (*this)(patrol.box);
    patrol.travel.x = -patrol.travel.x;
  }
  void operator()(Solid& solid) const {
    (*this)(solid.box);
    std::swap(solid.left_drop, solid.right_drop);
    solid.surface = mirrored(solid.surface);
  }
  void operator()(Wind& wind) const {
    (*this)(wind.box);
    wind.acceleration.x = -wind.acceleration.x;
  }
  void operator()(Chaser& chaser) const {
    (*this)(chaser.box);
    if (chaser.towards <= Direction::left)
      chaser.towards = chaser.towards == Direction::left ? Direction::right : Direction::left;
  }
  template <class Still> void operator()(Still& still) const { (*this)(still.box); }
  void operator()(Platform& platform) const { (*this)(platform.patrol); }
  void operator()(Walker& walker) const { (*this)(walker.patrol); }
};

} // namespace

Level random_level(Dice& dice, int objects) {
  constexpr std::string_view palette = "########===///```^v~~~IB<>HHG*C%%";
  // Two columns hold the widest player.
  LevelPlan plan{.columns = 2 + dice.below(20), .rows = 2 + dice.below(12)};
  const int sparseness = 2 + dice.below(8);
  const int floor_begins = plan.columns * (dice.one_in(4) ? plan.rows : plan.rows - 1);
  Tile tile = Tile::empty;
  for (int cell = 0; cell < plan.columns * plan.rows; ++cell) {
    // Repeats make floors, pools and gentle slopes.
    if (dice.one_in(2)) {
      tile = dice.one_in(sparseness) ? static_cast<Tile>(palette[dice.below(palette.size())]) : Tile::empty;
    }
    plan.tiles.push_back(cell >= floor_begins && tile == Tile::empty ? Tile::solid : tile);
  }
  plan.tiles[dice.below(floor_begins)] = Tile::start;
  while (objects-- > 0) plan.objects.push_back(random_object(dice, random_box(dice, plan)));
  return Level{std::move(plan)};
}

Physics random_physics(Dice& dice) {
  Tuning tuning;
  const int tameness = 1 + dice.below(8);
  for (const Tunable& tunable : tunables()) {
    const bool off_by_default = tunable.built_in == tunable.least;
    if (!dice.one_in(off_by_default ? 2 : tameness)) continue;
    const double end = dice.one_in(2) ? tunable.least : tunable.most;
    tunable.set(tuning, dice.one_in(2) ? end : dice.between(tunable.least, tunable.most));
  }
  return Physics{tuning};
}

Buttons random_buttons(Dice& dice, bool with_run) {
  Buttons buttons;
  for (const Button button : {Button::left, Button::right, Button::jump}) {
    if (dice.one_in(2)) buttons.add(button);
  }
  for (const Button button : {Button::up, Button::down, Button::dash}) {
    if (dice.one_in(5)) buttons.add(button);
  }
  if (with_run && dice.one_in(2)) buttons.add(Button::run);
  return buttons;
}

Level mirrored(const Level& level) {
  LevelPlan plan = level.plan();
  for (auto row = plan.tiles.begin(); row != plan.tiles.end(); row += plan.columns) {
    std::reverse(row, row + plan.columns);
  }
  constexpr std::string_view pairs = "/`<>";
  for (Tile& tile : plan.tiles) {
    const std::size_t found = pairs.find(static_cast<char>(tile));
    if (found != std::string_view::npos) tile = static_cast<Tile>(pairs[found ^ 1]);
  }
  plan.start->x = level.bounds().right - plan.start->x;
  for (Object& object : plan.objects) std::visit(Mirror{level.bounds().right}, object);
  return Level{std::move(plan)};
}

Buttons mirrored(Buttons buttons) {
  Buttons swapped = buttons.without({Button::left, Button::right});
  if (buttons.has(Button::left)) swapped.add(Button::right);
  if (buttons.has(Button::right)) swapped.add(Button::left);
  return swapped;
}

Surface mirrored(Surface surface) {
  if (surface == Surface::conveyor_left) return Surface::conveyor_right;
  return surface == Surface::conveyor_right ? Surface::conveyor_left : surface;
}

} // namespace hangtime::test
