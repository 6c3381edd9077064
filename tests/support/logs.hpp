// Logs for `fit`, made by playing a physics.
#pragma once

#include "formats/input_script.hpp"
#include "hangtime/step.hpp"
#include "support/shipped.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace hangtime::test {

/// What docs/fit.md asks the user to record.
inline constexpr const char* every_basic_move =
    "0.3s; 0.7s right; 0.5s; 1.3s jump; 0.3s; 0.1s jump; 1s; 0.5s right; 1s right jump; 0.4s; 0.6s left; 0.4s right; "
    "0.2s right jump; 1.2s; 0.2s jump; 0.5s left jump; 1s";

inline Tuning preset_tuning(const std::string& name) {
  return shipped_tuning(read_physics(Source::read(project_file("config/presets/" + name + ".json"))).settings);
}

inline Level floor_to_log_on() {
  return Level{LevelPlan::from_rows({std::string(300, '.') + "P", std::string(600, '#')})};
}

struct Played {
  std::vector<Buttons> buttons;
  /// After each tick.
  std::vector<Vec2> positions{};
};

/// The script has semicolons for line ends.
inline Played played(const Tuning& tuning, std::string script, const Level& level = floor_to_log_on()) {
  std::replace(script.begin(), script.end(), ';', '\n');
  const Physics physics{tuning};
  Played run{ticks_of(read_script({"script", script}, tuning.tick_rate))};
  State state = start_state(level, physics);
  for (const Buttons buttons : run.buttons) {
    step(level, physics, state, buttons);
    run.positions.push_back(state.player.position);
  }
  return run;
}

struct LogStyle {
  /// Of x and of y.
  Vec2 scale{1, 1};
  /// The standard deviation, in the log's pixels.
  double noise = 0;
  bool has_buttons = true;
  std::size_t ticks_a_row = 1;
  /// If it is not 0, the log has seconds in place of frames.
  double tick_rate = 0;
};

inline std::string log_text(const Played& run, const LogStyle& style = {}) {
  // A sum of twelve even draws, since std::normal_distribution differs between libraries.
  std::minstd_rand random{7}; // NOLINT(cert-msc32-c,cert-msc51-cpp)
  const auto noise = [&] {
    double sum = -6;
    for (int draw = 0; draw < 12; ++draw) sum += static_cast<double>(random()) / std::minstd_rand::max();
    return sum * style.noise;
  };
  std::string text = style.tick_rate > 0 ? "t,x,y" : "frame,x,y";
  text += style.has_buttons ? ",left,right,up,down,jump,dash,run\n" : "\n";
  for (std::size_t tick = style.ticks_a_row - 1; tick < run.positions.size(); tick += style.ticks_a_row) {
    const Vec2 at{run.positions[tick].x * style.scale.x + noise(), run.positions[tick].y * style.scale.y + noise()};
    text +=
        style.tick_rate > 0 ? fmt::format("{:.3f}", static_cast<double>(tick) / style.tick_rate) : std::to_string(tick);
    text += fmt::format(",{:.3f},{:.3f}", at.x, at.y);
    for (std::size_t button = 0; style.has_buttons && button < button_names.size(); ++button)
      text += run.buttons[tick].has(static_cast<Button>(button)) ? ",1" : ",0";
    text += '\n';
  }
  return text;
}

} // namespace hangtime::test
