#include "fit/fit.hpp"

#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "fit/report.hpp"
#include "formats/disk.hpp"
#include "formats/physics_writer.hpp"
#include "formats/text.hpp"
#include "render/plots.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangtime {
namespace {

/// Three charts against time: the height, the way along, and the error.
void save_fit_plot(const Fit& fit, const std::filesystem::path& path) {
  constexpr int width = 640;
  constexpr int zoom = 2;
  OffscreenCanvas picture{(width + 16) * zoom, 420 * zoom, zoom};
  Canvas& canvas = picture.canvas();
  const Font font{catalogue().art_folder() / "font.png"};
  canvas.fill(canvas.area(), colours::night);
  font.draw(canvas, "the log", {8, 4}, {colours::blue});
  font.draw(canvas, "the fit", {56, 4}, {colours::yellow});
  const MovementLog& log = fit.log;
  font.draw(canvas, fmt::format("{:.1f} s, with a line each second", log.rows.back().time), {width + 8, 4},
            {.align = Align::right});

  std::vector<Sample> heights;
  std::vector<Sample> places;
  std::vector<Sample> errors;
  for (std::size_t row = 0; row < log.rows.size(); ++row) {
    const double time = log.rows[row].time;
    const Vec2 logged = log.rows[row].position;
    const std::optional<double> x = fit.fitted_along(Axis::x)[row];
    const std::optional<double> y = fit.fitted_along(Axis::y)[row];
    heights.push_back({time, -logged.y, y ? std::optional{-*y} : std::nullopt});
    places.push_back({time, logged.x, x});
    const double error = std::max(std::abs(x.value_or(logged.x) - logged.x), std::abs(y.value_or(logged.y) - logged.y));
    errors.push_back({time, std::nullopt, x || y ? std::optional{error} : std::nullopt});
  }
  int top = 24;
  const auto chart = [&](std::string_view title, std::span<const Sample> samples, int height, double least_span) {
    const double span = draw_samples(canvas, {8, top + 13, width, height}, samples, least_span);
    font.draw(canvas, fmt::format("{}; this chart is {:.4g} px high", title, to_digits(log.to_its_pixels(span), 3)),
              {8, top});
    top += height + 20;
  };
  chart("height", heights, 150, tile_size);
  chart("way along", places, 130, tile_size);
  chart(fmt::format("error, at most {:.2f} px", fit.worst_error), errors, 54, 2);
  picture.save_png(path);
}

} // namespace

int fit_command(Arguments& arguments) {
  std::filesystem::path log;
  std::filesystem::path output;
  std::filesystem::path plot;
  Units units;
  bool json = false;
  arguments.path("log", "LOG", log, "A table of frame or time, x, y, and perhaps a 0 or 1 for each button").required();
  arguments.output("--output", output, "The physics file to write");
  add_tile_size(arguments, units.tile_size, "The size of a tile in the log's pixels (default: 32)");
  arguments.number("--frame-rate", "N", units.frame_rate, 1, 1000,
                   "Frames a second, for a log that counts frames (default: 60)");
  arguments.picture("--plot", plot, "Draw the log and the fit together");
  arguments.flag("--json", json, "One JSON object");
  arguments.examples("  hangtime fit log.csv --output mine.json --tile-size 16\n"
                     "  hangtime fit from-video.txt --output theirs.json --plot theirs.png");
  arguments.parse();

  arguments.outputs().protect({log});
  if (!plot.empty()) arguments.outputs().protect({whole_catalogue().art_folder()});
  const Fit fit = fit_log(Source::read(log), units);
  if (!output.empty()) write_atomically(output, physics_text(fit.settings, {units}));
  if (!plot.empty()) save_fit_plot(fit, plot);
  fmt::print("{}", json ? fit_json(fit) + "\n" : fit.report);
  if (!json && !output.empty())
    fmt::print("Wrote {0}. Try it with: hangtime playground --physics {0}\n", printable(utf8_of(output)));
  return 0;
}

} // namespace hangtime
