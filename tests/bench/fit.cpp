#include "fit/fit.hpp"

#include "ratios.hpp"
#include "support/logs.hpp"

namespace hangtime::bench {

void fit_benchmarks() {
  const auto time_fit = [](const std::string& what, const Tuning& tuning, const test::Played& run,
                           const test::LogStyle& style = {}) {
    const std::string text = test::log_text(run, style);
    double error = 0;
    const double seconds = time_of([&] {
      error = fit_log({"log", text}, {tile_size, 1.0 * tuning.tick_rate}).worst_error;
    });
    const double length = static_cast<double>(run.positions.size()) / tuning.tick_rate;
    report_at_most("fit over the log's length: " + what, seconds / length, 0.2,
                   fmt::format("{:.2f} s for {:.0f} s; {:.2f} px off", seconds, length, error));
  };
  Tuning plain;
  plain.tick_rate = 60;
  const Tuning own = test::shipped_tuning();
  const Tuning classic = test::preset_tuning("mountaineer");
  std::string long_script;
  for (int round = 0; round < 6; ++round) long_script += test::every_basic_move + std::string{"\n"};
  const Level room{
      LevelPlan::from_rows({"#..............#", "#..............#", "#.....P.....####", "################"})};

  time_fit("a plain physics", plain, test::played(plain, test::every_basic_move));
  time_fit("the same for a minute", plain, test::played(plain, long_script));
  time_fit("with walls and a step", plain, test::played(plain, test::every_basic_move, room));
  time_fit("our own at 120 Hz", own, test::played(own, test::every_basic_move));
  time_fit("mountaineer with noise", classic, test::played(classic, test::every_basic_move), {.noise = 0.5});
  time_fit("one jump in a video", own, test::played(own, "0.3s right; 0.9s right jump"),
           {.noise = 0.5, .has_buttons = false, .ticks_a_row = 4, .tick_rate = 120});
}

} // namespace hangtime::bench
