#include "courses.hpp"
#include "formats/disk.hpp"
#include "hangtime/shapes.hpp"
#include "ratios.hpp"
#include "support/headless_game.hpp"

#include <fmt/format.h>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace hangtime::bench {
namespace {

/// The most memory that a child process held while it did `work`, in kilobytes.
double peak_of(const std::function<void()>& work) {
  const pid_t child = fork();
  if (child == 0) {
    work();
    _exit(0);
  }
  rusage usage{};
  int status = 0;
  if (wait4(child, &status, 0, &usage) < 0 || status != 0) throw std::runtime_error("a child process failed");
  return static_cast<double>(usage.ru_maxrss);
}

std::function<void()> load(const std::filesystem::path& path) {
  return [path] { open_level(Source::read(path)); };
}

void compare_memory(const std::string& kind, const std::filesystem::path& small, const std::filesystem::path& large) {
  const double idle = peak_of([] {});
  report_at_most("memory to load 10 times the size: " + kind,
                 (peak_of(load(large)) - idle) / (peak_of(load(small)) - idle), 12);
}

void compare_time(const std::string& kind, const std::filesystem::path& small, const std::filesystem::path& large) {
  const auto [short_time, long_time] = time_both(load(small), load(large));
  report_at_most("time to load 10 times the size: " + kind, long_time / short_time, 12,
                 fmt::format("{:.0f} ms for {} kB", long_time * 1e3, file_size(large) / 1000));
}

/// A Tiled map in JSON, with the playground's ground and an object for each of the playground's.
std::string tiled_text(int across, int down) {
  const LevelPlan plan = tiled_playground(across, down).level.plan();
  std::string gids;
  for (const Tile tile : plan.tiles) gids += tile == Tile::solid ? "10," : "0,";
  gids.pop_back();
  std::string objects = R"({"name": "start", "x": 40, "y": 200})";
  for (const Object& object : plan.objects) {
    const Box box = reach_of(object);
    objects += fmt::format(R"(, {{"name": "spikes", "x": {}, "y": {}, "width": 16, "height": 16}})", box.left / 2,
                           box.top / 2);
  }
  return fmt::format(R"({{"type": "map", "orientation": "orthogonal", "width": {0}, "height": {1}, "tilewidth": 16,
    "tileheight": 16, "tilesets": [{{"firstgid": 1, "source": {2}}}], "layers": [
    {{"type": "tilelayer", "name": "ground", "width": {0}, "height": {1}, "data": [{3}]}},
    {{"type": "objectgroup", "name": "things", "objects": [{4}]}}]}})",
                     plan.columns, plan.rows, json_string(test::project_file("examples/tiled/tiles.tsx").string()),
                     gids, objects);
}

void play_minutes(int minutes) {
  test::HeadlessGame headless;
  const std::vector<std::string> levels = test::shipped_level_names();
  headless.start();
  for (int second = 0; second < minutes * 60; ++second) {
    Gameplay& play = headless.game->gameplay();
    if (second % 10 == 0)
      play.open(test::project_file("assets/levels/" + levels[second / 10 % levels.size()] + ".json"));
    if (second % 7 == 0) play.rewind(play.playthrough().cursor() / 2);
    if (second % 3 == 0)
      headless.folder.write("physics.json", fmt::format(R"({{"jump.height": {}}})", 90 + second % 40));
    headless.key(SDL_SCANCODE_RIGHT, true);
    headless.key(SDL_SCANCODE_SPACE, second % 2 == 0);
    headless.frames(60);
    headless.game->draw();
    SDL_RenderPresent(headless.context->canvas.renderer());
  }
}

} // namespace

void loading_benchmarks() {
  const test::Scratch folder;
  // Written by a child, so that this process has no freed memory for a load to reuse unseen.
  peak_of([&] {
    folder.write("small.json", level_text(tiled_playground(5, 5)));
    folder.write("large.json", level_text(tiled_playground(25, 10)));
    folder.write("small.tmj", tiled_text(5, 5));
    folder.write("large.tmj", tiled_text(25, 10));
  });
  // All memory before any time, for the same reason.
  for (const auto compare : {compare_memory, compare_time}) {
    compare("our format", folder / "small.json", folder / "large.json");
    compare("Tiled", folder / "small.tmj", folder / "large.tmj");
  }
}

void memory_benchmarks() {
  const double early = peak_of([] { play_minutes(5); });
  report_at_most("memory after an hour of play over after 5 minutes", peak_of([] { play_minutes(60); }) / early, 1.02,
                 fmt::format("{:.0f} MB", early / 1024));
}

} // namespace hangtime::bench
