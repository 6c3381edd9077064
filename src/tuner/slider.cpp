#include "tuner/slider.hpp"

#include "formats/text.hpp"
#include "tuner/gui.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

struct Scale {
  bool wide;
  double low;
  double high;

  /// Where a number lies along the last slider.
  [[nodiscard]] float x_of(double number) const {
    number = std::clamp(number, low, high);
    const double share = wide ? std::log(number / low) / std::log(high / low) : (number - low) / (high - low);
    // The middle of the grab stops this short of each end.
    const float inset = 2 + ImGui::GetStyle().GrabMinSize / 2;
    return std::lerp(ImGui::GetItemRectMin().x + inset, ImGui::GetItemRectMax().x - inset, static_cast<float>(share));
  }
};

/// A wide range is logarithmic from a useful low end, past which it drops to its true one.
Scale scale_of(const KeyRow& row) {
  const Tunable& key = row.key();
  if (row.trait() != nullptr) return {key.least > 0 && key.most / key.least >= 5, row.least(), row.most()};
  const bool wide = key.most >= 1000 || (key.least > 0 && key.most / key.least >= 20);
  return {wide, wide ? std::max(row.least(), row.most() / (key.most > 50'000 ? 2000 : 250)) : row.least(), row.most()};
}

} // namespace

bool slider(const KeyRow& row, double& value) {
  const Tunable& key = row.key();
  const Scale scale = scale_of(row);
  const auto [wide, low, high] = scale;
  // ImGui's logarithmic scale takes its finest step from the format, so the number is written over it afterwards.
  const int flags =
      ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat | (wide ? ImGuiSliderFlags_Logarithmic : 0);
  for (const int part : {ImGuiCol_Text, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive})
    ImGui::PushStyleColor(part, ImVec4{});
  value = std::min(value, high);
  const bool moved =
      ImGui::SliderScalar("##value", ImGuiDataType_Double, &value, &low, &high, "%.6f", flags) && std::isfinite(value);
  ImGui::PopStyleColor(3);
  // A grab would hide a digit, so the bar fills instead.
  const ImVec2 filled_to{std::round(scale.x_of(value)), ImGui::GetItemRectMax().y};
  ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), filled_to,
                                            ImGui::GetColorU32(ImGuiCol_SliderGrab));
  // Three digits are all that a drag can mean, and they keep the saved file tidy.
  const bool in_whole_steps = key.is_whole() || (row.symbol().starts_with("frame") && value >= 1) ||
                              (high >= 30 && key.unit != Unit::per_second && value >= 8);
  const double step = in_whole_steps ? 1 : high >= 1 && row.in_ours(1) == 1 ? 100 : 1e4;
  if (moved) value = value <= low ? row.least() : std::min(to_digits(std::round(value * step) / step, 3), high);
  return moved;
}

void draw_band(const KeyRow& row, const SafeRange& range) {
  const Scale scale = scale_of(row);
  const ImVec2 from = ImGui::GetItemRectMin();
  const ImVec2 to = ImGui::GetItemRectMax();
  const auto x_of = [&](double ours) { return scale.x_of(row.from_ours(ours)); };
  const auto fill = [&](float left, float right, SDL_Color colour) {
    ImGui::GetWindowDrawList()->AddRectFilled({left, std::round(to.y - (to.y - from.y) / 7)}, {right, to.y},
                                              ImGui::GetColorU32(gui_colour(colour)));
  };
  fill(from.x, to.x, colours::mauve);
  if (range.least.fails) fill(from.x, x_of(*range.least.fails), colours::red);
  if (range.most.fails) fill(x_of(*range.most.fails), to.x, colours::red);
  fill(range.least.works <= row.key().least ? from.x : x_of(range.least.works),
       range.most.works >= row.key().most ? to.x : x_of(range.most.works) + 1, colours::lime);
}

void lay_out_range(const KeyRow& row, const RangeWatch::Answer& answer) {
  if (!answer.range)
    return gui_text(answer.is_final ? "No value gives a route." : "Finding where the levels still work…",
                    colours::mauve);
  const auto& [least, most] = *answer.range;
  const auto shown = [&](double ours) { return number_text(to_digits(row.from_ours(ours), 4)); };
  const double value = row.in_ours(row.number());
  const bool too_little = least.fails && value <= *least.fails;
  if (!too_little && !(most.fails && value >= *most.fails)) {
    return gui_text(fmt::format("{} from {} to {} {}{}",
                                answer.names.size() == 1 ? "This level works" : "All levels work", shown(least.works),
                                shown(most.works),
                                row.trait() != nullptr && row.key().unit == Unit::factor ? "" : row.symbol(),
                                answer.is_final ? "" : "…"),
                    colours::lime);
  }
  const SafeRange::End& passed = too_little ? least : most;
  if (gui_button(fmt::format("Use {}###nearest", shown(passed.works)).c_str(), true, "The nearest value that works"))
    row.set(row.from_ours(passed.works));
  ImGui::SameLine();
  gui_text(answer.names[passed.level] + " breaks first", colours::orange);
}

} // namespace hangtime
