#include "analysis/solve.hpp"
#include "courses.hpp"
#include "hangtime/step.hpp"
#include "playthrough/future.hpp"
#include "ratios.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace hangtime::bench {
namespace {

void in_a_large_level(const Physics& physics, const Route& route) {
  const auto run_in = [&](const LevelFile& file) {
    return [&physics, &route, level = file.level] {
      State state = start_state(level, physics);
      for (const Buttons buttons : route) step(level, physics, state, buttons);
      benchmark::DoNotOptimize(state);
    };
  };
  const auto [small, large] = time_both(run_in(tiled_playground(1, 1)), run_in(tiled_playground(10, 10)));
  report_at_most("a tick with 100 times the area and objects", large / small, 1.2,
                 fmt::format("{:.0f} ns in the playground", small / static_cast<double>(route.size()) * 1e9));
}

void editing_tiles() {
  const auto edits_in = [](const LevelFile& file) {
    return [level = Level{file.level.plan()}]() mutable {
      for (int column = 20; column < 60; ++column) {
        const Tile was = level.tile(column, 16);
        for (const Tile tile : {Tile::solid, Tile::slope_up, Tile::water, Tile::gem, was})
          level.set_tile(column, 16, tile);
      }
    };
  };
  const auto [small, large] = time_both(edits_in(tiled_playground(1, 1)), edits_in(tiled_playground(10, 10)));
  report_at_most("changing a tile with 100 times the area and objects", large / small, 2,
                 fmt::format("{:.0f} ns in the playground", small / 200 * 1e9));
}

} // namespace

void tick_benchmarks() {
  box2d_benchmarks();
  editing_tiles();
  const auto file = std::make_shared<const LevelFile>(test::shipped_level("playground"));
  const Physics physics{test::shipped_tuning(file->overrides)};
  const Route route = solve(file->level, physics).route;
  in_a_large_level(physics, route);

  Playthrough playthrough{file, physics};
  for (const Buttons buttons : route) playthrough.tick(buttons);
  playthrough.rewind(0);
  Future future;
  const double trail = time_of([&] { future.work_out(playthrough, 10); });
  report_at_most("a 10 s trail, in 60 Hz frames", trail * 60, 0.1, fmt::format("{} ticks", future.path.size() - 1));
}

} // namespace hangtime::bench
