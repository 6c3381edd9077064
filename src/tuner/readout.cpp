#include "tuner/readout.hpp"

#include "render/plots.hpp"

#include <limits>

namespace hangtime {

void Readout::draw(Canvas& canvas, const Font& font, const SDL_Rect& area, const Physics& physics, const Edits& edits,
                   std::span<const Vec2> logged) {
  const auto as_shown = [&](const Tuning& tuning) { return holds_run_button ? tuning : without_run_button(tuning); };
  Settings saved;
  for (const auto& [key, value] : edits.unsaved()) saved[key] = edits.saved_value(*key);
  const std::pair tunings{as_shown(physics.tuning()), as_shown(tuning_of(saved, physics.tuning()))};
  if (measured_ != tunings) {
    measured_ = tunings;
    measures_ = measure(Physics{tunings.first});
    saved_arc_ = running_arc(Physics{tunings.second});
    if (saved_arc_ == measures_.full_arc) saved_arc_.clear();
  }
  const ShownUnits units = edits.units();
  const SDL_Rect arcs{area.x, area.y + Font::line_height, 118, area.h - Font::line_height};
  const SDL_Rect speed{arcs.x + arcs.w + 4, arcs.y, 84, arcs.h};
  const std::span<const Vec2> behind = logged.empty() ? saved_arc_ : logged;
  draw_arcs(canvas, arcs, measures_.full_arc, measures_.tap_arc, extent_of(measures_.full_arc), behind);
  if (!behind.empty()) font.draw(canvas, logged.empty() ? "saved" : "log", {arcs.x + 60, area.y}, {colours::rose});
  font.draw(canvas, "held jump", {arcs.x + 4, area.y}, {colours::yellow});
  font.draw(canvas, "tap", {arcs.x + arcs.w - 4, area.y}, {colours::sky, Align::right});
  draw_speed_curve(canvas, speed, measures_.speed_curve, extent_of(measures_.speed_curve));
  font.draw(canvas, "start, stop", {speed.x + speed.w - 4, area.y}, {colours::lime, Align::right});

  SDL_Point at{area.x + figures_left, area.y};
  const auto line = [&](std::string_view name, const std::string& figure, int indent = 64) {
    font.draw(canvas, name, at, {colours::mauve});
    font.draw(canvas, figure, {at.x + indent, at.y});
    at.y += Font::line_height;
  };
  line("widest gap", units.text(measures_.widest_gap.value_or(std::numeric_limits<double>::infinity()), Unit::pixels));
  line("highest ledge", units.text(measures_.highest_ledge, Unit::pixels));
  const Notation& notation = edits.notation(*find_tunable("jump.height"));
  const auto figure = [&](const Tunable& key, double value, bool with_unit) {
    const Spelling spelling = notation.has_jump_by_gravity() ? units.spelling(key, notation) : units.spelling(key.unit);
    const std::string unit = spelling.suffix.empty() ? " " + std::string(unit_symbol(key.unit)) : spelling.suffix;
    return figure_text(spelling.from_ours(value)) + (with_unit ? unit : "");
  };
  line("gravity",
       "↑" + figure(file_keys::gravity, physics.gravity(), false) + " ↓" +
           figure(file_keys::gravity, physics.fall_gravity(), true),
       38);
  line("launch", figure(file_keys::launch_speed, physics.launch_speed(), true), 38);
}

} // namespace hangtime
