#include "courses.hpp"
#include "formats/disk.hpp"
#include "ratios.hpp"
#include "support/cabinet.hpp"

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

void compare_loading(const std::string& kind, const std::filesystem::path& small, const std::filesystem::path& large) {
  const auto load = [](const std::filesystem::path& path) { return [path] { open_level(Source::read(path)); }; };
  const double idle = peak_of([] {});
  report_at_most("memory to load 10 times the size: " + kind,
                 (peak_of(load(large)) - idle) / (peak_of(load(small)) - idle), 12);
  const auto [short_time, long_time] = time_both(load(small), load(large));
  report_at_most("time to load 10 times the size: " + kind, long_time / short_time, 12,
                 fmt::format("{:.0f} ms for {} kB", long_time * 1e3, file_size(large) / 1000));
}

void play_minutes(int minutes) {
  test::Cabinet cabinet;
  const std::vector<std::string> levels = test::shipped_level_names();
  cabinet.start();
  for (int second = 0; second < minutes * 60; ++second) {
    Play& play = cabinet.game->play();
    if (second % 10 == 0)
      play.open(test::project_file("assets/levels/" + levels[second / 10 % levels.size()] + ".json"));
    if (second % 7 == 0) play.rewind(play.playthrough().cursor() / 2);
    if (second % 3 == 0)
      cabinet.folder.write("physics.json", fmt::format(R"({{"jump.height": {}}})", 90 + second % 40));
    cabinet.key(SDL_SCANCODE_RIGHT, true);
    cabinet.key(SDL_SCANCODE_SPACE, second % 2 == 0);
    cabinet.frames(60);
    cabinet.game->draw();
    SDL_RenderPresent(cabinet.context->canvas.renderer());
  }
}

} // namespace

void loading_benchmarks() {
  const test::Scratch folder;
  // Written by a child, so that this process has no freed memory for a load to reuse unseen.
  peak_of([&] {
    folder.write("small.json", level_text(tiled_playground(5, 5)));
    folder.write("large.json", level_text(tiled_playground(25, 10)));
  });
  compare_loading("our format", folder / "small.json", folder / "large.json");
}

void memory_benchmarks() {
  const double early = peak_of([] { play_minutes(5); });
  report_at_most("memory after an hour of play over after 5 minutes", peak_of([] { play_minutes(60); }) / early, 1.02,
                 fmt::format("{:.0f} MB", early / 1024));
}

} // namespace hangtime::bench
