#include "tuner/strip.hpp"

#include "tuner/gui.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hangtime {

void Strip::take_key(const SDL_KeyboardEvent& event) {
  const SDL_Keycode key = event.keysym.sym;
  if (key == SDLK_COMMA || key == SDLK_PERIOD) timeline_.step(key == SDLK_COMMA ? -1 : 1);
  if (event.repeat != 0) return;
  if (key == SDLK_f) toggle_freeze();
  if (key == SDLK_j) go_to_last_jump();
  if (key == SDLK_m) timeline_.next_slow_motion();
}

void Strip::toggle_freeze() {
  timeline_.set_frozen(!timeline_.is_frozen());
  context_.controls.forget_presses();
}

void Strip::go_to_last_jump() {
  if (!timeline_.go_to_last_jump()) context_.notices.say("There is no earlier jump to go back to.");
}

void Strip::lay_out(LevelsTab& levels) {
  const auto zoom = static_cast<float>(context_.canvas.zoom());
  gui_place(panel_layout(context_).strip);
  ImGui::Begin("strip", nullptr, gui_fixed_window | ImGuiWindowFlags_NoBackground);
  if (gui_button(timeline_.is_frozen() ? "Resume###freeze" : "Freeze###freeze", true, "F")) toggle_freeze();
  ImGui::SameLine(45 * zoom);
  if (gui_button("Last jump", true, "J: go back to it, and see it bend as the sliders move")) go_to_last_jump();
  ImGui::SameLine();
  if (gui_button("←", true, "Comma: one tick back")) timeline_.step(-1);
  ImGui::SameLine();
  if (gui_button("→", true, "Full stop: one tick on")) timeline_.step(1);
  ImGui::SameLine();
  const std::string slow =
      timeline_.slow_motion() == 1 ? "Slow down" : fmt::format("1/{} speed", 1 / timeline_.slow_motion());
  if (gui_button((slow + "###slow").c_str(), true, "M: slow motion")) timeline_.next_slow_motion();
  ImGui::SameLine();
  lay_out_scrubber();
  if (!gui_is_for_fingers()) lay_out_figures(levels, zoom);
  ImGui::End();
}

void Strip::lay_out_figures(LevelsTab& levels, float zoom) {
  levels.lay_out_summary(zoom);
  if (!gameplay_.playthrough().physics().tuning().sprint_enabled) return;
  ImGui::SetCursorPos({(5 + Readout::figures_left) * zoom, ImGui::GetWindowHeight() - 16 * zoom});
  ImGui::Checkbox("with the run button held", &readout_.holds_run_button);
}

/// The last seconds get most of the bar, because they are what is most often wanted.
void Strip::lay_out_scrubber() {
  const Playthrough& playthrough = gameplay_.playthrough();
  const auto newest = static_cast<double>(playthrough.history().size() - 1);
  const double ticks_back = newest - static_cast<double>(playthrough.cursor());
  auto place = static_cast<float>(1 - std::cbrt(ticks_back / std::max(newest, 1.0)));
  const std::string ago = edits_.units().text(ticks_back * playthrough.physics().dt(), Unit::seconds) + " ago";
  const char* const now = gui_is_for_fingers() ? "now" : "now; drag to go back";
  const std::string label = ticks_back == 0 ? now : ago;
  ImGui::SetNextItemWidth(-1);
  if (ImGui::SliderFloat("##time", &place, 0, 1, label.c_str(),
                         ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
    timeline_.go_to(static_cast<std::size_t>(std::lround(newest * (1 - std::pow(1 - place, 3)))));
  }
}

void Strip::draw(std::span<const Vec2> logged) {
  constexpr int readout_height = 62;
  const PanelLayout layout = panel_layout(context_);
  context_.canvas.fill({0, layout.strip.y, layout.strip.w, context_.canvas.area().h}, colours::night);
  if (layout.is_for_fingers) return;
  const SDL_Rect strip = context_.in_art_pixels(layout.strip);
  readout_.draw(context_.canvas, context_.sprites.font,
                {5, strip.y + strip.h - readout_height - 3, strip.w, readout_height}, gameplay_.playthrough().physics(),
                edits_, logged);
}

} // namespace hangtime
