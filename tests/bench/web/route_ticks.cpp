// Prints the nanoseconds of a tick, as the median over replays of the solver's routes. It is built for the desktop and
// for the web, and run in the folder that holds assets/ and config/.
#include "analysis/solve.hpp"
#include "hangtime/files.hpp"
#include "hangtime/step.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <string>

int main() {
  using namespace hangtime;
  struct Run {
    Level level;
    Physics physics;
    Route route;
  };
  std::vector<Run> runs;
  for (const std::string name : {"01-first-hops", "02-rolling-hills", "playground"}) {
    const LoadedLevel loaded = load_level("assets/levels/" + name + ".json", load_tuning("config/physics.json").tuning);
    const Physics physics{loaded.tuning};
    runs.push_back({loaded.level, physics, solve(loaded.level, physics).route});
  }
  std::vector<double> rounds;
  while (rounds.size() < 21) {
    const auto began = std::chrono::steady_clock::now();
    double ticks = 0;
    for (int repeat = 0; repeat < 20; ++repeat) {
      for (const Run& run : runs) {
        State state = start_state(run.level, run.physics);
        for (const Buttons buttons : run.route) step(run.level, run.physics, state, buttons);
        if (!state.finished) return 1;
        ticks += static_cast<double>(run.route.size());
      }
    }
    rounds.push_back(std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - began).count() /
                     ticks);
  }
  std::sort(rounds.begin(), rounds.end());
  std::printf("%.1f\n", rounds[rounds.size() / 2]);
}
