#include "analysis/measure.hpp"

#include "cli/commands.hpp"
#include "cli/constants.hpp"
#include "cli/options.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "render/plots.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace hangtime {
namespace {

struct Figure {
  std::string_view key;
  std::optional<double> value;
  Unit unit;
  std::string_view meaning;
};

struct Column {
  std::string name;
  Physics physics;
  Measures measures;
};

std::vector<Figure> figures_of(const Column& column) {
  using enum Unit;
  const Measures& it = column.measures;
  return {{"gravity", it.gravity, acceleration, "2h/t²"},
          {"jump_velocity", it.jump_velocity, speed, "-2h/t"},
          {"rise_gravity", column.physics.gravity(), acceleration, "as stepped, above the hang"},
          {"fall_gravity", column.physics.fall_gravity(), acceleration, "as stepped"},
          {"launch_velocity", -column.physics.launch_speed(), speed, "as stepped"},
          {"jump_height", it.jump_height, pixels, "button held"},
          {"time_to_apex", it.time_to_apex, seconds, ""},
          {"air_time", it.air_time, seconds, "on level ground"},
          {"tap_height", it.tap_height, pixels, "button held for one tick"},
          {"jump_distance", it.jump_distance, pixels, "at top speed"},
          {"widest_gap", it.widest_gap, pixels, "one jump, with the assists"},
          {"highest_ledge", it.highest_ledge, pixels, "one jump, with the assists"},
          {"time_to_max_speed", it.time_to_max_speed, seconds, ""},
          {"stopping_distance", it.stopping_distance, pixels, "from top speed"},
          {"running_jump_height", it.running_jump_height, pixels, "at top speed"},
          {"highest_one_way", it.highest_one_way, pixels, "highest_ledge, for a one-way top"}};
}

std::string rounded(double value) { return number_text(std::round(value * 1000) / 1000); }

void print_json(const Column& column, double their_tile) {
  std::string text = fmt::format(R"({{"preset": {}, "tile_size": {})",
                                 column.name.empty() ? "null" : json_string(column.name), their_tile);
  for (const Figure& figure : figures_of(column)) {
    text += fmt::format(", \"{}\": {}", figure.key,
                        figure.value ? fmt::format("{:.10g}", in_pixels_of(their_tile, *figure.value, figure.unit))
                                     : "null");
  }
  std::vector<std::string> values;
  for (const Tunable& tunable : tunables()) {
    values.push_back(
        fmt::format("\"{}\": {}", tunable.key,
                    value_json(tunable, in_pixels_of(their_tile, tunable.get(column.physics.tuning()), tunable.unit))));
  }
  fmt::print("{}, \"physics\": {{{}}}}}\n", text, fmt::join(values, ", "));
}

void print_row(std::string_view key, const std::vector<std::string>& cells, std::string_view unit,
               std::string_view meaning) {
  fmt::print("{}\n", trimmed(fmt::format("{:<27}{:>11}  {:<7}{}", key, fmt::join(cells, ""), unit, meaning)));
}

void print_table(const std::vector<Column>& columns, double their_tile, bool with_tunables) {
  const auto cells = [&](auto text_of) {
    std::vector<std::string> row;
    row.reserve(columns.size());
    for (const Column& column : columns) row.push_back(text_of(column));
    return row;
  };
  print_row(fmt::format("a tile is {} px", their_tile),
            cells([](const Column& column) { return printable(column.name); }), "", "");
  const std::vector<Figure> figures = figures_of(columns.front());
  for (std::size_t index = 0; index < figures.size(); ++index) {
    const Figure& figure = figures[index];
    const auto cell = [&](const Column& column) {
      const std::optional<double> value = figures_of(column)[index].value;
      return value ? rounded(in_pixels_of(their_tile, *value, figure.unit)) : "never";
    };
    const bool in_tiles_too = figure.unit == Unit::pixels && columns.size() == 1 && figure.value;
    print_row(figure.key, cells(cell), unit_symbol(figure.unit),
              in_tiles_too ? fmt::format("{:.2f} tiles; {}", *figure.value / tile_size, figure.meaning)
                           : figure.meaning);
  }
  if (!with_tunables) return;
  fmt::print("\n");
  for (const Tunable& tunable : tunables()) {
    const auto cell = [&](const Column& column) {
      return value_text(tunable,
                        std::round(in_pixels_of(their_tile, tunable.get(column.physics.tuning()), tunable.unit) * 1e6) /
                            1e6);
    };
    print_row(tunable.key, cells(cell), unit_symbol(tunable.unit), "");
  }
}

void save_plot(const std::vector<Column>& columns, const std::filesystem::path& path) {
  constexpr int width = 200;
  constexpr int zoom = 2;
  // One scale for all, so that they can be compared by eye.
  std::vector<Vec2> arcs;
  std::vector<Vec2> speeds;
  for (const Column& column : columns) {
    arcs.push_back(extent_of(column.measures.full_arc));
    speeds.push_back(extent_of(column.measures.speed_curve));
  }
  OffscreenCanvas picture{(static_cast<int>(columns.size()) * (width + 8) + 8) * zoom, 276 * zoom, zoom};
  Canvas& canvas = picture.canvas();
  const Font font{catalogue().art_folder() / "font.png"};
  canvas.fill(canvas.area(), colours::night);
  int left = 8;
  for (const Column& column : columns) {
    const Measures& it = column.measures;
    const auto or_never = [](std::optional<double> value, double unit) {
      return value ? fmt::format("{:.2f}", *value / unit) : "endless";
    };
    font.draw(canvas, column.name.empty() ? "no preset" : column.name, {left, 2},
              {.colour = colours::white, .size = 2});
    draw_arcs(canvas, {left, 30, width, 104}, it.full_arc, it.tap_arc, extent_of(arcs));
    font.draw(canvas,
              fmt::format("held: {:.2f} tiles up, {} along", it.jump_height / tile_size,
                          or_never(it.jump_distance, tile_size)),
              {left, 136}, {colours::yellow});
    font.draw(canvas, fmt::format("tap: {:.2f} tiles up", it.tap_height / tile_size), {left, 148}, {colours::sky});
    draw_speed_curve(canvas, {left, 168, width, 76}, it.speed_curve, extent_of(speeds));
    font.draw(canvas, fmt::format("speed: {} s to the top", or_never(it.time_to_max_speed, 1)), {left, 246},
              {colours::lime});
    font.draw(canvas, fmt::format("and {} tiles to stop", or_never(it.stopping_distance, tile_size)), {left, 258},
              {colours::lime});
    left += width + 8;
  }
  picture.save_png(path);
}

void print_constants(const Physics& physics, const std::string& language, double their_tile) {
  fmt::print("{}", constants_text(physics, language, their_tile));
  std::vector<std::string_view> keys;
  for (const Tunable* tunable : keys_not_ported(physics.tuning())) keys.push_back(tunable->key);
  if (!keys.empty())
    print_warning("hangtime",
                  fmt::format("unlike `export`, --as does not cover these keys, which this physics uses: {}",
                              fmt::join(keys, ", ")));
}

} // namespace

