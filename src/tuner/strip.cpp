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

void Strip::lay_out(const SDL_Rect& above, LevelsTab& levels) {
  const auto zoom = static_cast<float>(context_.canvas.zoom());
  ImGui::SetNextWindowPos({0, static_cast<float>(above.h)});
  ImGui::SetNextWindowSize({static_cast<float>(above.w), height * zoom});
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
  levels.lay_out_summary(zoom);
  if (gameplay_.playthrough().physics().tuning().sprint_enabled) {
    ImGui::SetCursorPos({(5 + Readout::figures_left) * zoom, (height - 16) * zoom});
    ImGui::Checkbox("with the run button held", &readout_.holds_run_button);
  }
  ImGui::End();
}

/// The last seconds get most of the bar, because they are what is most often wanted.
void Strip::lay_out_scrubber() {
  const Playthrough& playthrough = gameplay_.playthrough();
  const auto newest = static_cast<double>(playthrough.history().size() - 1);
  const double ticks_back = newest - static_cast<double>(playthrough.cursor());
  auto place = static_cast<float>(1 - std::cbrt(ticks_back / std::max(newest, 1.0)));
  const std::string ago = edits_.units().text(ticks_back * playthrough.physics().dt(), Unit::seconds) + " ago";
  const std::string label = ticks_back == 0 ? "now; drag to go back" : ago;
  ImGui::SetNextItemWidth(-1);
  if (ImGui::SliderFloat("##time", &place, 0, 1, label.c_str(),
                         ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
    timeline_.go_to(static_cast<std::size_t>(std::lround(newest * (1 - std::pow(1 - place, 3)))));
  }
}

void Strip::draw(const SDL_Rect& above, std::span<const Vec2> logged) {
  constexpr int readout_height = 62;
  const SDL_Rect level = context_.in_art_pixels(above);
  context_.canvas.fill({0, above.h, above.w, context_.canvas.area().h}, colours::night);
  readout_.draw(context_.canvas, context_.sprites.font,
                {5, level.h + height - readout_height - 3, level.w, readout_height}, gameplay_.playthrough().physics(),
                edits_, logged);
}

} // namespace hangtime
