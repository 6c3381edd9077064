#include "tuner/readout.hpp"

#include "render/plots.hpp"

#include <fmt/format.h>

namespace hangtime {

void Readout::draw(Canvas& canvas, const Font& font, const SDL_Rect& area, const Physics& physics,
                   const Notation& notation) {
  if (measured_ != physics.tuning()) {
    measured_ = physics.tuning();
    measures_ = measure(physics);
  }
  const SDL_Rect arcs{area.x, area.y + Font::line_height, 118, area.h - Font::line_height};
  const SDL_Rect speed{arcs.x + arcs.w + 4, arcs.y, 84, arcs.h};
  draw_arcs(canvas, arcs, measures_.full_arc, measures_.tap_arc, extent_of(measures_.full_arc));
  font.draw(canvas, "held", {arcs.x + 4, area.y}, {colours::yellow});
  font.draw(canvas, "tap", {arcs.x + arcs.w - 4, area.y}, {colours::sky, Align::right});
  draw_speed_curve(canvas, speed, measures_.speed_curve, extent_of(measures_.speed_curve));
  font.draw(canvas, "start, stop", {speed.x + speed.w - 4, area.y}, {colours::lime, Align::right});

  const auto shown = [](std::optional<double> value, double unit) {
    return value ? fmt::format("{:.2f}", *value / unit) : "endless";
  };
  SDL_Point at{speed.x + speed.w + 6, area.y};
  const auto line = [&](std::string_view name, const std::string& figure) {
    font.draw(canvas, name, at, {colours::mauve});
    font.draw(canvas, figure, {at.x + 66, at.y});
    at.y += Font::line_height;
  };
  line("widest gap", shown(measures_.widest_gap, tile_size) + " tiles");
  line("highest ledge", shown(measures_.highest_ledge, tile_size) + " tiles");
  const Spelling gravity = notation.spelling(file_keys::gravity);
  const Spelling launch = notation.spelling(file_keys::launch_speed);
  const auto figure = [](const Spelling& spelling, double value) {
    const double number = spelling.from_ours(value);
    return number < 100 ? fmt::format("{:.3g}", number) : fmt::format("{:.0f}", number);
  };
  line("gravity", figure(gravity, physics.gravity()) + " up, " + figure(gravity, physics.fall_gravity()) + " down");
  line("launch", figure(launch, physics.launch_speed()) + (launch.suffix.empty() ? " px/s" : launch.suffix));
  line("start, stop", fmt::format("{} s, {} tiles", shown(measures_.time_to_max_speed, 1),
                                  shown(measures_.stopping_distance, tile_size)));
}

} // namespace hangtime