int measure_command(Arguments& arguments) {
  PhysicsOptions layers{arguments, PhysicsOptions::Presets::many};
  bool json = false;
  std::string language;
  std::filesystem::path plot;
  double asked_tile = 0;
  const Option as_json = arguments.flag("--json", json, "One JSON object for each preset");
  arguments.text("--as", "LANGUAGE", language, "Print the numbers as constants to paste: " + one_of(language_names))
      .among(language_names)
      .excludes(as_json);
  arguments.picture("--plot", plot, "Draw the arcs and speed curves; presets go side by side");
  add_tile_size(arguments, asked_tile, "Give every value in the units of a game with tiles this size");
  arguments.examples("  hangtime measure --set jump.height=128\n"
                     "  hangtime measure --preset floaty --preset snappy --plot feels.png\n"
                     "  hangtime measure --tile-size 16 --as gdscript");
  arguments.parse();

  if (!language.empty() && layers.presets.size() > 1) throw UsageError("--as takes one preset at a time");
  if (!plot.empty()) arguments.outputs().protect({whole_catalogue().art_folder()});
  std::vector<Column> columns;
  for (const std::string& preset : layers.presets.empty() ? std::vector<std::string>{""} : layers.presets) {
    const Physics physics{layers.load(preset).tuning()};
    columns.push_back({preset, physics, measure(physics)});
  }
  const double their_tile = asked_tile > 0 ? asked_tile : tile_size;
  if (!plot.empty()) save_plot(columns, plot);
  if (!language.empty()) {
    print_constants(columns.front().physics, language, their_tile);
  } else if (json) {
    for (const Column& column : columns) print_json(column, their_tile);
  } else {
    print_table(columns, their_tile, asked_tile > 0);
  }
  return 0;
}

} // namespace hangtime
