// Someone's game around an exported player.hpp. See `Case.job` in cases.py for what it reads and prints.
// It is a template, so that the controllers of all the cases can be compiled as one program.
#pragma once

#include <array>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <vector>

template <class World, class Solid> struct ListWorld : World {
  std::vector<Solid> placed;

  [[nodiscard]] std::vector<Solid> solids_in(double left, double top, double right, double bottom) const override {
    std::vector<Solid> found;
    for (const Solid& s : placed) {
      if (s.left < right && s.right > left && s.top < bottom && s.bottom > top) found.push_back(s);
    }
    return found;
  }
};

template <class Player, class World, class Solid> void drive(const char* file, double tick_rate) {
  std::ifstream job{file};
  const auto read = [&] {
    double number = 0;
    job >> number;
    return number;
  };
  std::vector<std::array<double, 10>> solids(static_cast<std::size_t>(read()));
  for (auto& solid : solids) {
    for (double& number : solid) number = read();
  }
  ListWorld<World, Solid> world;
  for (int runs = static_cast<int>(read()); runs > 0; --runs) {
    Player player{read(), read()};
    for (int tick = 1, ticks = static_cast<int>(read()); tick <= ticks; ++tick) {
      if (tick == 1) world.placed.assign(solids.size(), {});
      for (std::size_t index = 0; index < solids.size(); ++index) {
        const double* s = solids[index].data();
        if (tick > 1 && s[7] == 0 && s[8] == 0) continue;
        const auto way = [&](int at) { return 1 - std::abs(2 * std::fmod(at / tick_rate / s[9], 1) - 1); };
        const double x = s[7] * way(tick), y = s[8] * way(tick);
        Solid& solid = world.placed[index] = {s[0] + x, s[1] + y, s[2] + x, s[3] + y, s[4] > 0};
        if constexpr (requires { solid.left_drop + solid.dx; }) {
          solid.left_drop = s[5];
          solid.right_drop = s[6];
          solid.dx = s[7] * (way(tick) - way(tick - 1));
          solid.dy = s[8] * (way(tick) - way(tick - 1));
        }
      }
      player.tick({read() > 0, read() > 0, read() > 0, read() > 0, read() > 0, read() > 0, read() > 0}, world);
      std::printf("%.17g %.17g %d %d\n", player.x, player.y, player.events.jumped, player.events.landed);
    }
  }
}
