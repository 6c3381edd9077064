#include "game/prompts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

/// What is on the touch button for each action. The rest are reached by the page's menu.
constexpr std::array<std::string_view, action_names.size()> touch_labels{
    "←", "→", "↑", "↓", "Jump", "Dash", "Run", "Restart", "a dial", "II", "Jump", "II", "Menu", "Menu", "Menu"};

} // namespace

std::string Prompts::name(Action action, std::size_t how_many) const {
  if (pad == PadKind::touch) return std::string{touch_labels[static_cast<std::size_t>(action)]};
  const auto& keys = bindings.keys[static_cast<std::size_t>(action)];
  const auto& buttons = bindings.buttons[static_cast<std::size_t>(action)];
  const bool on_pad = pad && !buttons.empty();
  std::string names;
  for (std::size_t nth = 0; nth < std::min(how_many, on_pad ? buttons.size() : keys.size()); ++nth) {
    if (nth > 0 && !on_pad && is_discouraged(keys[nth])) break;
    names.append(nth > 0 ? " or " : "").append(on_pad ? button_name(buttons[nth], *pad) : key_name(keys[nth]));
  }
  return names;
}

std::string Prompts::fill_in(std::string_view text) const {
  std::string filled;
  fill_in(text, filled);
  return filled;
}

void Prompts::fill_in(std::string_view text, std::string& filled) const {
  while (!text.empty()) {
    const std::size_t end = text.starts_with('{') ? text.substr(0, 16).find('}') : std::string_view::npos;
    const std::string_view word = end == std::string_view::npos ? "" : text.substr(1, end - 1);
    const auto action = std::find(action_names.begin(), action_names.end(), word);
    if (word == "move") {
      filled += name(Action::left) + " " + name(Action::right);
    } else if (action != action_names.end()) {
      filled += name(static_cast<Action>(action - action_names.begin()));
    } else {
      filled += text.front();
      text.remove_prefix(1);
      continue;
    }
    text.remove_prefix(end + 1);
  }
}

std::string Prompts::controls_line(bool with_dash, bool with_run, bool with_tuning) const {
  if (pad == PadKind::touch) return "The cross moves. Hold Jump to go higher.";
  std::vector<std::string> clusters;
  for (std::size_t nth = 0; nth < 2 && !pad; ++nth) {
    std::string cluster;
    for (const Action direction : {Action::up, Action::left, Action::down, Action::right}) {
      const auto& keys = bindings.keys[static_cast<std::size_t>(direction)];
      if (nth < keys.size()) cluster += key_name(keys[nth]);
    }
    if (!cluster.empty()) clusters.push_back(cluster);
  }
  if (pad) clusters = {"Stick", "d-pad"};
  std::string line = fmt::format("{} move  ·  {} jump", fmt::join(clusters, " or "), name(Action::jump, 2));
  if (with_dash) line += "  ·  " + name(Action::dash, 2) + " dash";
  if (with_run) line += "  ·  " + (with_dash ? name(Action::run) : name(Action::dash, 2)) + " run";
  line += fill_in("  ·  {restart} restart  ·  {pause} pause");
  return pad || !with_tuning ? line : line + fill_in("  ·  {preset} preset  ·  {panel} tune");
}

std::string_view clock_text(double seconds, std::array<char, 24>& buffer) {
  const auto hundredths = std::llround(seconds * 100);
  const auto written = fmt::format_to_n(buffer.data(), buffer.size(), "{}:{:02}.{:02}", hundredths / 6000,
                                        hundredths / 100 % 60, hundredths % 100);
  return {buffer.data(), std::min(written.size, buffer.size())};
}

std::string clock_text(double seconds) {
  std::array<char, 24> buffer{};
  return std::string(clock_text(seconds, buffer));
}

} // namespace hangtime
