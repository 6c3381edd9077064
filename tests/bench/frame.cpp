#include "analysis/solve.hpp"
#include "courses.hpp"
#include "ratios.hpp"
#include "support/cabinet.hpp"

#include <fmt/format.h>

#include <chrono>

namespace hangtime::bench {
namespace {

using test::Cabinet;

/// By the clock on the wall, since an emulated OpenGL draws on several threads.
double seconds_now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// What the loop does in one frame, all but the sleep.
void whole_frame(Cabinet& cabinet) {
  if (!cabinet.game->update(1.0 / 60)) return;
  cabinet.game->draw();
  cabinet.context->window.present();
}

/// The average frame along a route.
double frame_along(Cabinet& cabinet, const Route& route) {
  cabinet.game->play().watch(route);
  whole_frame(cabinet);
  int frames = 0;
  const double began = seconds_now();
  for (; cabinet.game->play().is_watching(); ++frames) whole_frame(cabinet);
  return (seconds_now() - began) / frames;
}

void open(Cabinet& cabinet, const std::filesystem::path& level) {
  cabinet.launch(level, cabinet.catalogue.physics_file(), Screen::playing, {});
}

Route route_in(Cabinet& cabinet) { return solve(cabinet.playthrough().level(), cabinet.playthrough().physics()).route; }

} // namespace

void frame_benchmarks() {
  const char* driver = std::getenv("HANGTIME_BENCH_DRIVER");
  Cabinet cabinet{driver != nullptr ? driver : "dummy"};
  std::pair<double, std::string> busiest;
  for (const std::string& name : test::shipped_level_names()) {
    open(cabinet, test::project_file("assets/levels/" + name + ".json"));
    const Route route = route_in(cabinet);
    const double least =
        std::min({frame_along(cabinet, route), frame_along(cabinet, route), frame_along(cabinet, route)});
    busiest = std::max(busiest, {least, name});
  }
  SDL_RendererInfo renderer{};
  SDL_GetRendererInfo(cabinet.context->window.renderer(), &renderer);
  report_at_most("a frame of the busiest level over the 60 Hz budget", busiest.first * 60, 1,
                 fmt::format("{:.2f} ms in {}, with {} on {}", busiest.first * 1e3, busiest.second, renderer.name,
                             SDL_GetCurrentVideoDriver()));

  open(cabinet, test::project_file("assets/levels/playground.json"));
  const Route route = route_in(cabinet);
  cabinet.assignments = cabinet.playthrough().file()->overrides;
  std::array<double, 2> least{1e9, 1e9};
  for (int turn = 0; turn < 6; ++turn) {
    const int copies = turn % 2 == 0 ? 1 : 10;
    open(cabinet, cabinet.folder.write("tiled.json", level_text(tiled_playground(copies, copies))));
    cabinet.frames(130); // Until the file is too old to be read on every frame.
    least[turn % 2] = std::min(least[turn % 2], frame_along(cabinet, route));
  }
  report_at_most("a frame with 100 times the area and objects", least[1] / least[0], 1.2);

  cabinet.tap(SDL_SCANCODE_ESCAPE);
  report_at_most("a paused frame over a playing one", time_of([&] { whole_frame(cabinet); }) / least[0], 0.25);
}

} // namespace hangtime::bench
