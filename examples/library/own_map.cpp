// The controller in a game that has a map of its own.
#include <hangtime/hangtime.hpp>

#include <iostream>

int main() {
  using namespace hangtime;
  const Physics physics;
  const Level air{LevelPlan::open_air({0, 0})};
  const std::vector<MovingSolid> map{
      {.solid = {.box = {-50, 0, 300, 20}}},
      {.solid = {.box = {100, -40, 300, 0}, .left_drop = 40}},
      {.solid = {.box = {300, -200, 320, 20}}},
  };

  State state = start_state(air, physics);
  place(air, physics, state, {0, 0}, map); // Starts on the ground, so the first tick is no landing.
  Contacts touched;
  while (!touched.right_wall) step(air, physics, state, {Button::right}, map, &touched);
  std::cout << "on solid " << touched.floor.index << ", against solid " << touched.right_wall.index << '\n';
}
