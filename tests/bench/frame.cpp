#include "analysis/solve.hpp"
#include "courses.hpp"
#include "ratios.hpp"
#include "support/headless_game.hpp"

#include <fmt/format.h>

#include <chrono>

namespace hangtime::bench {
namespace {

using test::HeadlessGame;

/// By the clock on the wall, since an emulated OpenGL draws on several threads.
double seconds_now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// What the loop does in one frame, all but the sleep.
void whole_frame(HeadlessGame& headless) {
  if (!headless.game->update(1.0 / 60)) return;
  headless.game->draw();
  headless.context->window.present();
}

/// The average of one frame in `every` along a route. The rest are not drawn.
double frame_along(HeadlessGame& headless, const Route& route, int every = 1) {
  headless.game->gameplay().watch(route);
  whole_frame(headless);
  int frames = 0;
  double seconds = 0;
  for (; headless.game->gameplay().is_watching(); ++frames) {
    for (int skipped = 1; skipped < every; ++skipped) headless.game->update(1.0 / 60);
    const double began = seconds_now();
    whole_frame(headless);
    seconds += seconds_now() - began;
  }
  return seconds / frames;
}

void open(HeadlessGame& headless, const std::filesystem::path& level) {
  headless.launch(level, headless.catalogue.physics_file(), Screen::playing, {});
}

Route route_in(HeadlessGame& headless) {
  return solve(headless.playthrough().level(), headless.playthrough().physics()).route;
}

} // namespace

void frame_benchmarks() {
  const char* driver = std::getenv("HANGTIME_BENCH_DRIVER");
  HeadlessGame headless{driver != nullptr ? driver : "dummy"};
  std::pair<double, std::string> busiest;
  for (const std::string& name : test::shipped_level_names()) {
    open(headless, test::project_file("assets/levels/" + name + ".json"));
    const Route route = route_in(headless);
    std::array<double, 3> passes{};
    for (double& pass : passes) pass = frame_along(headless, route, 30);
    std::sort(passes.begin(), passes.end());
    busiest = std::max(busiest, {passes[1], name});
  }
  SDL_RendererInfo renderer{};
  SDL_GetRendererInfo(headless.context->window.renderer(), &renderer);
  report_at_most("a frame of the busiest level over the 60 Hz budget", busiest.first * 60, 1,
                 fmt::format("{:.2f} ms in {}, with {} on {}", busiest.first * 1e3, busiest.second, renderer.name,
                             SDL_GetCurrentVideoDriver()));

  open(headless, test::project_file("assets/levels/playground.json"));
  const Route route = route_in(headless);
  headless.assignments = headless.playthrough().file()->overrides;
  std::array<double, 2> least{1e9, 1e9};
  for (int turn = 0; turn < 6; ++turn) {
    const int copies = turn % 2 == 0 ? 1 : 10;
    open(headless, headless.folder.write("tiled.json", level_text(tiled_playground(copies, copies))));
    headless.frames(130); // Until the file is too old to be read on every frame.
    least[turn % 2] = std::min(least[turn % 2], frame_along(headless, route));
  }
  report_at_most("a frame with 100 times the area and objects", least[1] / least[0], 1.2);

  headless.tap(SDL_SCANCODE_ESCAPE);
  report_at_most("a paused frame over a playing one", time_of([&] { whole_frame(headless); }) / least[0], 0.25);
}

} // namespace hangtime::bench
