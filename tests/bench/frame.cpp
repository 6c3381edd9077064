#include "analysis/solve.hpp"
#include "courses.hpp"
#include "ratios.hpp"
#include "support/cabinet.hpp"

#include <fmt/format.h>

#include <ctime>

namespace hangtime::bench {
namespace {

using test::Cabinet;

double processor_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// What the loop does in one frame, all but the sleep.
void whole_frame(Cabinet& cabinet) {
  if (!cabinet.game->update(1.0 / 60)) return;
  cabinet.game->draw();
  SDL_RenderPresent(cabinet.context->canvas.renderer());
}

/// The average frame along a route.
double frame_along(Cabinet& cabinet, const Route& route) {
  cabinet.game->play().watch(route);
  whole_frame(cabinet);
  int frames = 0;
  const double began = processor_seconds();
  for (; cabinet.game->play().is_watching(); ++frames) whole_frame(cabinet);
  return (processor_seconds() - began) / frames;
}

void open(Cabinet& cabinet, const std::filesystem::path& level) {
  cabinet.launch(level, cabinet.catalogue.physics_file(), Screen::playing, {});
}

Route route_in(Cabinet& cabinet) { return solve(cabinet.playthrough().level(), cabinet.playthrough().physics()).route; }

double plain_copy(Cabinet& cabinet) {
  SDL_Renderer* renderer = cabinet.context->canvas.renderer();
  const std::vector<Uint32> pixels(std::size_t{1280} * 720, 0xFF336699);
  const auto picture = own(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, 1280, 720),
                           "make a texture");
  SDL_UpdateTexture(picture.get(), nullptr, pixels.data(), 1280 * 4);
  return time_of([&] {
    SDL_RenderCopy(renderer, picture.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer);
  });
}

} // namespace

void frame_benchmarks() {
  Cabinet cabinet;
  std::pair<double, std::string> busiest;
  for (const std::string& name : test::shipped_level_names()) {
    open(cabinet, test::project_file("assets/levels/" + name + ".json"));
    const Route route = route_in(cabinet);
    const double least =
        std::min({frame_along(cabinet, route), frame_along(cabinet, route), frame_along(cabinet, route)});
    busiest = std::max(busiest, {least, name});
  }
  const double copy = plain_copy(cabinet);
  report_at_most("a frame of the busiest level over a plain full-window copy", busiest.first / copy, 3,
                 fmt::format("{:.2f} ms in {}, and {:.2f} ms", busiest.first * 1e3, busiest.second, copy * 1e3));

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
